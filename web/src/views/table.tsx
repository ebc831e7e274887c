import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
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
  /** Otherwise a long table waits to be asked for more rows. */
  showsAll?: boolean;
  isChosen?: (row: Row) => boolean;
  onChoose?: (row: Row) => void;
  /** In place of the button that saves the rows as they are shown. */
  tools?: ComponentChildren;
}

interface Order {
  column: number;
  direction: "ascending" | "descending";
}

const ROWS_A_PAGE = 200;
const CELLS_A_PAGE = 10_000;
const CELLS_A_FRAME = 500;

export function DataTable<Row>({ title, columns, rows, showsAll, isChosen, onChoose, tools }: Props<Row>) {
  const [order, setOrder] = useState<Order | null>(null);
  const [pages, setPages] = useState(1);
  const sorted = useMemo(() => sort(rows, columns, order), [rows, columns, order]);
  const pageSize = Math.min(ROWS_A_PAGE, Math.ceil(CELLS_A_PAGE / columns.length));
  const shown = showsAll ? sorted : sorted.slice(0, pages * pageSize);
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
  const show = (row: Row, place: number) => (
    <tr key={place} class={isChosen?.(row) ? "chosen" : undefined} onClick={onChoose && (() => onChoose(row))}>
      {columns.map((column, at) => (
        <td key={at} class={kinds[at]}>
          {column.show ? column.show(row) : print(column.value(row))}
        </td>
      ))}
    </tr>
  );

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
            <Rows key={order} rows={shown} from={0} step={Math.ceil(CELLS_A_FRAME / columns.length)} show={show} />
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

interface RowsProps<Row> {
  rows: readonly Row[];
  from: number;
  step: number;
  show: (row: Row, place: number) => ComponentChildren;
}

/** One step of rows now, and the next once that is painted, so that a long table never freezes the page. */
function Rows<Row>({ rows, from, step, show }: RowsProps<Row>) {
  const [isDue, setDue] = useState(from === 0);
  useEffect(() => setDue(true), []);
  if (!isDue) return null;
  const next = from + step;
  return (
    <>
      {rows.slice(from, next).map(show)}
      {next < rows.length && <Rows rows={rows} from={next} step={step} show={show} />}
    </>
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
