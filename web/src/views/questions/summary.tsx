/** What the results for a class and for accounts share: the opening words, and a table whose rows open. */

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Table } from "../../generated";
import { useAnnouncement } from "../../state/notices";
import { type Column, DataTable } from "../table";
import { tabulated } from "../tabulated";
import { Cautions } from "./comparison";

export function Summary({
  headline,
  sentence,
  cautions,
}: {
  headline: string;
  sentence: string;
  cautions: readonly string[];
}) {
  useAnnouncement(`${headline}. ${sentence}`);
  return (
    <div class="verdict" data-testid="summary">
      <h3 class="headline" dir="auto">
        {headline}
      </h3>
      <p class="lede">{sentence}</p>
      <Cautions lines={cautions} />
    </div>
  );
}

interface Props {
  table: Table;
  opened: number | null;
  onOpen: (row: number) => void;
  /** The column that holds a row's answer, and how to mark it. */
  answer: { column: number; mark: (row: number, shown: ComponentChildren) => ComponentChildren };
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
    return place === answer.column ? { ...column, show: (row) => answer.mark(row, column.show?.(row)) } : column;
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
