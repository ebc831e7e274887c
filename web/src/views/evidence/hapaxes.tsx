import { useState } from "preact/hooks";
import type { Hapax } from "../../generated";
import { chosen, useTask } from "../../state/inquiry";
import { Await } from "../await";
import { ContextButton } from "../concordance";
import { AuthorName } from "../controls";
import { type Column, DataTable } from "../table";

export function HapaxWords() {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="block" data-testid="hapaxes" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Words used once: the hapax method’s evidence</summary>
      {isOpen && <Words />}
    </details>
  );
}

const columnsFor = (authors: readonly string[]): Column<Hapax>[] => [
  { label: "Word", value: (row) => row.word, show: (row) => <ContextButton query={row.word} /> },
  {
    label: "Favours",
    value: (row) => row.favours,
    show: (row) => (row.favours ? <AuthorName author={row.favours} /> : "A tie"),
  },
  ...authors.flatMap((author, place): Column<Hapax>[] => [
    { label: `${author}: count`, value: (row) => row.counts[place] ?? null },
    { label: `${author}: probability`, value: (row) => row.probabilities[place] ?? null },
  ]),
];

function Words() {
  const text = chosen.value;
  const task = useTask("hapaxes", [text.id], ({ corpus, settings }) => ({ corpus, text, settings }));
  return (
    <Await task={task} waiting="Looking for words used once…">
      {({ sentence, authors, words }) => (
        <>
          <p class="lede">{sentence}</p>
          <DataTable title="Words used once" columns={columnsFor(authors)} rows={words} />
        </>
      )}
    </Await>
  );
}
