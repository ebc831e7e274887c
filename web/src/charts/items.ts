/** How texts are named and coloured in the map, the trees and the table of distances. */

import type * as Plot from "@observablehq/plot";
import { byName } from "../format";
import type { Item } from "../generated";
import type { Draw } from "./drawing";
import { type Marker, markers, shapeAt, swatches } from "./legend";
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

/** Each author has a colour and a shape. A text without an author is a hollow diamond. */
function marking(items: readonly Item[], theme: Theme): (author: string | null) => Marker {
  const colour = colouring(items, theme);
  const shapes = new Map(authorsOf(items).map((author, place) => [author, shapeAt(place)]));
  return (author) =>
    author
      ? { shape: shapes.get(author), colour: colour(author) }
      : { shape: "diamond2", colour: theme.paper, outline: theme.ink };
}

export function itemDots(
  spots: readonly { author: string | null; x: number; y: number }[],
  items: readonly Item[],
  theme: Theme,
): Plot.Markish {
  const marker = marking(items, theme);
  return markers(
    spots.map(({ author, x, y }) => ({ ...marker(author), x, y })),
    4,
  );
}

export function itemLegend(items: readonly Item[]): Draw {
  return (width, theme) => {
    const marker = marking(items, theme);
    const authors = items.every(({ author }) => author) ? authorsOf(items) : [...authorsOf(items), null];
    return swatches(
      authors.map((author) => ({ ...marker(author), label: author ?? "Author unknown" })),
      width,
    );
  };
}
