/** How texts are named and coloured in the map, the trees and the table of distances. */

import * as Plot from "@observablehq/plot";
import { byName } from "../format";
import type { Item } from "../generated";
import type { Draw } from "./drawing";
import { swatches } from "./legend";
import { authorColour, type Theme } from "./theme";

export const itemName = ({ author, title }: Item) => (author ? `${author}: ${title}` : title);

export const authorsOf = (items: readonly Item[]) =>
  [...new Set(items.flatMap(({ author }) => author ?? []))].toSorted(byName);

/** The authors of an imported table have no cards, so they take the colours in turn. */
export function colouring(items: readonly Item[], theme: Theme): (author: string | null) => string {
  const authors = authorsOf(items);
  const carded = authors.every((author) => authorColour(author, theme) !== theme.muted);
  const colours = new Map(
    authors.map((author, place) => [
      author,
      carded ? authorColour(author, theme) : theme.authors[place % theme.authors.length],
    ]),
  );
  return (author) => (author && colours.get(author)) || theme.ink;
}

/** A disc in the author's colour, or a hollow diamond for a text without an author. */
export function itemDots(
  spots: readonly { author: string | null; x: number; y: number }[],
  colour: (author: string | null) => string,
  theme: Theme,
): Plot.Markish {
  return [
    Plot.dot(
      spots.filter(({ author }) => author),
      { x: "x", y: "y", r: 4, fill: ({ author }) => colour(author), stroke: theme.paper, strokeWidth: 0.75 },
    ),
    Plot.dot(
      spots.filter(({ author }) => !author),
      { x: "x", y: "y", r: 3.5, symbol: "diamond2", fill: theme.paper, stroke: theme.ink },
    ),
  ];
}

export function itemLegend(items: readonly Item[]): Draw {
  return (width, theme) => {
    const colour = colouring(items, theme);
    return swatches(
      authorsOf(items).map((label) => ({ label, colour: colour(label) })),
      width,
    );
  };
}
