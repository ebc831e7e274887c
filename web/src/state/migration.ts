/** Work stored by earlier releases, brought to the present form. */

import type { PageText, Settings } from "../generated";
import { blankProject, type Card, type Entry, isBox, newCard, type Project } from "./project";

interface ShelfV1 {
  texts: Omit<PageText, "omissions">[];
  draft: Omit<PageText, "omissions">;
}

interface ProjectV1 {
  authors: (ShelfV1 & { id: string; name: string; role: "candidate" | "comparison" | "excluded"; guessed: boolean })[];
  questioned: ShelfV1;
  settings: Partial<Settings>;
  example: string | null;
}

export type StoredProject = Project | ProjectV1;

export function migrated(stored: StoredProject): Project {
  if ("cards" in stored) return stored;
  const entry = (text: ShelfV1["draft"]): Entry => ({ ...text, key: text.id, excluded: false, omissions: [] });
  const contents = ({ texts, draft }: ShelfV1) => ({ texts: texts.map(entry), draft: entry(draft) });
  const authors = stored.authors.map(({ id, name, role, guessed, ...shelf }, position): Card => {
    const fields = { id, name, guessed, standIn: `Author ${position + 1}`, excluded: role === "excluded" };
    return newCard(role === "comparison" ? role : "known", { ...fields, ...contents(shelf) });
  });
  const blank = blankProject();
  const boxes = blank.cards
    .filter((card) => isBox(card.role))
    .map((box) => (box.role === "questioned" ? { ...box, ...contents(stored.questioned) } : box));
  return { ...blank, cards: [...authors, ...boxes], settings: stored.settings, example: stored.example };
}
