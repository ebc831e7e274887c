/** The user's work, as plain immutable data. */

import { computed, signal } from "@preact/signals";
import type { Filing, OpenedProject, PageCorpus, PageText, Removal, Settings } from "../generated";

export type Question = OpenedProject["question"];

/** The part that a card's texts play, in one of the four questions. */
export type Role = Filing["role"];

/**
 * One text. Its `key` lasts for good, while its `id` changes whenever its `source` does. Its card names its author.
 * `excluded` and `omissions` are switches, which leave the source as it is. `removed` is its reader's notes.
 */
export interface Entry extends PageText {
  key: string;
  excluded: boolean;
  removed?: readonly Removal[];
}

/**
 * One author's texts, or those in a box. `draft` is what stands in its text area.
 * `standIn` serves until it has a name. `guessed` marks a name taken from files, which the user has not yet checked.
 */
export interface Card {
  id: string;
  role: Role;
  name: string;
  standIn: string;
  guessed: boolean;
  excluded: boolean;
  texts: readonly Entry[];
  draft: Entry;
}

/** `example` is the name of the example that it began as. `ownMethod` is the method that a preset has displaced. */
export interface Project {
  question: Question;
  cards: readonly Card[];
  settings: Partial<Settings>;
  ownMethod: string | null;
  example: string | null;
}

/** What Python is asked about: no blank cards, and nothing that was left out. */
export interface Study {
  corpus: Record<keyof PageCorpus, readonly Entry[]>;
  questioned: readonly Entry[];
  settings: Partial<Settings>;
}

/** Roles whose texts have no known author. Each has one card, a box, whose id is the role. */
const BOXES = { questioned: "Questioned text", first: "First text", second: "Second text" } as const;
export type Box = keyof typeof BOXES;
export const isBox = (role: string): role is Box => role in BOXES;

/** Every question is put to Python as a study. These roles make its parts. */
const STUDIES: Record<Question, { texts: Role; comparison?: Role; questioned?: Role }> = {
  attribute: { texts: "known", comparison: "comparison", questioned: "questioned" },
  compare: { texts: "first", comparison: "cohort", questioned: "second" },
  check: { texts: "earlier", questioned: "submitted" },
  link: { texts: "accounts" },
};

export const rolesOf = (question: Question): readonly Role[] => Object.values(STUDIES[question]);

const NOUNS: Partial<Record<Role, string>> = { earlier: "Student", submitted: "Student", accounts: "Account" };
export const nounFor = (role: Role) => NOUNS[role] ?? "Author";

const visit = crypto.getRandomValues(new Uint32Array(2)).join("-");
let issued = 0;
export const newId = () => `${visit}-${issued++}`;

export const asEntry = (text: PageText): Entry => ({ ...text, key: newId(), excluded: false });

export const typedEntry = (source = "") =>
  asEntry({ id: newId(), author: null, title: "", name: "", source, omissions: [] });

export function newCard(role: Role, fields: Partial<Card> = {}): Card {
  const standIn = isBox(role) ? BOXES[role] : `Unnamed ${nounFor(role).toLowerCase()}`;
  const id = isBox(role) ? role : newId();
  return { id, role, name: "", standIn, guessed: false, excluded: false, texts: [], draft: typedEntry(), ...fields };
}

export function blankProject(question: Question = "attribute"): Project {
  const authors = ["Author 1", "Author 2"].map((standIn) => newCard("known", { standIn }));
  const boxes = (Object.keys(BOXES) as Box[]).map((role) => newCard(role));
  return { question, cards: [...authors, ...boxes], settings: {}, ownMethod: null, example: null };
}

export const cardsOf = (work: Project, ...roles: readonly Role[]) =>
  work.cards.filter((card) => roles.includes(card.role));

/** Candidates and reference authors stand in one list, and a card can change from one to the other. */
export const listedWith = (role: Role): readonly Role[] =>
  role === "known" || role === "comparison" ? ["known", "comparison"] : [role];

export const boxOf = (work: Project, role: Box) => work.cards.find((card) => card.id === role) as Card;

export const isBlank = (entry: Entry) => !/\S/.test(entry.source);

function titleForDraft(card: Card): string {
  const taken = new Set(card.texts.map((entry) => entry.title));
  const stem = isBox(card.role) ? card.standIn : "Pasted text";
  let title = stem;
  for (let number = 2; taken.has(title); number++) title = `${stem} ${number}`;
  return title;
}

export function entriesOf(card: Card): readonly Entry[] {
  if (isBlank(card.draft)) return card.texts;
  const title = titleForDraft(card);
  return [...card.texts, { ...card.draft, title, name: title }];
}

export const entriesInUse = (card: Card) => (card.excluded ? [] : entriesOf(card).filter((entry) => !entry.excluded));

export const nameOf = (card: Card) => card.name.normalize("NFC").trim().replace(/\s+/g, " ") || card.standIn;

export const allEntries = (work: Project) => work.cards.flatMap(entriesOf);

export const isUnused = (card: Card) => card.name.trim() === "" && entriesOf(card).length === 0;

export const isEmpty = (work: Project) => work.cards.every(isUnused);

export const project = signal(blankProject());

/** The entries under their card's name. Those in a box keep whatever author their file gave. */
export function signed(card: Card, entries: readonly Entry[]): readonly Entry[] {
  const author = nameOf(card);
  return isBox(card.role) ? entries : entries.map((entry) => ({ ...entry, author }));
}

export const textsOf = (work: Project, role?: Role) =>
  work.cards.flatMap((card) => (card.role === role ? signed(card, entriesInUse(card)) : []));

/** The chosen question's. */
export const study = computed((): Study => {
  const work = project.value;
  const { texts, comparison, questioned } = STUDIES[work.question];
  return {
    corpus: { texts: textsOf(work, texts), comparison: textsOf(work, comparison) },
    questioned: textsOf(work, questioned),
    settings: work.settings,
  };
});

const partsOf = ({ corpus, questioned }: Study) => [corpus.texts, corpus.comparison, questioned];

export const textsInUse = computed(() => partsOf(study.value).flat());

/** Past this many characters, work that nobody asked for would keep Python from what they do ask for. */
const LARGE_STUDY = 2_000_000;

export const isLarge = computed(
  () => textsInUse.value.reduce((sum, { source }) => sum + source.length, 0) > LARGE_STUDY,
);

/** Equal for two texts that give Python the same words. */
export const wordingOf = ({ id, omissions }: PageText) => (omissions.length ? id + JSON.stringify(omissions) : id);

/** Equal for two studies that must give the same results. */
export const studyKey = computed(() => {
  const labels = (texts: readonly Entry[]) => texts.map((text) => [wordingOf(text), text.author, text.title]);
  return JSON.stringify([partsOf(study.value).map(labels), study.value.settings]);
});

export function changeSettings(changes: Partial<Settings>): void {
  project.value = { ...project.value, settings: { ...project.value.settings, ...changes } };
}
