/** Word counts for the cards. Python does the counting, when it has nothing better to do. */

import { computed, effect, signal } from "@preact/signals";
import { call } from "../client";
import { batches } from "../client/batches";
import type { PageText } from "../generated";
import { allEntries, project, wordingOf } from "./project";

const PAUSE_MS = 200;
const CHARACTERS_A_CALL = 300_000;

const counts = signal<ReadonlyMap<string, number>>(new Map());
const preset = computed(() => project.value.settings.preset ?? null);
const keyOf = (text: PageText) => `${preset.value} ${wordingOf(text)}`;

/** Undefined until all have been counted. */
export function wordsIn(entries: readonly PageText[]): number | undefined {
  let total = 0;
  for (const entry of entries) {
    const words = counts.value.get(keyOf(entry));
    if (words === undefined) return undefined;
    total += words;
  }
  return total;
}

export function noteWords(texts: readonly (PageText & { words: number })[]): void {
  counts.value = new Map([...counts.peek(), ...texts.map((text) => [keyOf(text), text.words] as const)]);
}

export function keepCounting(): void {
  effect(() => {
    const { settings } = project.value;
    const uncounted = allEntries(project.value).filter((entry) => !counts.peek().has(keyOf(entry)));
    let isWanted = true;
    const timer = setTimeout(async () => {
      for (const texts of batches(uncounted, (entry) => entry.source.length, CHARACTERS_A_CALL)) {
        // Whatever stops the count is reported when the user asks a question.
        const words = await call("count", { texts, settings }, { quiet: true }).catch(() => []);
        if (!isWanted) return;
        noteWords(words.map((count, place) => ({ ...(texts[place] as PageText), words: count })));
      }
    }, PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  });
}
