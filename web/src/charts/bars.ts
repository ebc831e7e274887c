/** Ranked bars. Each has its label above it, so that no name is cut off at any width. */

import * as Plot from "@observablehq/plot";
import type { Bar } from "../generated";
import { type Draw, FONT_SIZE, widest } from "./drawing";
import { LINE_HEIGHT, wrapped } from "./labels";
import { IN_PIXELS } from "./legend";
import { authorColour, type Theme } from "./theme";

const THICKNESS = 10;
const GAP = 14;

const neutral = ({ interval }: Bar, theme: Theme) => (interval ? theme.ramp[2] : theme.muted);

export function bars(items: readonly Bar[]): Draw {
  return (width, theme) => {
    const room = width - widest(items.map((item) => item.note)) - 24;
    let bottom = -GAP;
    const rows = items.map((item) => {
      const lines = wrapped(item.label, room * 0.9);
      const top = bottom + GAP + lines.length * LINE_HEIGHT + 6;
      bottom = top + THICKNESS;
      return { ...item, lines, top, bottom, middle: top + THICKNESS / 2, baseline: top - 6 };
    });
    const track = { x1: () => 0, y1: "top", y2: "bottom", r: 2 };
    const text = { y: "baseline", lineAnchor: "bottom", lineHeight: LINE_HEIGHT / FONT_SIZE } as const;
    const ends = rows.flatMap(({ interval, ...row }) => (interval ?? []).map((end) => ({ ...row, end })));
    return {
      ...IN_PIXELS,
      height: bottom + 4,
      marks: [
        Plot.rect(rows, { ...track, x2: () => width, fill: theme.rule, fillOpacity: 0.6 }),
        Plot.rect(rows, {
          ...track,
          x2: (row) => Math.max(2, row.length * width),
          fill: (row) => (row.author ? authorColour(row.author, theme) : neutral(row, theme)),
        }),
        Plot.line(ends, {
          x: (row) => 1 + row.end * (width - 2),
          y: "middle",
          z: "top",
          marker: "tick",
          strokeWidth: 1.25,
        }),
        Plot.text(rows, {
          ...text,
          x: () => 0,
          text: (row) => row.lines.join("\n"),
          textAnchor: "start",
          fontWeight: 600,
        }),
        Plot.text(rows, { ...text, x: () => width, text: "note", textAnchor: "end", fill: theme.muted }),
      ],
    };
  };
}
