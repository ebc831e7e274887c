/** The user's work, as plain immutable data. */

import { computed, signal } from "@preact/signals";
import type { PageCorpus, PageText, Removal, Settings } from "../generated";

/** One text. Its `id` changes whenever its words do, and its card names its author. `removed` is its reader's notes. */
export interface Entry extends PageText {
  removed?: readonly Removal[];
}

/** The texts of one card; `draft` is what stands in its text area. */
export interface Shelf {
  texts: readonly Entry[];
  draft: Entry;
}

export type Role = "candidate" | "comparison" | "excluded";

/** `guessed` marks a name taken from files, which the user has not yet checked. */
export interface Author extends Shelf {
  id: string;
  name: string;
  role: Role;
  guessed: boolean;
}

/** `example` is the name of the example that it began as. */
export interface Project {
  authors: readonly Author[];
  questioned: Shelf;
  settings: Partial<Settings>;
  example: string | null;
}

/** What Python is asked about: no blank cards, and nobody who was left out. */
export interface Study {
  corpus: Required<PageCorpus>;
  questioned: readonly PageText[];
  settings: Partial<Settings>;
}

const visit = crypto.getRandomValues(new Uint32Array(2)).join("-");
let issued = 0;
export const newId = () => `${visit}-${issued++}`;

export function typedEntry(source = "", title = ""): Entry {
  return { id: newId(), author: null, title, name: title, source };
}

export function newAuthor(name = "", guessed = false): Author {
  return { id: newId(), name, role: "candidate", guessed, texts: [], draft: typedEntry() };
}

export function blankProject(): Project {
  const questioned = { texts: [], draft: typedEntry() };
  return { authors: [newAuthor(), newAuthor()], questioned, settings: {}, example: null };
}

export const isBlank = (entry: Entry) => !/\S/.test(entry.source);

function titleForDraft(shelf: Shelf): string {
  const taken = new Set(shelf.texts.map((entry) => entry.title));
  const stem = "role" in shelf ? "Pasted text" : "Questioned text";
  let title = stem;
  for (let number = 2; taken.has(title); number++) title = `${stem} ${number}`;
  return title;
}

export function entriesOf(shelf: Shelf): readonly Entry[] {
  if (isBlank(shelf.draft)) return shelf.texts;
  const title = titleForDraft(shelf);
  return [...shelf.texts, { ...shelf.draft, title, name: title }];
}

/** An author without a name goes by the one that their card suggests. */
export function nameOf(author: Author, position: number): string {
  return author.name.normalize("NFC").trim().replace(/\s+/g, " ") || `Author ${position + 1}`;
}

export const allEntries = (work: Project) => [...work.authors, work.questioned].flatMap(entriesOf);

export const isUnused = (author: Author) => author.name.trim() === "" && entriesOf(author).length === 0;

export const isEmpty = (work: Project) => work.authors.every(isUnused) && entriesOf(work.questioned).length === 0;

export const project = signal(blankProject());

export function textsOf({ authors }: Project, role: Role): PageText[] {
  return authors.flatMap((author, position) => {
    const name = nameOf(author, position);
    return author.role === role ? entriesOf(author).map((entry) => ({ ...entry, author: name })) : [];
  });
}

export const study = computed((): Study => {
  const work = project.value;
  return {
    corpus: { texts: textsOf(work, "candidate"), comparison: textsOf(work, "comparison") },
    questioned: entriesOf(work.questioned),
    settings: work.settings,
  };
});

/** Past this many characters, work that nobody asked for would keep Python from what they do ask for. */
const LARGE_STUDY = 2_000_000;

export const isLarge = computed(
  () => allEntries(project.value).reduce((sum, { source }) => sum + source.length, 0) > LARGE_STUDY,
);

/** Equal for two studies that must give the same results. */
export const studyKey = computed(() => {
  const { corpus, questioned, settings } = study.value;
  const labels = (texts: readonly PageText[]) => texts.map(({ id, author, title }) => [id, author, title]);
  return JSON.stringify([labels(corpus.texts), labels(corpus.comparison), labels(questioned), settings]);
});

export function changeSettings(changes: Partial<Settings>): void {
  project.value = { ...project.value, settings: { ...project.value.settings, ...changes } };
}
