/** Many questioned texts, as a table whose rows open. */

import { useMemo } from "preact/hooks";
import { chance, figure } from "../../format";
import type { Answer } from "../../generated";
import { chosenText } from "../../state/inquiry";
import { AuthorName } from "../controls";
import { type Column, DataTable } from "../table";
import { verdictMarks } from "./verdict";

type Row = Answer & { place: number };

const COLUMNS: Column<Row>[] = [
  {
    label: "Text",
    value: (row) => row.name,
    show: (row) => (
      <button type="button" class="link" aria-expanded={row.place === chosenText.value} aria-controls="opened">
        <bdi>{row.name}</bdi>
      </button>
    ),
  },
  { label: "Answer", value: (row) => row.headline, show: (row) => <span {...verdictMarks(row)}>{row.headline}</span> },
];

const LEADER: Column<Row> = {
  label: "Ranked first",
  minor: true,
  value: (row) => leader(row)?.author ?? null,
  show: (row) => {
    const first = leader(row);
    return first ? <AuthorName author={first.author} /> : "–";
  },
};

const PROBABILITY: Column<Row> = {
  label: "Probability",
  value: (row) => leader(row)?.probability ?? null,
  show: (row) => chance(leader(row)?.probability ?? null),
};

const RATIO: Column<Row> = { label: "Likelihood ratio", value: (row) => row.likelihood_ratio };
const WORDS: Column<Row> = { label: "Words", value: (row) => row.words, show: (row) => figure(row.words), minor: true };

/** Nobody leads in a tie. */
function leader({ candidates: [first, second] }: Answer) {
  return first?.score === second?.score ? undefined : first;
}

function open({ place }: Row): void {
  chosenText.value = place;
  document.getElementById("opened")?.scrollIntoView({ block: "nearest" });
}

export function VerdictTable({ results }: { results: readonly Answer[] }) {
  const rows = useMemo(() => results.map((answer, place) => ({ ...answer, place })), [results]);
  const hasRivals = results.some(({ candidates }) => candidates.length > 1);
  const isCalibrated = results.some(({ candidates }) => candidates.some(({ probability }) => probability !== null));
  const ranking = isCalibrated ? [LEADER, PROBABILITY] : [LEADER];
  const chosen = chosenText.value;
  return (
    <DataTable
      title="Answers"
      columns={[...COLUMNS, ...(hasRivals ? ranking : [RATIO]), WORDS]}
      rows={rows}
      showsAll
      isChosen={(row) => row.place === chosen}
      onChoose={open}
      tools={
        <span class="hint">
          {hasRivals && isCalibrated && "A probability assumes that one of the candidates wrote the text. "}
          Choose a row to see its details below.
        </span>
      }
    />
  );
}
