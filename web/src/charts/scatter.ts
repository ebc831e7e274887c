/** The texts on their first two principal components. */

import * as Plot from "@observablehq/plot";
import { figure } from "../format";
import type { Item } from "../generated";
import type { Result } from "../views/tabulated";
import type { Draw } from "./drawing";
import { authorsOf, colouring, itemDots, itemName } from "./items";
import { boxAround, LINE_HEIGHT, placeLabels, roundValues, wrapped } from "./labels";
import { IN_PIXELS } from "./legend";
import type { Theme } from "./theme";

type TextMap = Result<"mapTexts">;
export type Labelling = "authors" | "texts";

const LABELLED_FIRST = 6;

function layOut({ items, x, y }: TextMap, width: number) {
  const height = Math.round(Math.min(Math.max(width * 0.66, 400), 640));
  const frame = { left: 38, right: width - 1, top: 24, bottom: height - 42 };
  const across = Plot.scale({ x: { type: "linear", domain: [x.low, x.high], range: [frame.left, frame.right] } });
  const up = Plot.scale({ y: { type: "linear", domain: [y.low, y.high], range: [frame.bottom, frame.top] } });
  const spots = items.map((item, at) => ({
    ...item,
    number: at,
    x: across.apply(x.scores[at]),
    y: up.apply(y.scores[at]),
  }));
  return { height, frame, across, up, spots };
}

type Spot = Item & { number: number; x: number; y: number };

const apart = (one: Spot, x: number, y: number) => Math.hypot(one.x - x, one.y - y);

/** An author's name may stand by any of their texts, and by the most central if there is room. */
function authorAnchors(spots: readonly Spot[]) {
  return authorsOf(spots).map((author) => {
    const own = spots.filter((spot) => spot.author === author);
    const centre = (axis: "x" | "y") => own.reduce((sum, spot) => sum + spot[axis], 0) / own.length;
    const [x, y] = [centre("x"), centre("y")];
    return own
      .toSorted((one, other) => apart(one, x, y) - apart(other, x, y))
      .map((spot) => ({ ...spot, label: author, weight: 600 }));
  });
}

/** In a file, where nothing can be pointed at, a dot without its title has a number, and a key below names it. */
export function scatter(map: TextMap, labelling: Labelling, { withKey = false } = {}): Draw {
  return (width, theme) => {
    const { height, frame, across, up, spots } = layOut(map, width);
    const colour = colouring(map.items, theme);
    const titled = (some: Spot[]) => some.map((spot) => [{ ...spot, label: spot.title, weight: 400 }]);
    const [known, unknown] = [spots.filter(({ author }) => author), spots.filter(({ author }) => !author)];
    const named = labelling === "authors" ? authorAnchors(known) : titled(known);
    // The questioned texts are what the reader looks for, unless they would crowd out all else.
    const entries = [...titled(unknown.slice(0, LABELLED_FIRST)), ...named, ...titled(unknown.slice(LABELLED_FIRST))];
    const labels = placeLabels(
      entries,
      spots.map(({ x, y }) => boxAround(x, y, 9, 9)),
      frame,
    );
    const told = new Set(labels.filter(({ weight }) => weight === 400).map(({ number }) => number));
    const untold = withKey ? spots.filter(({ number }) => !told.has(number)) : [];
    const key = numberedKey(untold, width, height, theme);
    const written = (fontWeight: number) =>
      Plot.text(
        labels.filter(({ weight }) => weight === fontWeight),
        {
          x: "x",
          y: "y",
          text: "label",
          fontWeight,
          lineHeight: LINE_HEIGHT / 12,
          ariaDescription: "Labels",
        },
      );
    const [xTicks, yTicks] = [
      roundValues(map.x.low, map.x.high, width / 110),
      roundValues(map.y.low, map.y.high, height / 80),
    ];
    const tint = ({ author }: Spot) => colour(author);
    return {
      ...IN_PIXELS,
      height: height + key.height,
      marks: [
        Plot.ruleX(xTicks, { x: across.apply, y1: () => frame.top, y2: () => frame.bottom, stroke: theme.rule }),
        Plot.ruleY(yTicks, { y: up.apply, x1: () => frame.left, x2: () => frame.right, stroke: theme.rule }),
        Plot.text(xTicks, {
          x: across.apply,
          y: () => frame.bottom + 11,
          text: (value) => figure(value),
          fill: theme.muted,
        }),
        Plot.text(yTicks, {
          y: up.apply,
          x: () => frame.left - 6,
          text: (value) => figure(value),
          fill: theme.muted,
          textAnchor: "end",
        }),
        Plot.text([`${map.view.x.name} →`], {
          x: () => width,
          y: () => height - 9,
          textAnchor: "end",
          fill: theme.muted,
        }),
        Plot.text([`↑ ${map.view.y.name}`], { frameAnchor: "top-left", dy: 2, fill: theme.muted }),
        Plot.hull(known, {
          x: "x",
          y: "y",
          z: "author",
          fill: tint,
          fillOpacity: 0.08,
          stroke: tint,
          strokeOpacity: 0.4,
          strokeWidth: 1,
        }),
        itemDots(spots, map.items, theme),
        [written(400), written(600)],
        key.marks,
      ],
    };
  };
}

const KEY_COLUMNS = 3;

function numberedKey(spots: readonly Spot[], width: number, top: number, theme: Theme) {
  const room = width / KEY_COLUMNS;
  const lines = spots.flatMap((spot, place) => wrapped(`${place + 1} ${itemName(spot)}`, room - 8));
  const depth = Math.ceil(lines.length / KEY_COLUMNS);
  const marks = [
    Plot.text(spots, {
      x: "x",
      y: "y",
      text: (_, place) => String(place + 1),
      dx: 5,
      dy: -6,
      textAnchor: "start",
      fontSize: 8,
    }),
    Plot.text(lines, {
      x: (_, line) => Math.floor(line / depth) * room,
      y: (_, line) => top + ((line % depth) + 1) * LINE_HEIGHT,
      textAnchor: "start",
      fill: theme.muted,
    }),
  ];
  return { marks, height: depth && (depth + 1) * LINE_HEIGHT };
}

const REACH = 24;

/** Finds the text nearest to a point of the picture. */
export function itemFinder(map: TextMap, width: number) {
  const { spots } = layOut(map, width);
  return (x: number, y: number): Item | undefined =>
    spots
      .filter((spot) => apart(spot, x, y) < REACH)
      .toSorted((one, other) => apart(one, x, y) - apart(other, x, y))[0];
}
