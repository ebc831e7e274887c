/** The ratios of test pairs by one writer, above the line, and by two, below it. A rule marks the pair in question. */

import * as Plot from "@observablehq/plot";
import type { RatioScale, StandingView } from "../generated";
import { type Draw, widest } from "./drawing";
import { swatches } from "./legend";

const MARK = "This pair";

export function standing({ bins, place }: StandingView, { ticks }: RatioScale): Draw {
  return (width, theme) => {
    const bar = { x1: "start", x2: "end", y1: 0, insetLeft: 0.5, insetRight: 0.5, title: "label" };
    const room = widest([MARK]) / 2 / width;
    return {
      height: 190,
      marginTop: 22,
      marginBottom: 22,
      marginLeft: 0,
      marginRight: 0,
      x: { domain: [0, 1], axis: null },
      y: { domain: [-1, 1], axis: null },
      marks: [
        Plot.rect(bins, { ...bar, y2: "same", fill: theme.accent }),
        Plot.rect(bins, { ...bar, y2: (bin) => -bin.different, fill: theme.muted }),
        Plot.ruleY([0], { stroke: theme.muted }),
        Plot.ruleX([place], { stroke: theme.ink, strokeWidth: 2 }),
        Plot.text([MARK], { x: Math.min(Math.max(place, room), 1 - room), y: 1, dy: -11, fontWeight: 600 }),
        ticks.map((tick) =>
          Plot.text([tick.label], {
            x: tick.place,
            y: -1,
            dy: 12,
            dx: (0.5 - tick.place) * widest([tick.label]),
            fill: theme.muted,
          }),
        ),
      ],
    };
  };
}

export function standingLegend({ same_label, different_label }: StandingView): Draw {
  return (width, theme) =>
    swatches(
      [
        { label: `${same_label}, above`, colour: theme.accent },
        { label: `${different_label}, below`, colour: theme.muted },
      ],
      width,
    );
}
