/** Words as bars to either side of zero, on a scale of −1 to 1. */

import * as Plot from "@observablehq/plot";
import { figure } from "../format";
import { type Draw, widest } from "./drawing";
import type { Theme } from "./theme";

export interface WordBar {
  word: string;
  value: number;
}

const ROW = 19;

/** A space at the edge of a character n-gram would not be seen. */
const visible = (word: string) => word.replace(/^ | $/g, "␣");

export function wordBars(
  bars: readonly WordBar[],
  label: string,
  colours: (theme: Theme) => readonly [string, string],
): Draw {
  return (width, theme) => {
    const [positive, negative] = colours(theme);
    const rows = bars.map(({ word, value }, row) => ({ word: visible(word), value, row }));
    const words = (sign: number) =>
      Plot.text(
        rows.filter(({ value }) => Math.sign(value) === sign),
        {
          x: 0,
          y: "row",
          text: "word",
          textAnchor: sign > 0 ? "end" : "start",
          dx: -6 * sign,
          ariaDescription: "Labels",
        },
      );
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
          title: ({ word, value }) => `${word}: ${figure(value)}`,
        }),
        Plot.ruleX([0], { stroke: theme.muted }),
        [words(1), words(-1)],
      ],
    };
  };
}
