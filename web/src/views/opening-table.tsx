/** A table of answers, whose rows open. */

import { useMemo } from "preact/hooks";
import type { Table } from "../generated";
import { type Column, DataTable } from "./table";
import { tabulated } from "./tabulated";

interface Props {
  table: Table;
  opened: number | null;
  onOpen: (row: number) => void;
  /** The column that holds a row's answer, and the attributes that mark it. */
  answer: { column: number; marks: (row: number) => object };
  showsAll?: boolean;
}

export function OpeningTable({ table, opened, onOpen, answer, showsAll }: Props) {
  const data = useMemo(() => tabulated(table), [table]);
  const columns = data.columns.map((column, place): Column<number> => {
    const opener = (row: number) => (
      <button type="button" class="link" aria-expanded={row === opened}>
        {column.show?.(row)}
      </button>
    );
    if (place === 0) return { ...column, show: opener };
    const marked = (row: number) => <span {...answer.marks(row)}>{column.show?.(row)}</span>;
    return place === answer.column ? { ...column, show: marked } : column;
  });
  return (
    <DataTable
      {...data}
      columns={columns}
      showsAll={showsAll}
      isChosen={(row) => row === opened}
      onChoose={onOpen}
      tools={<span class="hint">{table.note} Choose a row to see its evidence.</span>}
    />
  );
}
