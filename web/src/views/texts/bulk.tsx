/** Checking the authors that files suggest, and changing several at once. */

import { signal } from "@preact/signals";
import { counted } from "../../format";
import { confirmAuthors, mergeAuthors, questionAuthors, removeAuthors, setRole } from "../../state/edits";
import { type Author, project } from "../../state/project";
import { PRIVATE_TEXT } from "./preview";

export const selected = signal<ReadonlySet<string>>(new Set());

export function toggleSelected(id: string): void {
  const ids = new Set(selected.value);
  if (!ids.delete(id)) ids.add(id);
  selected.value = ids;
}

function select(authors: readonly Author[]): void {
  selected.value = new Set(authors.map((author) => author.id));
}

export function Guesses() {
  const guessed = project.value.authors.filter((author) => author.guessed).length;
  if (guessed === 0) return null;
  return (
    <p class="notice" data-testid="guesses">
      <span>
        {counted(guessed, "author")} guessed from the files. Correct a name on its card, or tick cards to merge them or
        leave them out.
      </span>
      <button type="button" onClick={confirmAuthors}>
        They are right
      </button>
    </p>
  );
}

const ACTIONS: Record<string, (authors: readonly Author[]) => void> = {
  "Leave out": (authors) => setRole(authors, "excluded"),
  "Use as candidates": (authors) => setRole(authors, "candidate"),
  "Use as reference": (authors) => setRole(authors, "comparison"),
  "Move to questioned": questionAuthors,
  Remove: removeAuthors,
};

export function Selection() {
  const all = project.value.authors;
  const authors = all.filter((author) => selected.value.has(author.id));
  const [first] = authors;
  if (!first) return null;
  const apply = (action: (authors: readonly Author[]) => void) => {
    select([]);
    action(authors);
  };
  const merge = (event: SubmitEvent) => {
    event.preventDefault();
    const name = String(new FormData(event.currentTarget as HTMLFormElement).get("name")).trim();
    apply(() => mergeAuthors(authors, name));
  };
  return (
    <form class="selection" aria-label="Selected authors" onSubmit={merge}>
      <p>
        <strong>{authors.length} selected</strong>
        <button type="button" class="link" onClick={() => select(all)}>
          All
        </button>
        <button type="button" class="link" onClick={() => select([])}>
          None
        </button>
        <input key={first.id} name="name" aria-label="New name" defaultValue={first.name} required {...PRIVATE_TEXT} />
        <button type="submit">{authors.length > 1 ? "Merge" : "Rename"}</button>
      </p>
      <p>
        {Object.entries(ACTIONS).map(([label, action]) => (
          <button key={label} type="button" onClick={() => apply(action)}>
            {label}
          </button>
        ))}
      </p>
    </form>
  );
}
