/** What is wrong with the cards themselves. All that is wrong with the texts is for Python to say. */

import { type Author, entriesOf, nameOf, type Project } from "./project";

export interface Objection {
  message: string;
  /** Cards that could be merged to mend it. */
  namesakes?: readonly Author[];
}

export function objection(work: Project, needs: { questioned: boolean; known: boolean }): Objection | null {
  const cards = work.authors
    .map((author, position) => ({ author, name: nameOf(author, position), isFilled: entriesOf(author).length > 0 }))
    .filter(({ author }) => author.role !== "excluded");
  const filled = cards.filter((card) => card.isFilled);

  const empty = cards.find((card) => !card.isFilled && card.author.name.trim());
  if (empty) return { message: `The card for ${empty.name} has no text. Paste or add some, or remove the card.` };

  const namesakes = [...Map.groupBy(filled, (card) => card.name.toLowerCase()).values()].find(
    (same) => same.length > 1,
  );
  if (namesakes) {
    return {
      message: `More than one card has the name ${namesakes[0]?.name}. Rename one, or merge them if they are one author.`,
      namesakes: namesakes.map((card) => card.author),
    };
  }
  if (needs.known && !filled.some((card) => card.author.role === "candidate")) {
    return { message: "There are no known authors to compare with. Paste or add texts by at least one candidate." };
  }
  if (needs.questioned && entriesOf(work.questioned).length === 0) {
    return { message: "The questioned text is empty. Paste or add the text whose author you want to find." };
  }
  return null;
}
