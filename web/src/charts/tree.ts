/** A tree with its root on the left and a text on each row. */

import * as Plot from "@observablehq/plot";
import { figure } from "../format";
import type { Item, Node, Tree } from "../generated";
import { type Draw, widest } from "./drawing";
import { colouring, itemDots, itemName } from "./items";
import { LINE_HEIGHT, roundValues, wrapped } from "./labels";
import { IN_PIXELS } from "./legend";
import type { Theme } from "./theme";

const LABEL_SHARE = 0.55;
const LABEL_GAP = 10;
const AXIS_HEIGHT = 40;
const WIDEST_STEP = 150;
/** Room for a fork's support. A tree with more steps than fit scrolls sideways. */
const NARROWEST_STEP = 32;

/** A tree has an `axis` that names its heights, or else they are mere steps, and its forks have `supports`. */
export function tree(
  { order, nodes, height: rootHeight }: Tree,
  items: readonly Item[],
  { axis, supports }: { axis?: string; supports?: readonly string[] },
): Draw {
  return (width, theme) => {
    const colour = colouring(items, theme);
    const spacing = items.length > 30 ? 2 : 10;
    let bottom = axis ? AXIS_HEIGHT : 8;
    const rows = order.map((number) => {
      const item = items[number] as Item;
      const lines = wrapped(itemName(item), width * LABEL_SHARE - LABEL_GAP);
      const depth = lines.length * LINE_HEIGHT + spacing + (lines.length > 1 ? 4 : 0);
      bottom += depth;
      return { author: item.author, lines, y: bottom - depth / 2 };
    });
    const labels = widest(rows.flatMap(({ lines }) => lines)) + LABEL_GAP + 4;
    const [left, room] = [8, width - labels];
    const right = axis ? room : Math.max(Math.min(room, rootHeight * WIDEST_STEP), left + rootHeight * NARROWEST_STEP);
    const xOf = ({ height }: Pick<Node, "height">) => right - (height / (rootHeight || 1)) * (right - left);
    const yOf = ({ row }: Node) => {
      const [above, below] = [rows[Math.floor(row)]?.y ?? 0, rows[Math.ceil(row)]?.y ?? 0];
      return above + (below - above) * (row % 1);
    };
    const parentOf = ({ parent }: Node) => nodes[parent ?? 0] as Node;
    const branches = nodes.filter(({ parent }) => parent !== null);
    const stroke = ({ author }: Node) => (author ? colour(author) : theme.muted);
    const line = { strokeWidth: 1.25, strokeLinecap: "square" };
    return {
      ...IN_PIXELS,
      width: Math.max(width, Math.ceil(right + labels)),
      height: bottom + 4,
      marks: [
        axis ? heightAxis(axis, rootHeight, xOf, bottom, theme) : null,
        Plot.ruleX(branches, {
          x: (node) => xOf(parentOf(node)),
          y1: (node) => yOf(parentOf(node)),
          y2: yOf,
          stroke: (node) => stroke(parentOf(node)),
          ...line,
        }),
        Plot.ruleY(branches, { y: yOf, x1: (node) => xOf(parentOf(node)), x2: xOf, stroke, ...line }),
        Plot.text(nodes, {
          filter: ({ parent, support }) => parent !== null && support !== null,
          x: xOf,
          y: yOf,
          text: (_, node) => supports?.[node],
          textAnchor: "end",
          dx: -2,
          dy: -6,
          fontSize: 10,
          fill: theme.muted,
        }),
        itemDots(
          rows.map((row) => ({ ...row, x: right })),
          items,
          theme,
        ),
        Plot.text(rows, {
          x: () => right + LABEL_GAP,
          y: "y",
          text: ({ lines }) => lines.join("\n"),
          textAnchor: "start",
          lineHeight: LINE_HEIGHT / 12,
          ariaDescription: "Labels",
        }),
      ],
    };
  };
}

function heightAxis(
  label: string,
  top: number,
  xOf: (node: { height: number }) => number,
  bottom: number,
  theme: Theme,
) {
  const ticks = roundValues(0, top, (xOf({ height: 0 }) - xOf({ height: top })) / 130).map((height) => ({ height }));
  return [
    Plot.text([`← ${label}`], { frameAnchor: "top-left", dy: 2, fill: theme.muted }),
    Plot.ruleX(ticks, { x: xOf, y1: () => AXIS_HEIGHT - 3, y2: () => bottom, stroke: theme.rule }),
    Plot.text(ticks, { x: xOf, y: () => AXIS_HEIGHT - 12, text: ({ height }) => figure(height), fill: theme.muted }),
  ];
}
