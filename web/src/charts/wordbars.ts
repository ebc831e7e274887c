/** Words as bars to either side of zero, on a scale of −1 to 1. */

import * as Plot from "@observablehq/plot";
import { figure } from "../format";
import type { Table } from "../generated";
import { type Draw, widest } from "./drawing";
import type { Theme } from "./theme";

const ROW = 19;

/** A space at the edge of a character n-gram would not be seen. */
const visible = (word: string) => word.replace(/^ | $/g, "␣");

/** The table's first column has the words, and its second their values. */
export function wordBars(
  { columns: [words, values] }: Table,
  label: string,
  colours: (theme: Theme) => readonly [string, string],
  onChoose?: (word: string) => void,
): Draw {
  const rows = (words?.texts ?? []).map((word, row) => ({
    word: visible(word),
    value: Number(values?.values[row]),
    row,
  }));
  // A word's bar and its label both lead to it.
  const render: Plot.RenderFunction = (index, scales, channels, dimensions, context, next) => {
    const marks = next?.(index, scales, channels, dimensions, context) ?? null;
    if (!onChoose || !marks) return marks;
    marks.setAttribute("cursor", "pointer");
    index.forEach((row, place) => {
      marks.children[place]?.addEventListener("click", () => onChoose(words?.texts[row] ?? ""));
    });
    return marks;
  };
  return (width, theme) => {
    const [positive, negative] = colours(theme);
    const labels = (sign: number) =>
      Plot.text(rows, {
        filter: ({ value }) => Math.sign(value) === sign,
        x: 0,
        y: "row",
        text: "word",
        textAnchor: sign > 0 ? "end" : "start",
        dx: -6 * sign,
        ariaDescription: "Labels",
        render,
      });
    return {
      width: Math.max(width, 2 * widest(rows.map(({ word }) => word)) + 16),
      height: rows.length * ROW + 48,
      marginTop: 44,
      marginBottom: 4,
      marginLeft: 12,
      marginRight: 12,
      x: { domain: [-1, 1] },
      y: { type: "band", axis: null, padding: 0.28 },
      marks: [
        Plot.axisX([-1, -0.5, 0, 0.5, 1], {
          anchor: "top",
          label,
          labelAnchor: "center",
          labelArrow: "none",
          labelOffset: 40,
          tickSize: 4,
          tickFormat: (value) => figure(value),
          color: theme.muted,
        }),
        Plot.barX(rows, {
          x: "value",
          y: "row",
          fill: ({ value }) => (value > 0 ? positive : negative),
          title: ({ word, row }) => `${word}: ${values?.texts[row]}`,
          render,
        }),
        Plot.ruleX([0], { stroke: theme.muted }),
        [labels(1), labels(-1)],
      ],
    };
  };
}
