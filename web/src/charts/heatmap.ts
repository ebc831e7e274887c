/** A square of transitions: rows are the earlier character, and columns the next. */

import * as Plot from "@observablehq/plot";
import type { Grid, Legend, State } from "../generated";
import type { Pair } from "../state/pair";
import { type Draw, FONT_SIZE, SVG, widest } from "./drawing";
import { IN_PIXELS, type Ramp, rampLegend, shading } from "./legend";
import { pairColours, type Theme } from "./theme";

/** The room for the axes, left of the cells and above them. */
export const AXIS = 16;
const WIDTH_FOR_A_GLYPH = 0.85;

function rampOf({ colours, ...legend }: Legend, theme: Theme, pair?: Pair): Ramp {
  if (colours === "shares") return { ...legend, domain: [0, 1], colours: theme.ramp };
  return { ...legend, domain: [-1, 1], colours: pair ? pairColours(pair, theme) : theme.contrast };
}

export const gridLegend =
  (legend: Legend, pair?: Pair): Draw =>
  (width, theme) =>
    rampLegend(rampOf(legend, theme, pair), width, theme);

export function heatmap(states: readonly State[], { shades, legend, dots }: Grid, pair?: Pair): Draw {
  const broadest = widest(states.map(({ label }) => label));
  const [rowOf, columnOf] = [
    (cell: number) => Math.floor(cell / states.length),
    (cell: number) => cell % states.length,
  ];
  return (width, theme) => {
    const side = (width - AXIS) / states.length;
    const middle = (place: number) => AXIS + (place + 0.5) * side;
    const fontSize = FONT_SIZE * Math.min(1, side / Math.max(broadest, FONT_SIZE * WIDTH_FOR_A_GLYPH));
    const ticks = { text: "label", fontSize };
    const colour = shading(rampOf(legend, theme, pair));
    // One path for each colour draws many times faster than a shape for each cell.
    const cells = () => {
      const group = document.createElementNS(SVG, "g");
      group.setAttribute("transform", `translate(${AXIS} ${AXIS}) scale(${side})`);
      group.setAttribute("shape-rendering", "crispEdges");
      for (const [shade, members] of Map.groupBy(shades.keys(), (cell) => shades[cell] ?? null)) {
        const path = group.appendChild(document.createElementNS(SVG, "path"));
        path.setAttribute("d", members.map((cell) => `M${columnOf(cell)} ${rowOf(cell)}h1v1h-1z`).join(""));
        path.setAttribute("fill", shade === null ? theme.absent : colour(shade));
      }
      return group;
    };
    return {
      ...IN_PIXELS,
      height: width,
      marks: [
        cells,
        Plot.dot(dots, {
          x: (cell) => middle(columnOf(cell)),
          y: (cell) => middle(rowOf(cell)),
          r: side / 3.8,
          fill: theme.ink,
          stroke: theme.paper,
          strokeWidth: side / 10,
        }),
        Plot.text(states, { ...ticks, x: (_, place) => middle(place), y: () => AXIS / 2 }),
        Plot.text(states, { ...ticks, y: (_, place) => middle(place), x: () => AXIS / 2 }),
      ],
    };
  };
}
