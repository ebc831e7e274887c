/** Colours as plain values, since a downloaded chart has no style sheet. */

import { computed, signal } from "@preact/signals";
import { cardsOf, isBox, nameOf, project, ROLES_OF } from "../state/project";

export interface Theme {
  paper: string;
  ink: string;
  muted: string;
  rule: string;
  accent: string;
  /** For what was never seen. */
  absent: string;
  /** From least to most. */
  ramp: readonly string[];
  /** Blue, red and yellow come first, since they stay apart with colour blindness. A name or a shape goes with each. */
  authors: readonly string[];
}

export const LIGHT: Theme = {
  paper: "#ffffff",
  ink: "#22211e",
  muted: "#625f58",
  rule: "#e0dcd3",
  accent: "#175e5a",
  absent: "#e6e6e6",
  ramp: ["#fbf9e9", "#b5dcc3", "#53a8a0", "#1b6570", "#0c2a3d"],
  authors: [
    "#1f63ad",
    "#c4475f",
    "#d69500",
    "#3fb0d9",
    "#117733",
    "#8a5fc7",
    "#e0702a",
    "#7d7d20",
    "#882255",
    "#2a9d8f",
  ],
};

const DARK: Theme = {
  paper: "#1e1f1f",
  ink: "#e9e6df",
  muted: "#aaa69d",
  rule: "#393a39",
  accent: "#7cc7bd",
  absent: "#363737",
  ramp: ["#0f2733", "#17525e", "#3a948f", "#97d1b4", "#f6f6d6"],
  authors: [
    "#5596e6",
    "#ea7288",
    "#e8b93e",
    "#8fd8f2",
    "#4cb371",
    "#b195ee",
    "#f59552",
    "#b5b548",
    "#d981c4",
    "#4fc7b8",
  ],
};

const darkness = matchMedia("(prefers-color-scheme: dark)");
export const theme = signal(darkness.matches ? DARK : LIGHT);
darkness.addEventListener("change", () => {
  theme.value = darkness.matches ? DARK : LIGHT;
});

// A string, so that typing in a text area does not recolour anything.
const names = computed(() => {
  const roles = ROLES_OF[project.value.question].filter((role) => !isBox(role));
  return [...new Set(cardsOf(project.value, ...roles).map(nameOf))].join("\n");
});
const positions = computed(() => new Map(names.value.split("\n").map((name, position) => [name, position])));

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
