/** One heatmap, with the details of its cells. */

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Draw } from "../../charts/drawing";
import { Chart } from "../../charts/frame";
import { heatmap } from "../../charts/heatmap";
import { type Ramp, rampLegend } from "../../charts/legend";
import type { Theme } from "../../charts/theme";
import { counted, figure } from "../../format";
import type { Heatmap, State } from "../../generated";
import { inContext } from "../concordance";
import type { Column } from "../table";
import { Probe } from "./probe";

export const asPercent = (share = 0) => `${figure(share * 100)}%`;

export const statesAt = (states: readonly State[], cell: number) =>
  [states[Math.floor(cell / states.length)], states[cell % states.length]] as [State, State];

export const legendOf =
  (ramp: (theme: Theme) => Ramp): Draw =>
  (width, theme) =>
    rampLegend(ramp(theme), width, theme);

interface SquareProps {
  title: string;
  heading?: ComponentChildren;
  testId: string;
  sharedLegend?: boolean;
  states: readonly State[];
  map: Heatmap;
  shades: readonly number[];
  ramp: (theme: Theme) => Ramp;
  /** A table's rows are the cells' numbers. */
  columns: Column<number>[];
  describe: (cell: number) => string;
}

export function Square({ states, map: { counts, words }, shades, ramp, columns, describe, ...chart }: SquareProps) {
  const draw = useMemo(() => heatmap({ states, counts, shades }, ramp), [states, counts, shades, ramp]);
  const legend = useMemo(() => legendOf(ramp), [ramp]);
  const pairAt = (cell: number) => statesAt(states, cell);
  const nameOf = (cell: number) =>
    pairAt(cell)
      .map((state) => state.name)
      .join(", then ");
  const queryOf = (cell: number) => {
    const [first, next] = pairAt(cell);
    return first.characters !== null && next.characters !== null ? first.characters + next.characters : null;
  };
  const open = (cell: number) => {
    const query = queryOf(cell);
    if (query?.trim()) inContext.value = { query, title: nameOf(cell), insideWords: true };
  };
  const details = (cell: number) => (
    <>
      <strong>{nameOf(cell)}</strong>
      <span>{counts[cell] ? `${counted(counts[cell], "time")}; ${describe(cell)}` : "Never seen"}</span>
      {words[cell] && <bdi class="excerpt">{words[cell]}</bdi>}
      {queryOf(cell)?.trim() && <span class="hint">Select it to see it in context</span>}
    </>
  );
  return (
    <Chart
      {...chart}
      draw={draw}
      legend={legend}
      paperWidth={520}
      overlay={() => <Probe title={chart.title} size={states.length} describe={details} onOpen={open} />}
      rows={() => [...counts.keys()]}
      columns={[
        { label: "First", value: (cell) => pairAt(cell)[0].name },
        { label: "Next", value: (cell) => pairAt(cell)[1].name },
        { label: "Count", value: (cell) => counts[cell] ?? null },
        ...columns,
        { label: "Words", value: (cell) => words[cell] ?? null },
      ]}
    />
  );
}
