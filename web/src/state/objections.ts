/** What is wrong with the cards themselves. All that is wrong with the texts is for Python to say. */

import { boxOf, type Card, cardsOf, entriesInUse, entriesOf, isBox, nameOf, type Project, rolesOf } from "./project";

export interface Objection {
  message: string;
  /** Cards that could be merged to mend it. */
  namesakes?: readonly Card[];
}

function muddle(cards: readonly Card[]): Objection | null {
  const empty = cards.find((card) => !card.excluded && card.name.trim() && entriesOf(card).length === 0);
  if (empty) return { message: `The card for ${nameOf(empty)} has no text. Paste or add some, or remove the card.` };

  const filled = cards.filter((card) => entriesInUse(card).length > 0);
  const groups = [...Map.groupBy(filled, (card) => nameOf(card).toLowerCase()).values()];
  const namesakes = groups.find((same) => same.length > 1);
  if (!namesakes?.[0]) return null;
  const message = `More than one card has the name ${nameOf(namesakes[0])}. Rename one, or merge them if they are one author.`;
  return { message, namesakes };
}

export function objection(work: Project, needs: { questioned: boolean; known: boolean }): Objection | null {
  if (work.question !== "attribute") {
    const lists = rolesOf(work.question).filter((role) => !isBox(role));
    return lists.map((role) => muddle(cardsOf(work, role))).find(Boolean) ?? null;
  }
  const muddled = muddle(cardsOf(work, "known", "comparison"));
  if (muddled) return muddled;
  if (needs.known && !cardsOf(work, "known").some((card) => entriesInUse(card).length > 0)) {
    return { message: "There are no known authors to compare with. Paste or add texts by at least one candidate." };
  }
  const questioned = boxOf(work, "questioned");
  if (!needs.questioned || entriesInUse(questioned).length > 0) return null;
  return entriesOf(questioned).length > 0
    ? { message: "Every questioned text is left out. Tick the one whose author you want to find." }
    : { message: "The questioned text is empty. Paste or add the text whose author you want to find." };
}
