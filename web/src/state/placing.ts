/** Which card a new text goes to. */

import { byName } from "../format";
import {
  type Card,
  type Entry,
  isBox,
  isUnused,
  listedWith,
  nameOf,
  newCard,
  type Project,
  type Role,
} from "./project";

/** A card's id, or a role for the authors that the files' names suggest. */
export type Destination = { card: string; role: Role } | { role: Role };

export const NO_AUTHOR = "No author";

export function withCard(work: Project, id: string, change: (card: Card) => Partial<Card>): Project {
  return { ...work, cards: work.cards.map((card) => (card.id === id ? { ...card, ...change(card) } : card)) };
}

export const withTexts = (work: Project, id: string, added: readonly Entry[]) =>
  withCard(work, id, ({ texts }) => ({ texts: [...texts, ...added] }));

/** Texts already on their card are not added again. */
export function placed(work: Project, texts: readonly Entry[], destination: Destination): Project {
  const { role } = destination;
  const id = "card" in destination ? destination.card : role;
  const card = work.cards.find((one) => one.id === id);
  const nameTheirAuthors = texts.filter((text) => text.author).length > 1;
  if (card && (isBox(role) || !isUnused(card) || !nameTheirAuthors))
    return withTexts(work, id, unseen(texts, card.texts));
  return withCards(work, cardsFor(texts, role));
}

const standAlone: Partial<Record<Role, (text: Entry) => string>> = {
  accounts: ({ name }) => name,
  submitted: ({ title }) => title,
};

/** A text with no author is nobody's candidate, so it is left out until it has one. An account or a submission
 * stands alone under its file's name. */
function cardsFor(texts: readonly Entry[], role: Role): Card[] {
  const groups = [...Map.groupBy(texts, (text) => text.author ?? standAlone[role]?.(text) ?? "")];
  return groups
    .sort(([one], [other]) => byName(one, other))
    .map(([name, texts]) =>
      newCard(role, name ? { name, texts, guessed: true } : { standIn: NO_AUTHOR, texts, excluded: true }),
    );
}

/**
 * A new card joins one of the same role and name, and otherwise takes the place of the blank ones.
 * A left-out card never joins one in use, and one in use joins a left-out card only if there is no other.
 */
export function withCards(work: Project, added: readonly Card[]): Project {
  const filled = new Set(added.flatMap((card) => listedWith(card.role)));
  const cards = work.cards.filter((card) => isBox(card.role) || !filled.has(card.role) || !isUnused(card));
  const label = (card: Card, excluded: boolean) => JSON.stringify([card.role, nameOf(card), excluded]);
  const places = new Map(cards.map((card, place) => [label(card, card.excluded), place]));
  for (const card of added) {
    const place = places.get(label(card, card.excluded)) ?? places.get(label(card, true)) ?? cards.length;
    const held = cards[place];
    cards[place] = held ? { ...held, texts: [...held.texts, ...unseen(card.texts, held.texts)] } : card;
  }
  return { ...work, cards };
}

export function unseen(texts: readonly Entry[], held: readonly Entry[]): Entry[] {
  const namesakes = Map.groupBy(held, (entry) => entry.name);
  return texts.filter((text) => !namesakes.get(text.name)?.some((entry) => entry.source === text.source));
}
