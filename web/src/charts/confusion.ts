/** Whose passages were given to whom. */

import * as Plot from "@observablehq/plot";
import { byName } from "../format";
import type { Tick, Validation, ValidationView } from "../generated";
import { type Draw, widest } from "./drawing";
import { type Ramp, rampLegend, shading } from "./legend";
import type { Theme } from "./theme";

/** Past this many, lines lead the eye from a cell to its names. */
const FEW_AUTHORS = 6;
const SMALLEST_CELL = 14;
const LARGEST_CELL = 88;
const LARGEST_SIDE = 760;
const CELL_FOR_A_FIGURE = 20;

const ramp = (ticks: readonly Tick[], theme: Theme): Ramp => ({
  label: "Share of the true author’s passages",
  ticks,
  domain: [0, 1],
  colours: theme.ramp,
});

export const confusionLegend =
  ({ shares }: ValidationView): Draw =>
  (width, theme) =>
    rampLegend(ramp(shares, theme), width, theme);

export function confusion({ authors, confusion: cells }: Validation, view: ValidationView): Draw {
  const domain = authors.toSorted(byName);
  return (width, theme) => {
    const label = widest(domain);
    const margin = label + 34;
    const side = Math.max(
      SMALLEST_CELL,
      Math.min(LARGEST_CELL, Math.min(width - margin, LARGEST_SIDE) / domain.length),
    );
    const isLevel = label < side - 4;
    const marginTop = isLevel ? 44 : margin;
    const colour = shading(ramp(view.shares, theme));
    const place = { x: "given", y: "author" };
    const axis = { domain, padding: 0, round: false, tickSize: 0, labelAnchor: "center" } as const;
    return {
      width: Math.floor(margin + side * domain.length),
      height: marginTop + side * domain.length + 1,
      margin: 0,
      marginLeft: margin,
      marginTop,
      x: { ...axis, axis: "top", label: "Given to", tickRotate: isLevel ? 0 : -90 },
      y: { ...axis, label: "True author" },
      color: { type: "identity" },
      marks: [
        Plot.frame({ fill: colour(0) }),
        domain.length > FEW_AUTHORS
          ? [Plot.gridX({ stroke: theme.rule, strokeOpacity: 1 }), Plot.gridY({ stroke: theme.rule, strokeOpacity: 1 })]
          : null,
        Plot.cell(cells, { ...place, fill: (cell) => colour(cell.share), inset: 0.5, title: view.cells }),
        Plot.text(side < CELL_FOR_A_FIGURE ? [] : cells, {
          ...place,
          text: "count",
          fill: (cell) => (cell.share > 0.55 ? theme.paper : theme.ink),
          pointerEvents: "none",
        }),
      ],
    };
  };
}
