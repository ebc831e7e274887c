/** A square of transitions: rows are the earlier character, and columns the next. */

import * as Plot from "@observablehq/plot";
import type { State } from "../generated";
import { type Draw, FONT_SIZE, SVG, widest } from "./drawing";
import { IN_PIXELS, type Ramp, shading } from "./legend";
import type { Theme } from "./theme";

export interface Cells {
  states: readonly State[];
  counts: readonly number[];
  shades: readonly number[];
}

/** The room for the axes, left of the cells and above them. */
export const AXIS = 32;
const STEPS_OF_SHADE = 64;

export function heatmap({ states, counts, shades }: Cells, rampFor: (theme: Theme) => Ramp): Draw {
  const broadest = widest(states.map(({ label }) => label));
  return (width, theme) => {
    const side = (width - AXIS) / states.length;
    const middle = (_: State, place: number) => AXIS + (place + 0.5) * side;
    const ticks = { text: "label", fontSize: FONT_SIZE * Math.min(1, side / Math.max(broadest, FONT_SIZE * 0.95)) };
    const colour = shading(rampFor(theme));
    const steps = Map.groupBy(counts.keys(), (cell) =>
      counts[cell] ? Math.round((shades[cell] ?? 0) * STEPS_OF_SHADE) / STEPS_OF_SHADE : null,
    );
    // One path for each colour draws many times faster than a shape for each cell.
    const cells = () => {
      const group = document.createElementNS(SVG, "g");
      group.setAttribute("transform", `translate(${AXIS} ${AXIS}) scale(${side})`);
      group.setAttribute("shape-rendering", "crispEdges");
      for (const [shade, members] of steps) {
        const path = group.appendChild(document.createElementNS(SVG, "path"));
        const squares = members.map((cell) => `M${cell % states.length} ${Math.floor(cell / states.length)}h1v1h-1z`);
        path.setAttribute("d", squares.join(""));
        path.setAttribute("fill", shade === null ? theme.absent : colour(shade));
      }
      return group;
    };
    const centre = () => (AXIS + width) / 2;
    return {
      ...IN_PIXELS,
      height: width,
      marks: [
        cells,
        Plot.text(states, { ...ticks, x: middle, y: () => AXIS - 8 }),
        Plot.text(states, { ...ticks, y: middle, x: () => AXIS - 8 }),
        Plot.text(["Next character"], { x: centre, y: () => 7, fill: theme.muted, fontSize: 11 }),
        Plot.text(["First character"], { y: centre, x: () => 7, fill: theme.muted, fontSize: 11, rotate: -90 }),
      ],
    };
  };
}
