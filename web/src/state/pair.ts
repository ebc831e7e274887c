/** The two authors that the evidence and the pull map compare. */

import { computed, signal } from "@preact/signals";
import { byName } from "../format";
import { inquiry } from "./inquiry";

export interface Pair {
  first: string;
  second: string;
}

/** It lasts from tab to tab and from text to text. Null leaves the choice to Python, which takes the nearest two. */
export const chosenPair = signal<Pair | null>(null);

export const candidates = computed(() =>
  [...new Set(inquiry.value?.study.corpus.texts.flatMap(({ author }) => author ?? []))].toSorted(byName),
);

/** The chosen pair, for as long as both are candidates. */
export const pair = computed(() => {
  const chosen = chosenPair.value;
  return chosen && [chosen.first, chosen.second].every((author) => candidates.value.includes(author)) ? chosen : null;
});
