/** Who wrote which of the latest files, with the choices that correct all of them at once. */

import { useMemo } from "preact/hooks";
import { counted } from "../../format";
import type { Finding, Layout } from "../../generated";
import { isBox, listedWith, nameOf, project, type Role } from "../../state/project";
import { type Batch, batchesBeingRead, latestBatch, readAgain } from "../../state/uploads";
import { Choice, Findings } from "../controls";
import { type Column, DataTable } from "../table";

interface Row {
  file: string;
  author: string;
  title: string;
}

const GUESSED: Layout = {
  author_from: null,
  author_column: null,
  text_column: null,
  title_column: null,
  time_column: null,
  pool: null,
};
const AS_GUESSED = [null, "As guessed"] as const;
const COLUMN_CHOICES = {
  text_column: "Text column",
  title_column: "Title column",
  time_column: "Time column",
} as const;
const COLUMNS: readonly Column<Row>[] = [
  { label: "File", value: (row) => row.file, show: (row) => <bdi>{row.file}</bdi> },
  { label: "Author", value: (row) => row.author, show: (row) => <bdi>{row.author || "None found"}</bdi> },
  { label: "Title", value: (row) => row.title, show: (row) => <bdi>{row.title}</bdi>, minor: true },
];

export function Naming({ part }: { part: Role }) {
  const batch = latestBatch.value;
  return batch && listedWith(part).includes(batch.destination.role) ? <BatchNaming batch={batch} /> : null;
}

function BatchNaming({ batch }: { batch: Batch }) {
  const { destination, choices, reading } = batch;
  const { guess } = reading;
  const { cards } = project.value;
  const rows = useMemo(() => rowsOf(batch), [batch, cards]);
  const target = cards.find((card) => "card" in destination && card.id === destination.card);
  const dropped = new Set(target?.texts.map(({ key }) => key));
  // Files in a box, or on the card that they were dropped on, need no author of their own.
  const needsAuthors = !isBox(destination.role) && !batch.entries.some(({ key }) => dropped.has(key));
  const hasMessages = guess.columns.length > 0 || guess.senders.length > 0 || guess.can_pool;
  if (!hasMessages && !(needsAuthors && rows.length > 0) && !choices.layout) return null;

  const nameless = needsAuthors ? rows.filter((row) => !row.author).length : 0;
  const findings: Finding[] = [...(needsAuthors ? guess.assumed : []), ...guess.notes];
  if (nameless > 0) {
    const message = `No author was found for ${counted(nameless, "text")}. Choose where the authors stand, or name them on their card.`;
    findings.unshift({ code: "no-author", message });
  }
  const isOpen = findings.length > 0 || hasMessages || Boolean(choices.layout);
  return (
    <details class="naming" data-testid="naming" open={isOpen}>
      <summary>Who wrote which file</summary>
      <Findings findings={findings} title="Please check" />
      <Choices batch={batch} needsAuthors={needsAuthors || Boolean(choices.layout?.author_from)} />
      {!isBox(destination.role) && rows.length > 0 && (
        <DataTable title="Who wrote which file" columns={COLUMNS} rows={rows} tools={false} />
      )}
    </details>
  );
}

/** The authors as the cards now name them. */
function rowsOf({ entries }: Batch): Row[] {
  const cardOf = new Map(project.value.cards.flatMap((card) => card.texts.map(({ key }) => [key, card] as const)));
  return entries.flatMap(({ key, name, title, author }) => {
    const card = cardOf.get(key);
    if (!card) return [];
    const isNamed = card.name.trim() !== "" || !card.excluded;
    const shown = isBox(card.role) ? `${author ?? ""} (questioned)` : isNamed ? nameOf(card) : "";
    return { file: name.split(": ")[0] ?? name, author: shown.trim(), title };
  });
}

function Choices({ batch, needsAuthors }: { batch: Batch; needsAuthors: boolean }) {
  const { destination, choices, reading } = batch;
  const { guess, authors } = reading;
  const layout = choices.layout ?? GUESSED;
  const change = (changes: Partial<Layout>) => readAgain({ ...choices, layout: { ...layout, ...changes } });
  const columns = guess.columns.map((column) => [column, column] as const);
  const places = [
    ...guess.columns.map((column) => [`column:${column}`, `The column “${column}”`] as const),
    ...(needsAuthors ? guess.choices : []).map((one) => [one.author_from, `${one.label}: ${one.example}`] as const),
  ];
  const choosePlace = (place: string | null) => {
    const column = place?.match(/^column:(.*)/)?.[1] ?? null;
    change({ author_column: column, author_from: column === null ? place : null });
  };
  const hasAccounts = (guess.senders.length > 0 || guess.can_pool) && authors.length > 1;
  return (
    <fieldset class="fields" aria-label="How the files are read" aria-busy={batchesBeingRead.value > 0}>
      {places.length > 0 && (
        <Choice<string | null>
          label="Author from"
          value={layout.author_column === null ? layout.author_from : `column:${layout.author_column}`}
          options={[AS_GUESSED, ...places]}
          onChange={choosePlace}
        />
      )}
      {columns.length > 1 &&
        Object.entries(COLUMN_CHOICES).map(([field, label]) => (
          <Choice<string | null>
            key={field}
            label={label}
            value={layout[field as keyof typeof COLUMN_CHOICES]}
            options={[AS_GUESSED, ...columns]}
            onChange={(column) => change({ [field]: column })}
          />
        ))}
      {guess.can_pool && (
        <Choice
          label="A sender’s messages"
          value={guess.is_pooled}
          options={[
            [true, "Joined"],
            [false, "Kept apart"],
          ]}
          onChange={(pool) => change({ pool })}
        />
      )}
      {hasAccounts && (destination.role === "known" || isBox(destination.role)) && (
        <Choice<string | null>
          label="Account in question"
          value={choices.account ?? null}
          options={[[null, isBox(destination.role) ? "All" : "None"], ...authors.map((one) => [one, one] as const)]}
          onChange={(account) => readAgain({ ...choices, account })}
        />
      )}
    </fieldset>
  );
}
