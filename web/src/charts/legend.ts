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
/** The room for a swatch, before its label. */
const KEY = 17;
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
    Plot.text(placed, {
      x: (item) => item.x + KEY,
      y: "y",
      text: "label",
      textAnchor: "start",
      lineHeight: LINE_HEIGHT / FONT_SIZE,
    }),
  ];
}

/** Keys flow along lines. One that is too long for a line gets as many as it needs. */
export function swatches(items: readonly Swatch[], width: number): Plot.PlotOptions {
  let [x, top, bottom] = [0, 0, 0];
  const placed = items.map((item) => {
    const lines = wrapped(item.label, width - KEY);
    const span = lines.length > 1 ? width : widest(lines) + 2 * KEY;
    if (x > 0 && x + span - KEY > width) [x, top] = [0, bottom];
    bottom = top + LINE + (lines.length - 1) * LINE_HEIGHT;
    x += span;
    return { ...item, label: lines.join("\n"), x: x - span, y: (top + bottom) / 2 };
  });
  return { ...IN_PIXELS, height: bottom, marks: [swatchMarks(placed)] };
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
      ramp.ticks.filter((tick) => textAnchor === anchorAt(place(tick.place), length)),
      { x: (tick) => place(tick.place), y: () => top + 23, text: "label", textAnchor, fill: theme.muted },
    );
  const room = ramp.opposite ? length - Math.min(widest([ramp.opposite]), length / 2) - 12 : width;
  const [left, right] = [wrapped(ramp.label, room), wrapped(ramp.opposite ?? "", length / 2)];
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
        x: (tick) => place(tick.place),
        y1: () => top + 11,
        y2: () => top + 15,
        stroke: theme.muted,
      }),
      [anchored("start"), anchored("middle"), anchored("end")],
      ramp.absent
        ? swatchMarks([{ label: ramp.absent, colour: theme.absent, outline: theme.rule, x: length + 18, y: top + 5.5 }])
        : null,
    ],
  };
}

function anchorAt(x: number, length: number) {
  if (x < 12) return "start";
  return x > length - 12 ? "end" : "middle";
}
