/** The cards as the flat list of texts that a project file holds, and back. */

import type { Filing, OpenedProject, PageText } from "../generated";
import { asEntry, type Card, entriesOf, isBox, newCard, type Project, signed } from "./project";

export function filed(work: Project) {
  return work.cards.flatMap((card, place) =>
    signed(card, entriesOf(card)).map((text) => {
      const filing = { role: card.role, card: place, excluded: text.excluded, author_excluded: card.excluded };
      return { text, removed: text.removed ?? [], filing };
    }),
  );
}

/** A file that was edited by hand may give one card's number to several authors, who must stay apart. */
export function cardsFrom(texts: OpenedProject["texts"]): Card[] {
  const identity = ({ filing, text }: { filing: Filing; text: PageText }) =>
    isBox(filing.role) ? filing.role : JSON.stringify([filing.card, filing.role, filing.author_excluded, text.author]);
  return [...Map.groupBy(texts, identity).values()].map((own) => {
    const { filing, text } = own[0] as (typeof own)[number];
    const entries = own.map((one) => ({ ...asEntry(one.text), excluded: one.filing.excluded }));
    if (isBox(filing.role)) return newCard(filing.role, { texts: entries });
    const excluded = filing.author_excluded || (!text.author && filing.role !== "accounts");
    return newCard(filing.role, { name: text.author ?? (excluded ? "" : text.name), excluded, texts: entries });
  });
}
