/** The user's work, as plain immutable data. */

import { computed, signal } from "@preact/signals";
import type { Removal, Settings } from "../types";

/** One text. Its `id` changes whenever its words do. `text` is null until `source` has been cleaned up. */
export interface Entry {
  id: string;
  title: string;
  name: string;
  source: string;
  text: string | null;
  removed: readonly Removal[];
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

export interface Project {
  authors: readonly Author[];
  questioned: Shelf;
  settings: Partial<Settings>;
  example: string | null;
}

export type Sent = Entry & { author: string | null };

/** What Python is asked about: no blank cards, and nobody who was left out. */
export interface Study {
  known: Sent[];
  comparison: Sent[];
  questioned: Sent[];
  settings: Partial<Settings>;
}

const visit = crypto.getRandomValues(new Uint32Array(2)).join("-");
let issued = 0;
export const newId = () => `${visit}-${issued++}`;

export function typedEntry(source = "", title = ""): Entry {
  return { id: newId(), title, name: title, source, text: null, removed: [] };
}

export function newAuthor(name = "", guessed = false): Author {
  return { id: newId(), name, role: "candidate", guessed, texts: [], draft: typedEntry() };
}

export function blankProject(): Project {
  const questioned = { texts: [], draft: typedEntry() };
  return { authors: [newAuthor(), newAuthor()], questioned, settings: {}, example: null };
}

export const isBlank = (entry: Entry) => !/\S/.test(entry.source);

export function titleForDraft(shelf: Shelf): string {
  const taken = new Set(shelf.texts.map((entry) => entry.title));
  let title = "Pasted text";
  for (let number = 2; taken.has(title); number++) title = `Pasted text ${number}`;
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

export function hasTexts(work: Project): boolean {
  return [work.questioned, ...work.authors].some((shelf) => entriesOf(shelf).length > 0);
}

export const project = signal(blankProject());

/** The user's own work, while an example is open. */
export const parked = signal<Project | null>(null);

export const ownProject = computed(() => parked.value ?? project.value);

export const study = computed((): Study => {
  const { authors, questioned, settings } = project.value;
  const textsOf = (role: Role) =>
    authors.flatMap((author, position) => {
      const name = nameOf(author, position);
      return author.role === role ? entriesOf(author).map((entry) => ({ ...entry, author: name })) : [];
    });
  return {
    known: textsOf("candidate"),
    comparison: textsOf("comparison"),
    questioned: entriesOf(questioned).map((entry) => ({ ...entry, author: null })),
    settings,
  };
});

/** Equal for two studies that must give the same results. */
export const studyKey = computed(() => {
  const { known, comparison, questioned, settings } = study.value;
  const labels = (texts: Sent[]) => texts.map(({ id, author, title }) => [id, author, title]);
  return JSON.stringify([labels(known), labels(comparison), labels(questioned), settings]);
});

export function changeSettings(changes: Partial<Settings>): void {
  project.value = { ...project.value, settings: { ...project.value.settings, ...changes } };
}
