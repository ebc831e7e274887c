/** Legends are pictures too, so that they go with a chart into its file. */

import * as Plot from "@observablehq/plot";
import type { Tick } from "../generated";
import { FONT_SIZE, widest } from "./drawing";
import { LINE_HEIGHT, wrapped } from "./labels";
import type { Theme } from "./theme";

export interface Marker {
  colour: string;
  shape?: Plot.SymbolName;
  outline?: string;
}

export interface Swatch extends Marker {
  label: string;
}

export interface Ramp {
  label: string;
  /** For the right end, if the ends are two things. In one label, right-to-left names would change places. */
  opposite?: string;
  ticks: readonly Tick[];
  /** The shades at either end. */
  domain: readonly [number, number];
  colours: readonly string[];
  /** What a grey cell means, if there can be any. */
  absent?: string;
}

const LINE = 20;
const STEPS = 48;
export const IN_PIXELS = {
  margin: 0,
  x: { type: "identity", axis: null },
  y: { type: "identity", axis: null },
} as const;

/** Seven shapes and ten colours: the same pair comes round only with the 71st author. */
const SHAPES = ["circle", "square", "triangle", "cross", "star", "wye", "hexagon"] as const;
export const shapeAt = (place: number) => SHAPES[place % SHAPES.length];

export function markers(placed: readonly (Marker & { x: number; y: number })[], r: number): Plot.Markish {
  return [...Map.groupBy(placed, ({ shape }) => shape ?? "square")].map(([symbol, same]) =>
    Plot.dot(same, { x: "x", y: "y", r, symbol, fill: "colour", stroke: same[0]?.outline, strokeWidth: 1.25 }),
  );
}

function swatchMarks(placed: (Swatch & { x: number; y: number })[]): Plot.Markish {
  return [
    markers(
      placed.map((item) => ({ ...item, x: item.x + 7 })),
      5,
    ),
    Plot.text(placed, { x: (item) => item.x + 17, y: "y", text: "label", textAnchor: "start" }),
  ];
}

export function swatches(items: readonly Swatch[], width: number): Plot.PlotOptions {
  let x = 0;
  let y = LINE / 2;
  const placed = items.map((item) => {
    const span = widest([item.label]) + 34;
    if (x > 0 && x + span > width) [x, y] = [0, y + LINE];
    x += span;
    return { ...item, x: x - span, y };
  });
  return { ...IN_PIXELS, height: y + LINE / 2, marks: [swatchMarks(placed)] };
}

/** Turns a shade into its colour. */
export function shading({ domain, colours }: Pick<Ramp, "domain" | "colours">): (shade: number) => string {
  return Plot.scale({ color: { type: "linear", domain, range: colours, interpolate: "lab", clamp: true } }).apply;
}

export function rampLegend(ramp: Ramp, width: number, theme: Theme): Plot.PlotOptions {
  const [low, high] = ramp.domain;
  const length = Math.min(280, width - (ramp.absent ? widest([ramp.absent]) + 40 : 2));
  const place = (shade: number) => 1 + ((shade - low) / (high - low)) * length;
  const colour = shading(ramp);
  const steps = Array.from({ length: STEPS }, (_, step) => low + (step / STEPS) * (high - low));
  const anchored = (textAnchor: "start" | "middle" | "end") =>
    Plot.text(
      ramp.ticks.filter(({ shade }) => textAnchor === anchorAt(place(shade), length)),
      { x: (tick) => place(tick.shade), y: () => top + 23, text: "label", textAnchor, fill: theme.muted },
    );
  const room = ramp.opposite ? length / 2 - 6 : width;
  const [left = [], right = []] = [ramp.label, ramp.opposite ?? ""].map((label) => wrapped(label, room));
  const top = Math.max(left.length, right.length) * LINE_HEIGHT + 6;
  const heading = {
    y: () => top - 7,
    lineAnchor: "bottom",
    lineHeight: LINE_HEIGHT / FONT_SIZE,
    fill: theme.muted,
  } as const;
  return {
    ...IN_PIXELS,
    height: top + 32,
    marks: [
      Plot.text([left.join("\n")], { ...heading, x: () => 1, textAnchor: "start" }),
      Plot.text([right.join("\n")], { ...heading, x: () => place(high), textAnchor: "end" }),
      // Each step runs to the end and is painted over, which leaves no seams.
      Plot.rect(steps, { x1: place, x2: () => place(high), y1: () => top, y2: () => top + 11, fill: colour }),
      Plot.ruleX(ramp.ticks, {
        x: (tick) => place(tick.shade),
        y1: () => top + 11,
        y2: () => top + 15,
        stroke: theme.muted,
      }),
      [anchored("start"), anchored("middle"), anchored("end")],
      ramp.absent ? swatchMarks([{ label: ramp.absent, colour: theme.absent, x: length + 18, y: top + 5.5 }]) : null,
    ],
  };
}

function anchorAt(x: number, length: number) {
  if (x < 12) return "start";
  return x > length - 12 ? "end" : "middle";
}
