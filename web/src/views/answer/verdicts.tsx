/** Many questioned texts, as a table whose rows open. */

import { useMemo } from "preact/hooks";
import type { Answer, Table } from "../../generated";
import { chosenText } from "../../state/inquiry";
import { type Column, DataTable } from "../table";
import { tabulated } from "../tabulated";
import { verdictMarks } from "./verdict";

function open(row: number): void {
  chosenText.value = row;
  document.getElementById("opened")?.scrollIntoView({ block: "nearest" });
}

/** The first column opens a text, and the second is its verdict. */
function linked(table: Table, results: readonly Answer[]) {
  const data = tabulated(table);
  const [text, answer, ...rest] = data.columns as [Column<number>, Column<number>, ...Column<number>[]];
  const opener = (row: number) => (
    <button type="button" class="link" aria-expanded={row === chosenText.value} aria-controls="opened">
      {text.show?.(row)}
    </button>
  );
  const verdict = (row: number) => <span {...verdictMarks(results[row] as Answer)}>{answer.show?.(row)}</span>;
  return { ...data, columns: [{ ...text, show: opener }, { ...answer, show: verdict }, ...rest] };
}

export function VerdictTable({ table, results }: { table: Table; results: readonly Answer[] }) {
  const data = useMemo(() => linked(table, results), [table, results]);
  const chosen = chosenText.value;
  return (
    <DataTable
      {...data}
      showsAll
      isChosen={(row) => row === chosen}
      onChoose={open}
      tools={<span class="hint">{table.note} Choose a row to see its details below.</span>}
    />
  );
}
