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
const CHARACTERS_TO_ANSWER = 60_000;

/** What a first answer would have to import. */
const MODULES = {
  attribute: ["tasks.attribute", "present.answers", "tasks.transitions"],
  compare: ["tasks.compare"],
  check: ["tasks.check"],
  link: ["tasks.link"],
};
type Question = keyof typeof MODULES;

const importing = (...modules: string[]) => ({ task: "warmUp", request: { modules } }) as const;

/** NumPy imports its masked arrays only when a median or the like is first asked for. */
function* groundwork(question: Question) {
  yield importing(...MODULES[question].map((name) => `whowrote.${name}`), "numpy.ma");
  yield { task: "loadTables", request: {} } as const;
}

/** These are of no use to someone who pastes, so they come last. */
const FILE_MODULES = ["whowrote.browser.files", "whowrote.ingest.formats.plain"];
/** This one takes longest, so it waits until nothing has come for a while. */
const readyToDecode = () => [importing("chardet")].values();
const PAUSE_BEFORE_DECODER_MS = 1000;

let timer: number | undefined;

export function prepare(study: Study, question: Question): void {
  const { corpus, questioned, settings } = study;
  const known = [...corpus.texts, ...(corpus.comparison ?? [])];
  const texts = [...known, ...questioned];
  const length = (text: PageText) => text.source.length;
  const characters = (some: PageText[]) => some.reduce((sum, text) => sum + length(text), 0);
  function* steps(held: Map<string, string>) {
    const wanted = new Set(texts.map((text) => text.id));
    const ids = [...held.keys()].filter((id) => !wanted.has(id));
    for (const id of ids) held.delete(id);
    if (ids.length > 0) yield { task: "drop", request: { ids } } as const;
    yield* groundwork(question);
    for (const batch of batches(texts, length, CHARACTERS_A_STEP)) {
      yield { task: "count", request: { texts: batch, settings } } as const;
    }
    if (corpus.texts.length > 0) {
      const fit = question === "attribute" && characters(known) <= CHARACTERS_TO_FIT;
      yield { task: "getReady", request: { corpus, fit, settings } } as const;
      const isPasted = question === "attribute" || question === "compare";
      if (isPasted && questioned.length > 0 && characters(texts) <= CHARACTERS_TO_ANSWER) {
        yield { task: "answerAhead", request: { ...study, question } } as const;
      }
    }
    yield importing(...FILE_MODULES);
    if (texts.length === 0) timer = setTimeout(() => whenIdle(readyToDecode), PAUSE_BEFORE_DECODER_MS);
  }
  // Steps planned for the earlier texts would drop those that have come since.
  whenIdle(() => groundwork(question));
  clearTimeout(timer);
  timer = setTimeout(() => whenIdle(steps), PAUSE_MS);
}
