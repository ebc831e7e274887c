/** Which card a new text goes to. */

import { byName } from "../format";
import { QUESTIONED, withTexts } from "./edits";
import { type Entry, isUnused, newAuthor, type Project, type Role } from "./project";

/** A card, or a role for the authors that the files' names suggest. */
export type Destination = { shelf: string } | { role: Role };

/** Texts go to the card that has their author's name, or to a new one. Those already there are not added again. */
export function placed(work: Project, texts: readonly Entry[], destination: Destination): Project {
  if (texts.length === 0) return work;
  if ("shelf" in destination) {
    const { shelf } = destination;
    const held = shelf === QUESTIONED ? work.questioned : work.authors.find(({ id }) => id === shelf);
    if (!held) return placed(work, texts, { role: "candidate" });
    return withTexts(work, shelf, unseen(texts, held.texts));
  }
  const authors = work.authors.filter((author) => !isUnused(author));
  const groups = [...Map.groupBy(texts, (text) => text.author ?? "Unknown")];
  for (const [name, group] of groups.sort(([one], [other]) => byName(one, other))) {
    const found = authors.findIndex((author) => author.name.trim() === name);
    const author = authors[found] ?? { ...newAuthor(name, true), role: destination.role };
    authors[found < 0 ? authors.length : found] = {
      ...author,
      texts: [...author.texts, ...unseen(group, author.texts)],
    };
  }
  return { ...work, authors };
}

function unseen(texts: readonly Entry[], held: readonly Entry[]): Entry[] {
  const sources = new Map(held.map((entry) => [entry.name, entry.source]));
  return texts
    .filter(({ name, source }) => sources.get(name) !== source)
    .map(({ id, title, name, source, removed }) => ({ id, author: null, title, name, source, removed }));
}
