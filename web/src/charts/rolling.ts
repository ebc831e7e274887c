/** Each author's score along a text, under a band that says whose each segment is. */

import * as Plot from "@observablehq/plot";
import { figure } from "../format";
import type { Segment, Window } from "../generated";
import type { Result } from "../views/tabulated";
import { type Draw, widest } from "./drawing";
import { shapeAt, swatches } from "./legend";
import { coloursApart } from "./theme";

type Rolling = Result<"rolling">;

const PIXELS_BETWEEN_MARKERS = 90;
const BAND = { label: 8, middle: 26, thickness: 10 };

const inPixels = (y: number) => ({ value: () => y, scale: null });

export const middleOf = ({ start, end }: Window) => (start + end) / 2;

export function rollingLegend(rolling: Rolling): Draw {
  return (width, theme) => {
    const named = rolling.view.prominent;
    const colour = coloursApart(named, theme);
    const items = named.map((label, place) => ({
      label,
      colour: colour(label),
      shape: shapeAt(place),
    }));
    const rest = items.length < rolling.authors.length ? [{ label: "Other authors", colour: theme.rule }] : [];
    return swatches([...items, ...rest], width);
  };
}

export function rollingScores(rolling: Rolling): Draw {
  const { authors, segments, windows, words } = rolling;
  const named = rolling.view.prominent;
  const course = (author: string) => {
    const place = authors.indexOf(author);
    return windows.map((window) => [middleOf(window), window.scores[place]] as const);
  };
  // A scene has one score from end to end, while windows shade into each other.
  const line = (author: string) => {
    const points = course(author);
    if (windows[0]?.label)
      return windows.flatMap(({ start, end }, at) => [start, end].map((x) => [x, points[at]?.[1]]));
    return [[0, points[0]?.[1]], ...points, [words, points.at(-1)?.[1]]];
  };
  return (width, theme) => {
    const name = (segment: Segment) => rolling.view.hands[segments.indexOf(segment)] ?? "";
    const fits = (segment: Segment) => ((segment.end - segment.start) / words) * (width - 60) > widest([name(segment)]);
    const colourOf = coloursApart(named, theme);
    const colour = ({ author }: Segment) => (author ? colourOf(author) : theme.rule);
    const step = Math.ceil((windows.length * PIXELS_BETWEEN_MARKERS) / width);
    const marked = (author: string, place: number) => {
      const points = course(author).filter((_, at) => at % step === 0);
      const colour = colourOf(author);
      return [
        Plot.line(line(author), { stroke: colour, strokeWidth: 2 }),
        Plot.dot(points, { symbol: shapeAt(place), r: 4, fill: colour }),
      ];
    };
    return {
      height: 300,
      marginTop: 48,
      marginBottom: 42,
      marginLeft: 60,
      marginRight: 24,
      x: {
        domain: [0, words],
        label: "Words from the start",
        labelArrow: false,
        ticks: width / 130,
        tickFormat: (at: number) => figure(at),
      },
      y: {
        label: "Score",
        tickFormat: (score: number) => figure(score),
        labelAnchor: "center",
        labelArrow: false,
        ticks: 5,
        tickSize: 0,
        grid: true,
        inset: 10,
      },
      color: { type: "identity" },
      marks: [
        authors
          .filter((author) => !named.includes(author))
          .map((author) => Plot.line(line(author), { stroke: theme.rule, strokeWidth: 1 })),
        named.map(marked),
        Plot.ruleX(segments.slice(1), { x: "start", stroke: theme.muted, strokeDasharray: "3 3" }),
        Plot.ruleY(segments, {
          x1: "start",
          x2: "end",
          y: inPixels(BAND.middle),
          stroke: colour,
          strokeWidth: BAND.thickness,
          insetRight: 1,
        }),
        Plot.ruleY(segments, {
          filter: "copied",
          x1: "start",
          x2: "end",
          y: inPixels(BAND.middle),
          stroke: theme.muted,
          strokeWidth: BAND.thickness,
          strokeDasharray: "2 3",
        }),
        Plot.text(segments.filter(fits), {
          x: "start",
          text: name,
          y: inPixels(BAND.label),
          textAnchor: "start",
          fontWeight: 600,
        }),
      ],
    };
  };
}
