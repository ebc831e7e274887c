/** Colours as plain values, since a downloaded chart has no style sheet. */

import { computed, signal } from "@preact/signals";
import { nameOf, project } from "../state/project";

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
  /** The first six follow Okabe and Ito's colour-blind-safe set. */
  authors: readonly string[];
}

export const LIGHT: Theme = {
  paper: "#ffffff",
  ink: "#22211e",
  muted: "#625f58",
  rule: "#e0dcd3",
  accent: "#175e5a",
  absent: "#d9d9d9",
  ramp: ["#fbf9e9", "#b5dcc3", "#53a8a0", "#1b6570", "#0c2a3d"],
  authors: [
    "#0072b2",
    "#d55e00",
    "#009e73",
    "#c4669d",
    "#c98a00",
    "#3fa2db",
    "#882255",
    "#7d7d20",
    "#6f5bc4",
    "#8a5a3c",
  ],
};

const DARK: Theme = {
  paper: "#1e1f1f",
  ink: "#e9e6df",
  muted: "#aaa69d",
  rule: "#393a39",
  accent: "#7cc7bd",
  absent: "#4a4a4a",
  ramp: ["#10222b", "#17525e", "#3a948f", "#97d1b4", "#f6f6d6"],
  authors: [
    "#4a9fe0",
    "#f08438",
    "#2fbf94",
    "#dd8fbc",
    "#e6b23a",
    "#9ad4f5",
    "#d4587f",
    "#b5b548",
    "#a392ee",
    "#bf9170",
  ],
};

const darkness = matchMedia("(prefers-color-scheme: dark)");
export const theme = signal(darkness.matches ? DARK : LIGHT);
darkness.addEventListener("change", () => {
  theme.value = darkness.matches ? DARK : LIGHT;
});

// A string, so that typing in a text area does not recolour anything.
const names = computed(() => project.value.authors.map(nameOf).join("\n"));
const positions = computed(() => new Map(names.value.split("\n").map((name, position) => [name, position])));

/** An author's colour follows the place of their card. Anyone without a card is grey. */
export function authorColour(author: string | null, colours: Theme = theme.value): string {
  const position = author === null ? undefined : positions.value.get(author);
  return position === undefined ? colours.muted : (colours.authors[position % colours.authors.length] as string);
}

/** From the second author's colour, through none, to the first's. With many authors, two can have the same colour. */
export function pairColours(pair: { first: string; second: string }, colours: Theme): [string, string, string] {
  const [first, second] = [authorColour(pair.first, colours), authorColour(pair.second, colours)];
  return [second === first ? colours.ink : second, colours.paper, first];
}
