/** Labels that are never cut off or piled up. */

import { widest } from "./drawing";

export const LINE_HEIGHT = 14;

/** The label in lines no wider than `width`, broken between words where it can be. */
export function wrapped(label: string, width: number): string[] {
  if (widest([label]) <= width) return [label];
  const words = label.split(/(?<=[\s_-])/).flatMap((word) => (widest([word]) > width ? [...word] : [word]));
  const lines: string[] = [];
  let line = "";
  for (const word of words) {
    if (line && widest([(line + word).trimEnd()]) > width) {
      lines.push(line.trimEnd());
      line = "";
    }
    line += word;
  }
  return [...lines, line];
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Anchor {
  x: number;
  y: number;
  label: string;
}

const LABEL_WIDTH = 150;
const GAP = 7;
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
] as const;

const overlap = (one: Box, other: Box) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

const within = (box: Box, frame: Box) =>
  box.left >= frame.left && box.right <= frame.right && box.top >= frame.top && box.bottom <= frame.bottom;

export const boxAround = (x: number, y: number, width: number, height: number): Box => ({
  left: x - width / 2,
  right: x + width / 2,
  top: y - height / 2,
  bottom: y + height / 2,
});

/** Each entry gets a label beside the first of its anchors with room for one, or else none. `x` and `y` are its centre. */
export function placeLabels<Spot extends Anchor>(entries: readonly Spot[][], obstacles: readonly Box[], frame: Box) {
  const taken = [...obstacles];
  return entries.flatMap((anchors) => {
    for (const anchor of anchors) {
      const lines = wrapped(anchor.label, LABEL_WIDTH);
      const [width, height] = [widest(lines, 13), lines.length * LINE_HEIGHT];
      for (const [across, down] of SIDES) {
        const gap = across && down ? GAP * 0.75 : GAP;
        const [x, y] = [anchor.x + across * (gap + width / 2), anchor.y + down * (gap + height / 2)];
        const box = boxAround(x, y, width, height);
        if (!within(box, frame) || taken.some((other) => overlap(box, other))) continue;
        taken.push(boxAround(x, y, width + GAP, height));
        return [{ ...anchor, x, y, label: lines.join("\n") }];
      }
    }
    return [];
  });
}

/** About `wanted` round values for an axis, the last clear of its end. */
export function roundValues(low: number, high: number, wanted: number): number[] {
  const rough = (high - low || 1) / Math.max(wanted, 2);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power * 1.5 >= rough) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step - 0.2) - first + 1 }, (_, at) => (first + at) * step);
}
