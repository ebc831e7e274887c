/** Changes to the cards, their texts and the settings. Whatever could lose something can be undone. */

import { counted } from "../format";
import { type AsideKind, DEFAULT_SETTINGS, type Omission, type Settings } from "../generated";
import { NO_AUTHOR, withCard, withTexts } from "./placing";
import {
  boxOf,
  type Card,
  cardsOf,
  type Entry,
  entriesOf,
  isBlank,
  listedWith,
  nameOf,
  newCard,
  newId,
  nounFor,
  type Project,
  project,
  type Role,
  typedEntry,
} from "./project";
import { undoably } from "./undo";

const idsOf = (cards: readonly Card[]) => new Set(cards.map((card) => card.id));

function withoutCards(work: Project, cards: readonly Card[]): Project {
  const ids = idsOf(cards);
  return { ...work, cards: work.cards.filter((card) => !ids.has(card.id)) };
}

export function withoutTexts(work: Project, keys: ReadonlySet<string>): Project {
  const isGone = ({ key }: Entry) => keys.has(key);
  const cards = work.cards.map((card) =>
    card.texts.some(isGone) ? { ...card, texts: card.texts.filter((entry) => !isGone(entry)) } : card,
  );
  return { ...work, cards };
}

/** Change the texts that have these keys, listed or still in a text area. */
export function withEntries(
  work: Project,
  keys: ReadonlySet<string>,
  change: (entry: Entry) => Partial<Entry>,
): Project {
  const isMeant = ({ key }: Entry) => keys.has(key);
  const changed = (entry: Entry) => (isMeant(entry) ? { ...entry, ...change(entry) } : entry);
  const cards = work.cards.map((card) =>
    isMeant(card.draft) || card.texts.some(isMeant)
      ? { ...card, texts: card.texts.map(changed), draft: changed(card.draft) }
      : card,
  );
  return { ...work, cards };
}

export function changeCards(cards: readonly Card[], changes: Partial<Card>): void {
  const ids = idsOf(cards);
  const changed = project.value.cards.map((card) => (ids.has(card.id) ? { ...card, ...changes } : card));
  project.value = { ...project.value, cards: changed };
}

/** Texts that were left out for want of an author come into use once they have one. */
export function nameCard(card: Card, name: string): void {
  const wasWaiting = card.standIn === NO_AUTHOR && card.name === "";
  changeCards([card], wasWaiting ? { name, excluded: false, standIn: newCard(card.role).standIn } : { name });
}

export function addCard(role: Role): void {
  const names = new Set(cardsOf(project.value, ...listedWith(role)).map(nameOf));
  let number = names.size + 1;
  while (names.has(`${nounFor(role)} ${number}`)) number++;
  const card = newCard(role, { standIn: `${nounFor(role)} ${number}` });
  project.value = { ...project.value, cards: [...project.value.cards, card] };
}

/** An emptied text area starts afresh, so that the next text does not inherit the switches of the last. */
export function typeDraft(id: string, source: string): void {
  project.value = withCard(project.value, id, ({ draft }) => ({
    draft: isBlank(draft) ? typedEntry(source) : { ...draft, id: newId(), source },
  }));
}

/** List the text area's text among the card's, to make room for another. */
export function fileDraft(id: string): void {
  project.value = withCard(project.value, id, (card) => ({ texts: entriesOf(card), draft: typedEntry() }));
}

export function removeText(entry: Entry): void {
  undoably(`Removed “${entry.title}”.`, withoutTexts(project.value, new Set([entry.key])));
}

export function removeTexts({ texts }: Card): void {
  const keys = new Set(texts.map(({ key }) => key));
  undoably(`Removed ${counted(texts.length, "text")}.`, withoutTexts(project.value, keys));
}

export const withTextMoved = (work: Project, entry: Entry, to: string) =>
  withTexts(withoutTexts(work, new Set([entry.key])), to, [entry]);

export function setTextExcluded({ key }: Entry, excluded: boolean): void {
  project.value = withEntries(project.value, new Set([key]), () => ({ excluded }));
}

const otherThan = (kind: AsideKind, { omissions }: Entry) => omissions.filter((omission) => omission.kind !== kind);

/** Switch on an omission for each of the texts whose keys are given. */
export function withOmissions(work: Project, byKey: ReadonlyMap<string, Omission>): Project {
  return withEntries(work, new Set(byKey.keys()), (entry) => {
    const omission = byKey.get(entry.key) as Omission;
    return { omissions: [...otherThan(omission.kind, entry), omission] };
  });
}

export const withoutOmissions = (work: Project, entries: readonly Entry[], kind: AsideKind) =>
  withEntries(work, new Set(entries.map(({ key }) => key)), (entry) => ({ omissions: otherThan(kind, entry) }));

function spoken(cards: readonly Card[]): string {
  const [first] = cards;
  return first && cards.length === 1
    ? nameOf(first)
    : counted(cards.length, nounFor(first?.role ?? "known").toLowerCase());
}

export function removeCards(cards: readonly Card[]): void {
  undoably(`Removed ${spoken(cards)}.`, withoutCards(project.value, cards));
}

/** The first that is in use takes the name, and all their texts. What was left out stays so, text by text. */
export function mergeCards(cards: readonly Card[], name: string): void {
  const inUse = cards.filter((card) => !card.excluded);
  const heir = inUse.find((card) => card.role !== "comparison") ?? inUse[0] ?? cards[0];
  if (!heir) return;
  const others = cards.filter((card) => card !== heir);
  const texts = others.flatMap((card) =>
    entriesOf(card).map((entry) => (card.excluded && !heir.excluded ? { ...entry, excluded: true } : entry)),
  );
  const work = withTexts(withoutCards(project.value, others), heir.id, texts);
  undoably(
    others.length > 0 ? `Merged ${spoken(cards)} as ${name}.` : `Renamed ${spoken(cards)} to ${name}.`,
    withCard(work, heir.id, () => ({ name, guessed: false })),
  );
}

/** Give the cards of a role new names, by their present ones. */
export function renameCards(role: Role, names: ReadonlyMap<string, string>): void {
  const cards = project.value.cards.map((card) => {
    const name = card.role === role && names.get(nameOf(card));
    return name ? { ...card, name, guessed: false } : card;
  });
  undoably(`Renamed ${counted(names.size, nounFor(role).toLowerCase())}.`, { ...project.value, cards });
}

export function questionCards(cards: readonly Card[]): void {
  const texts = cards.flatMap(entriesOf);
  const work = withTexts(withoutCards(project.value, cards), boxOf(project.value, "questioned").id, texts);
  undoably(`Moved ${counted(texts.length, "text")} to the questioned side.`, work);
}

/** A preset brings its own method, and gives the earlier one back when it is switched off. */
export function choosePreset(preset: Settings["preset"]): void {
  const { settings, ownMethod } = project.value;
  project.value = {
    ...project.value,
    settings: {
      ...settings,
      preset,
      stylo_language: null,
      method: preset ? "delta" : (ownMethod ?? DEFAULT_SETTINGS.method),
    },
    ownMethod: preset ? (settings.method ?? null) : null,
  };
}

export function resetSettings(): void {
  undoably("Reset all settings.", { ...project.value, settings: {}, ownMethod: null });
}
