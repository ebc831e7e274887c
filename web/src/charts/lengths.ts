/** How accuracy grows with the length of a passage. */

import * as Plot from "@observablehq/plot";
import type { LengthAccuracy, Validation, ValidationView } from "../generated";
import type { Draw } from "./drawing";

export function lengths({ by_length: points, chance }: Validation, view: ValidationView): Draw {
  const [lengths, , , shares] = view.by_length.columns;
  const share = { x: "words", y: (point: LengthAccuracy) => point.right.share };
  return (_, theme) => ({
    height: 280,
    marginTop: 28,
    marginBottom: 42,
    marginLeft: 44,
    x: {
      type: "point",
      label: "Words in a passage",
      tickFormat: (_: number, place: number) => lengths?.texts[place],
      tickSize: 0,
      tickPadding: 8,
    },
    y: {
      domain: [0, 1],
      ticks: 5,
      tickFormat: ".0%",
      tickSize: 0,
      grid: true,
      label: "Own author ranked first",
      labelArrow: false,
    },
    marks: [
      Plot.ruleY([chance], { stroke: theme.muted, strokeDasharray: "4 3" }),
      Plot.text(["Guessing"], { y: () => chance, frameAnchor: "right", dy: -9, fill: theme.muted }),
      Plot.ruleX(points, {
        x: "words",
        y1: (point) => point.right.low,
        y2: (point) => point.right.high,
        stroke: theme.accent,
        marker: "tick",
      }),
      Plot.line(points, { ...share, stroke: theme.accent, strokeWidth: 2 }),
      Plot.dot(points, { ...share, r: 4, fill: theme.accent, title: shares?.texts }),
    ],
  });
}
