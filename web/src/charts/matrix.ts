/** Every text's distance to every other, in the order of the tree. */

import * as Plot from "@observablehq/plot";
import type { Item } from "../generated";
import type { Result } from "../views/tabulated";
import { type Draw, widest } from "./drawing";
import { colouring, itemName } from "./items";
import { LINE_HEIGHT, wrapped } from "./labels";
import { IN_PIXELS, type Ramp, rampLegend, shading } from "./legend";
import type { Theme } from "./theme";

type TextMap = Result<"mapTexts">;

const LARGEST_CELL = 56;
const OVERVIEW_SIDE = 780;
const LABEL_SHARE = 0.36;
const STRIP = 6;
const GUTTER = STRIP + 8;

interface Label {
  lines: string[];
  /** The middle of the rows that it names. */
  row: number;
}

/** Each text where rows are tall enough for that, and else the longest runs of one author that there is room for. */
function layOut({ items, tree }: TextMap, width: number) {
  const rows = tree.order.map((number) => items[number] as Item);
  const fit = (labels: Label[], largest: number) => {
    const margin = widest(labels.flatMap(({ lines }) => lines)) + GUTTER + 2;
    return { margin, cell: Math.min((width - margin) / rows.length, largest) };
  };
  const labelled = (name: string, row: number) => ({ lines: wrapped(name, width * LABEL_SHARE), row });
  const texts = rows.map((item, row) => labelled(itemName(item), row + 0.5));
  const full = fit(texts, LARGEST_CELL);
  if (texts.every(({ lines }) => lines.length * LINE_HEIGHT <= full.cell + 1)) return { rows, labels: texts, ...full };

  const names = rows.map(({ author, title }) => author ?? title);
  const starts = [...names.keys()].filter((row) => names[row] !== names[row - 1]);
  const runs = starts
    .map((start, at) => ({ start, length: (starts[at + 1] ?? rows.length) - start }))
    .toSorted((one, other) => other.length - one.length)
    .map(({ start, length }) => labelled(names[start] as string, start + length / 2));
  const { margin, cell } = fit(runs, OVERVIEW_SIDE / rows.length);
  const reach = ({ lines }: Label) => (lines.length * LINE_HEIGHT) / 2;
  const labels: Label[] = [];
  for (const run of runs) {
    const inside = reach(run) <= Math.min(run.row, rows.length - run.row) * cell + GUTTER / 2;
    if (inside && labels.every((other) => Math.abs(run.row - other.row) * cell >= reach(run) + reach(other)))
      labels.push(run);
  }
  return { rows, labels, margin, cell };
}

/** Near texts get the strongest colour. */
function rampOf({ distances: { low, high }, view }: TextMap, theme: Theme): Ramp {
  return { label: "Distance", ticks: view.distances, domain: [low, high], colours: theme.ramp.toReversed() };
}

const distance = ({ distances, tree: { order } }: TextMap, row: number, column: number) =>
  distances.values[order[row] ?? -1]?.[order[column] ?? -1];

export function matrix(map: TextMap): Draw {
  return (width, theme) => {
    const { rows, labels, margin, cell } = layOut(map, width);
    const colour = colouring(map.items, theme);
    const numbers = [...rows.keys()];
    const [xOf, yOf] = [(column: number) => margin + column * cell, (row: number) => GUTTER + row * cell];
    const strip = { fill: (row: number) => colour(rows[row]?.author ?? null), shapeRendering: "crispEdges" };
    return {
      ...IN_PIXELS,
      height: Math.ceil(yOf(rows.length)) + GUTTER / 2,
      marks: [
        Plot.image([pixels(map, theme)], {
          src: (url) => url,
          x: () => xOf(rows.length / 2),
          y: () => yOf(rows.length / 2),
          width: rows.length * cell,
          height: rows.length * cell,
          imageRendering: "pixelated",
        }),
        Plot.rect(numbers, {
          x1: () => margin - STRIP - 2,
          x2: () => margin - 2,
          y1: yOf,
          y2: (row) => yOf(row + 1),
          ...strip,
        }),
        Plot.rect(numbers, {
          y1: () => GUTTER - STRIP - 2,
          y2: () => GUTTER - 2,
          x1: xOf,
          x2: (row) => xOf(row + 1),
          ...strip,
        }),
        Plot.text(labels, {
          x: () => margin - GUTTER,
          y: ({ row }) => yOf(row),
          text: ({ lines }) => lines.join("\n"),
          textAnchor: "end",
          lineHeight: LINE_HEIGHT / 12,
          ariaDescription: "Labels",
        }),
      ],
    };
  };
}

const IMAGE_SIDE = 900;
const SHADES = 256;

/** One image in place of up to a million shapes, large enough to stay sharp in programs that smooth it. */
function pixels(map: TextMap, theme: Theme): string {
  const { distances, tree } = map;
  const { low, high } = distances;
  const count = tree.order.length;
  const shades = shadesOf(rampOf(map, theme));
  const image = new ImageData(count, count);
  const cells = new Uint32Array(image.data.buffer);
  tree.order.forEach((item, row) => {
    const values = distances.values[item] as readonly number[];
    tree.order.forEach((other, column) => {
      const share = Math.min(Math.max(((values[other] as number) - low) / (high - low), 0), 1);
      cells[row * count + column] = shades[Math.round(share * (SHADES - 1))] as number;
    });
  });
  const small = sheet(count, count);
  small.putImageData(image, 0, 0);
  const side = count * Math.ceil(IMAGE_SIDE / count);
  const large = Object.assign(sheet(side, side), { imageSmoothingEnabled: false });
  large.drawImage(small.canvas, 0, 0, side, side);
  return large.canvas.toDataURL();
}

/** Evenly spaced colours of a ramp, as pixels. */
function shadesOf({ colours }: Ramp): Uint32Array {
  const [strip, colour] = [sheet(SHADES, 1), shading({ domain: [0, SHADES - 1], colours })];
  for (let step = 0; step < SHADES; step++) {
    strip.fillStyle = colour(step);
    strip.fillRect(step, 0, 1, 1);
  }
  return new Uint32Array(strip.getImageData(0, 0, SHADES, 1).data.buffer);
}

const sheet = (width: number, height: number) =>
  Object.assign(document.createElement("canvas"), { width, height }).getContext("2d") as CanvasRenderingContext2D;

export function matrixLegend(map: TextMap): Draw {
  return (width, theme) => rampLegend(rampOf(map, theme), width, theme);
}

/** Finds the two texts at a point of the picture. */
export function pairFinder(map: TextMap, width: number) {
  const { rows, margin, cell } = layOut(map, width);
  return (x: number, y: number) => {
    const [row, column] = [Math.floor((y - GUTTER) / cell), Math.floor((x - margin) / cell)];
    const [first, second] = [rows[row], rows[column]];
    return first && second && { first, second, distance: distance(map, row, column) ?? 0 };
  };
}
