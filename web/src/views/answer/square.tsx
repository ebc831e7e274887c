/** One heatmap, with the details of its cells. */

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Chart } from "../../charts/frame";
import { gridLegend, heatmap } from "../../charts/heatmap";
import type { Grid, Heatmap, State } from "../../generated";
import type { Pair } from "../../state/pair";
import { inContext } from "../concordance";
import type { Column } from "../table";
import { Probe } from "./probe";

const AXES =
  "A row is a character, and a column the one that follows it. ␣ is the edge of a word, and ∗ pools the rest.";
const DOTS = "A dot marks a clear difference that goes the same way as in the questioned text.";

interface SquareProps {
  title: string;
  heading?: ComponentChildren;
  testId: string;
  sharedLegend?: boolean;
  /** Whether a cell leads to its lines in context. */
  hasContext?: boolean;
  states: readonly State[];
  /** Whose counts and words the cells have. */
  map: Heatmap;
  grid: Grid;
  details: readonly string[];
  /** The two authors whose colours a pull map takes. */
  pair?: Pair;
  /** The raw values for the table, by their labels. */
  values: Record<string, readonly number[]>;
}

export function Square({
  states,
  map: { counts, words },
  grid,
  details,
  pair,
  values,
  hasContext = true,
  ...chart
}: SquareProps) {
  const draws = useMemo(
    () => ({ draw: heatmap(states, grid, pair), legend: gridLegend(grid.legend, pair) }),
    [states, grid, pair],
  );
  const pairAt = (cell: number) =>
    [states[Math.floor(cell / states.length)], states[cell % states.length]] as [State, State];
  const nameOf = (cell: number) =>
    pairAt(cell)
      .map((state) => state.name)
      .join(", then ");
  const queryOf = (cell: number) => {
    const [first, next] = pairAt(cell);
    return hasContext && first.characters !== null && next.characters !== null
      ? first.characters + next.characters
      : null;
  };
  const open = (cell: number) => {
    const query = queryOf(cell);
    if (query?.trim()) inContext.value = { query, title: nameOf(cell), insideWords: true };
  };
  const describe = (cell: number) => (
    <>
      <strong>{nameOf(cell)}</strong>
      <span>{details[cell]}</span>
      {words[cell] && <bdi class="excerpt">{words[cell]}</bdi>}
      {queryOf(cell)?.trim() && <span class="hint">Select it to see it in context</span>}
    </>
  );
  const columns: Column<number>[] = [
    { label: "First", value: (cell) => pairAt(cell)[0].name },
    { label: "Next", value: (cell) => pairAt(cell)[1].name },
    ...Object.entries({ Count: counts, ...values }).map(([label, all]) => ({
      label,
      value: (cell: number) => all[cell] ?? null,
    })),
    { label: "Words", value: (cell) => words[cell] ?? null },
  ];
  return (
    <Chart
      {...chart}
      {...draws}
      caption={grid.note}
      paperWidth={520}
      paperNote={grid.dots.length > 0 ? `${AXES} ${DOTS}` : AXES}
      overlay={() => <Probe title={chart.title} size={states.length} describe={describe} onOpen={open} />}
      rows={() => [...counts.keys()]}
      columns={columns}
    />
  );
}
