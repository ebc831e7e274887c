import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { call } from "../client";
import { download, fileStem } from "../download";
import { byName, figure } from "../format";
import { attempt } from "../state/notices";

type Value = string | number | null;

/** `value` is what is sorted and saved; `show` is how the page prints it. */
export interface Column<Row> {
  label: string;
  value: (row: Row) => Value;
  show?: (row: Row) => ComponentChildren;
  /** Left out on a narrow screen. */
  minor?: boolean;
}

interface Props<Row> {
  /** Names the table for screen readers, and its CSV file. */
  title: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  /** How many rows to show before the user asks for more. */
  pageSize?: number;
  isChosen?: (row: Row) => boolean;
  onChoose?: (row: Row) => void;
  /** In place of the button that saves the rows as they are shown. */
  tools?: ComponentChildren;
}

interface Order {
  column: number;
  direction: "ascending" | "descending";
}

export function DataTable<Row>({ title, columns, rows, pageSize = 200, isChosen, onChoose, tools }: Props<Row>) {
  const [order, setOrder] = useState<Order | null>(null);
  const [pages, setPages] = useState(1);
  const sorted = useMemo(() => sort(rows, columns, order), [rows, columns, order]);
  const shown = sorted.slice(0, pages * pageSize);
  const kinds = columns.map(({ value, minor }) =>
    [shown.some((row) => typeof value(row) === "number") && "number", minor && "minor"].filter(Boolean).join(" "),
  );

  const sortBy = (column: number) => {
    const again = order?.column === column && order.direction === "ascending";
    setOrder({ column, direction: again ? "descending" : "ascending" });
  };
  const save = async () => {
    const header = columns.map((column) => column.label);
    const cells = sorted.map((row) => columns.map((column) => column.value(row)));
    download(`${fileStem(title)}.csv`, await call("csv", { header, rows: cells }), "text/csv");
  };

  return (
    <div class="data">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll the table */}
      <section class="scroller" tabIndex={0} aria-label={`Table: ${title}`}>
        <table class={onChoose && "choosable"}>
          <thead>
            <tr>
              {columns.map(({ label }, at) => (
                <th
                  key={at}
                  scope="col"
                  class={kinds[at]}
                  aria-sort={order?.column === at ? order.direction : undefined}
                >
                  <button type="button" dir="auto" onClick={() => sortBy(at)}>
                    {label}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((row, place) => (
              <tr
                key={place}
                class={isChosen?.(row) ? "chosen" : undefined}
                onClick={onChoose && (() => onChoose(row))}
              >
                {columns.map((column, at) => (
                  <td key={at} class={kinds[at]}>
                    {column.show ? column.show(row) : print(column.value(row))}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <div class="tools">
        {shown.length < rows.length && (
          <button type="button" onClick={() => setPages(pages * 3)}>
            Show more ({figure(shown.length)} of {figure(rows.length)})
          </button>
        )}
        {tools ?? (
          <button type="button" aria-label={`CSV of ${title}`} onClick={() => attempt(save)}>
            CSV
          </button>
        )}
      </div>
    </div>
  );
}

function print(value: Value): ComponentChildren {
  if (value === null) return "–";
  return typeof value === "number" ? figure(value) : <bdi>{value}</bdi>;
}

function sort<Row>(rows: readonly Row[], columns: readonly Column<Row>[], order: Order | null): readonly Row[] {
  const column = order && columns[order.column];
  if (!column) return rows;
  const sign = order.direction === "ascending" ? 1 : -1;
  return rows.toSorted((one, other) => {
    const [first, second] = [column.value(one), column.value(other)];
    if (first === null || second === null) return Number(first === null) - Number(second === null);
    if (typeof first === "number" && typeof second === "number") return sign * (first - second);
    return sign * byName(String(first), String(second));
  });
}
