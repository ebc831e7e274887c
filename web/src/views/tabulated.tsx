/** Tables that Python has laid out and rounded. A row is its number. */

import type { Column as Printed, Table, Tasks } from "../generated";
import { ContextButton } from "./concordance";
import { AuthorName } from "./controls";
import { type Column, DataTable } from "./table";

/** A task's result, with its `view`. */
export type Result<Name extends keyof Tasks> = Tasks[Name]["result"];

/** Authors take colours that differ from those of the others they are `among`. */
export function tabulated({ title, columns }: Table, among: readonly string[] = []) {
  return {
    title,
    columns: columns.map((column) => drawn(column, among)),
    rows: [...(columns[0]?.values.keys() ?? [])],
  };
}

function drawn({ label, kind, values, texts, notes, minor }: Printed, among: readonly string[]): Column<number> {
  const text = (row: number) => {
    const value = values[row];
    if (typeof value !== "string") return texts[row];
    if (kind === "author") return <AuthorName author={value} among={among} />;
    return kind === "query" ? <ContextButton query={value} /> : <bdi>{texts[row]}</bdi>;
  };
  const show = (row: number) => (
    <>
      {text(row)}
      {notes[row] && <span class="hint">{notes[row]}</span>}
    </>
  );
  return { label, minor, value: (row) => values[row] ?? null, show };
}

/** The table under its note, or the note alone if there are no rows. */
export function NotedTable({ table, among }: { table: Table; among?: readonly string[] }) {
  const data = tabulated(table, among);
  return (
    <>
      {table.note && <p class="hint">{table.note}</p>}
      {data.rows.length > 0 && <DataTable {...data} />}
    </>
  );
}
