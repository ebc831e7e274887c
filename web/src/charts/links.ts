/** Accounts down a staircase. A cell stands below one account and to the left of another, and shows how alike they are. */

import * as Plot from "@observablehq/plot";
import type { LinkageView } from "../generated";
import { type Draw, widest } from "./drawing";
import { wrapped } from "./labels";
import { shading } from "./legend";

const SMALLEST_CELL = 15;
const LARGEST_CELL = 34;
const LABEL_WIDTH = 200;
const GAP = 5;

function shortened(name: string): string {
  const [line, ...rest] = wrapped(name, LABEL_WIDTH);
  return rest.length > 0 ? `${line}…` : name;
}

export function links({ names, cells }: LinkageView): Draw {
  return (width, theme) => {
    const labels = names.map(shortened);
    const spans = labels.map((label) => widest([label]) + 2 * GAP);
    const fitting = Math.min(...spans.slice(1).map((span, place) => (width - span) / (place + 1)));
    const cell = Math.floor(Math.min(Math.max(fitting, SMALLEST_CELL), LARGEST_CELL));
    const side = { domain: [0, names.length], range: [0, names.length * cell], axis: null };
    const square = {
      x1: "column",
      y1: "row",
      x2: (one: Place) => one.column + 1,
      y2: (one: Place) => one.row + 1,
      inset: 1,
    };
    const places = names.flatMap((_, row) => names.slice(0, row).map((_, column) => ({ row, column })));
    const colour = shading({ domain: [0, 1], colours: [theme.paper, theme.accent] });
    return {
      width: Math.max(width, ...spans.map((span, place) => place * cell + span)),
      height: names.length * cell,
      margin: 0,
      x: side,
      y: side,
      marks: [
        Plot.rect(places, { ...square, fill: "none", stroke: theme.rule }),
        Plot.rect(cells, { ...square, fill: (one) => colour(one.shade) }),
        Plot.dot(
          cells.filter((one) => one.is_linked),
          { x: (one) => one.column + 0.5, y: (one) => one.row + 0.5, r: cell / 6, fill: theme.paper },
        ),
        Plot.text(labels, { x: (_, place) => place, y: (_, place) => place + 0.5, dx: GAP, textAnchor: "start" }),
      ],
    };
  };
}

interface Place {
  row: number;
  column: number;
}
