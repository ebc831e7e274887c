/** Colours as plain values, since a downloaded chart has no style sheet. */

import { computed, signal } from "@preact/signals";
import { DARK, LIGHT, type Palette } from "../generated";
import { cardsOf, isBox, nameOf, project, rolesOf } from "../state/project";

export type Theme = Palette;

const darkness = matchMedia("(prefers-color-scheme: dark)");
export const theme = signal(darkness.matches ? DARK : LIGHT);
darkness.addEventListener("change", () => {
  theme.value = darkness.matches ? DARK : LIGHT;
});

// A string, so that typing in a text area does not recolour anything.
const names = computed(() => {
  const roles = rolesOf(project.value.question).filter((role) => !isBox(role));
  return [...new Set(cardsOf(project.value, ...roles).map(nameOf))].join("\n");
});
const positions = computed(() => new Map(colourOrder().map((name, position) => [name, position])));

/** The order in which authors take their colours, which a report follows too. */
export const colourOrder = () => names.value.split("\n");

/** An author's colour follows the place of their card. Anyone without a card is grey. */
export function authorColour(author: string | null, colours: Theme = theme.value): string {
  const position = author === null ? undefined : positions.value.get(author);
  return position === undefined ? colours.muted : (colours.authors[position % colours.authors.length] as string);
}

/** Among many authors two can share a colour. Where a few are shown together, the later one then borrows a free colour. */
export function coloursApart(authors: readonly string[], colours: Theme = theme.value): (author: string) => string {
  const own = authors.map((author) => authorColour(author, colours));
  const free = colours.authors.filter((colour) => !own.includes(colour));
  const given = own.map((colour, place) => (own.indexOf(colour) < place && free.shift()) || colour);
  return (author) => given[authors.indexOf(author)] ?? authorColour(author, colours);
}

/** From the second author's colour, through none, to the first's. */
export function pairColours({ first, second }: { first: string; second: string }, colours: Theme) {
  const colour = coloursApart([first, second], colours);
  return [colour(second), colours.paper, colour(first)] as const;
}
