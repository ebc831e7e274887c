/** Uses the time before the click. */

import type { PageCorpus, PageText, Settings } from "../generated";
import { batches } from "./batches";
import { whenIdle } from "./queue";

interface Study {
  corpus: PageCorpus;
  questioned: readonly PageText[];
  settings: Partial<Settings>;
}

const PAUSE_MS = 150;
const CHARACTERS_A_STEP = 500_000;
/** A step cannot be interrupted, so only a corpus that is fitted in a moment is fitted ahead. */
const CHARACTERS_TO_FIT = 200_000;

const FIRST_ANSWER = [
  "whowrote.tasks.attribute",
  "whowrote.present.answers",
  "whowrote.tasks.transitions",
  "whowrote.tasks.opinions",
];
/** This takes longest, and is of no use to someone who pastes, so it waits until nothing has come for a while. */
const readyForFiles = () => [{ task: "warmUp", request: { module: "chardet" } } as const].values();
const PAUSE_BEFORE_FILES_MS = 1000;

let timer: number | undefined;

/** `fits` says whether the question is one whose model can be fitted ahead. Its files are fetched in any case. */
export function prepare({ corpus, questioned, settings }: Study, fits: boolean): void {
  const known = [...corpus.texts, ...(corpus.comparison ?? [])];
  const texts = [...known, ...questioned];
  const length = (text: PageText) => text.source.length;
  function* steps(held: Map<string, string>) {
    const wanted = new Set(texts.map((text) => text.id));
    const ids = [...held.keys()].filter((id) => !wanted.has(id));
    for (const id of ids) held.delete(id);
    if (ids.length > 0) yield { task: "drop", request: { ids } } as const;
    for (const module of FIRST_ANSWER) yield { task: "warmUp", request: { module } } as const;
    for (const batch of batches(texts, length, CHARACTERS_A_STEP)) {
      yield { task: "count", request: { texts: batch, settings } } as const;
    }
    if (corpus.texts.length > 0) {
      const fit = fits && known.reduce((sum, text) => sum + length(text), 0) <= CHARACTERS_TO_FIT;
      yield { task: "getReady", request: { corpus, fit, settings } } as const;
    }
    if (texts.length === 0) timer = setTimeout(() => whenIdle(readyForFiles), PAUSE_BEFORE_FILES_MS);
  }
  // Steps planned for the earlier texts would drop those that have come since.
  whenIdle(() => [].values());
  clearTimeout(timer);
  timer = setTimeout(() => whenIdle(steps), PAUSE_MS);
}
