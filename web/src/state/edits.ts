/** Changes to the texts and authors. Whatever could lose something can be undone. */

import { batch } from "@preact/signals";
import { counted } from "../format";
import { notify } from "./notices";
import {
  type Author,
  type Entry,
  entriesOf,
  newAuthor,
  newId,
  type Project,
  project,
  type Role,
  type Shelf,
  typedEntry,
} from "./project";

/** Stands for the questioned texts' shelf, where an author's id stands for theirs. */
export const QUESTIONED = "questioned";

export function withShelf(work: Project, id: string, change: (shelf: Shelf) => Partial<Author>): Project {
  if (id === QUESTIONED) return { ...work, questioned: { ...work.questioned, ...change(work.questioned) } };
  const authors = work.authors.map((author) => (author.id === id ? { ...author, ...change(author) } : author));
  return { ...work, authors };
}

export const withTexts = (work: Project, id: string, added: readonly Entry[]) =>
  withShelf(work, id, ({ texts }) => ({ texts: [...texts, ...added] }));

const withoutAuthors = (work: Project, ids: ReadonlySet<string>): Project => ({
  ...work,
  authors: work.authors.filter((author) => !ids.has(author.id)),
});

const withoutText = (work: Project, shelf: string, entry: Entry) =>
  withShelf(work, shelf, ({ texts }) => ({ texts: texts.filter(({ id }) => id !== entry.id) }));

export function changeShelf(id: string, changes: Partial<Author>): void {
  project.value = withShelf(project.value, id, () => changes);
}

export function addAuthor(): void {
  project.value = { ...project.value, authors: [...project.value.authors, newAuthor()] };
}

/** Put the text area's text on the shelf, to make room for another. */
export function shelveDraft(id: string): void {
  project.value = withShelf(project.value, id, (shelf) => ({ texts: entriesOf(shelf), draft: typedEntry() }));
}

export function confirmAuthors(): void {
  const authors = project.value.authors.map((author) => ({ ...author, guessed: false }));
  project.value = { ...project.value, authors };
}

export function removeText(shelf: string, entry: Entry): void {
  undoably(`Removed “${entry.title}”.`, withoutText(project.value, shelf, entry));
}

export function removeQuestioned(): void {
  const message = `Removed ${counted(project.value.questioned.texts.length, "questioned text")}.`;
  undoably(
    message,
    withShelf(project.value, QUESTIONED, () => ({ texts: [] })),
  );
}

export function reviseText(from: string, entry: Entry, to: string, title: string, source: string): void {
  const id = source === entry.source ? entry.id : newId();
  const revised = { ...entry, id, title, source, name: title === entry.title ? entry.name : title };
  const replace = ({ texts }: Shelf) => ({ texts: texts.map((text) => (text.id === entry.id ? revised : text)) });
  if (from === to) undoably(`Changed “${title}”.`, withShelf(project.value, from, replace));
  else undoably(`Moved “${title}”.`, withTexts(withoutText(project.value, from, entry), to, [revised]));
}

/** Give texts new words, by their ids. */
export function rewriteTexts(message: string, sources: ReadonlyMap<string, string>): void {
  const rewrite = (entry: Entry): Entry => {
    const source = sources.get(entry.id) ?? entry.source;
    return source === entry.source ? entry : { ...entry, id: newId(), source };
  };
  const renew = <Kind extends Shelf>(shelf: Kind): Kind => ({
    ...shelf,
    texts: shelf.texts.map(rewrite),
    draft: rewrite(shelf.draft),
  });
  const { authors, questioned } = project.value;
  undoably(message, { ...project.value, authors: authors.map(renew), questioned: renew(questioned) });
}

const idsOf = (authors: readonly Author[]) => new Set(authors.map((author) => author.id));
const spoken = (authors: readonly Author[]) =>
  (authors.length === 1 && authors[0]?.name.trim()) || counted(authors.length, "author");

export function removeAuthors(authors: readonly Author[]): void {
  undoably(`Removed ${spoken(authors)}.`, withoutAuthors(project.value, idsOf(authors)));
}

export function setRole(chosen: readonly Author[], role: Role): void {
  const ids = idsOf(chosen);
  const authors = project.value.authors.map((author) => (ids.has(author.id) ? { ...author, role } : author));
  project.value = { ...project.value, authors };
}

/** The first of them takes the name, and all their texts. */
export function mergeAuthors(authors: readonly Author[], name: string): void {
  const [first, ...others] = authors;
  if (!first) return;
  const work = withTexts(withoutAuthors(project.value, idsOf(others)), first.id, others.flatMap(entriesOf));
  const message =
    others.length > 0 ? `Merged ${spoken(authors)} as ${name}.` : `Renamed ${spoken(authors)} to ${name}.`;
  undoably(
    message,
    withShelf(work, first.id, () => ({ name, guessed: false })),
  );
}

export function questionAuthors(authors: readonly Author[]): void {
  const texts = authors.flatMap(entriesOf);
  const work = withTexts(withoutAuthors(project.value, idsOf(authors)), QUESTIONED, texts);
  undoably(`Moved ${counted(texts.length, "text")} to the questioned side.`, work);
}

function undoably(message: string, after: Project): void {
  const before = project.value;
  batch(() => {
    project.value = after;
    notify(message, () => {
      project.value = reverted(before, after, project.value);
    });
  });
}

/** The work as it was before a change, with all that has been typed, added or named since. */
function reverted(before: Project, after: Project, now: Project): Project {
  const revert = <Kind extends Shelf>(was: Kind, became: Kind | undefined, is: Kind | undefined): Kind => {
    if (!became || !is) return was;
    const changedSince = Object.entries(is).filter(([field, value]) => value !== became[field as keyof Kind]);
    const old = new Set([...was.texts, ...became.texts].map((entry) => entry.id));
    const texts = [...was.texts, ...is.texts.filter((entry) => !old.has(entry.id))];
    return { ...was, ...Object.fromEntries(changedSince), texts };
  };
  const byId = (work: Project) => new Map(work.authors.map((author) => [author.id, author]));
  const [was, became, is] = [byId(before), byId(after), byId(now)];
  const earlier = before.authors.map((author) => revert(author, became.get(author.id), is.get(author.id)));
  return {
    ...now,
    authors: [...earlier, ...now.authors.filter((author) => !was.has(author.id))],
    questioned: revert(before.questioned, after.questioned, now.questioned),
  };
}
