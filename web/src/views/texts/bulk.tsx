/** Checking the authors that files suggest, and changing several at once. */

import { computed, signal } from "@preact/signals";
import { counted } from "../../format";
import { changeCards, mergeCards, questionCards, removeCards } from "../../state/edits";
import { type Card, cardsOf, listedWith, nounFor, project, type Role, rolesOf } from "../../state/project";
import { settleBatch } from "../../state/uploads";
import { PRIVATE_TEXT } from "./preview";

export const selected = signal<ReadonlySet<string>>(new Set());

/** Cards are changed together only within one list: the one in which a card was last ticked. */
const selectedCards = computed(() => {
  const shown = cardsOf(project.value, ...rolesOf(project.value.question));
  const latest = [...selected.value].at(-1);
  const role = shown.find((card) => card.id === latest)?.role;
  return role ? cardsOf(project.value, ...listedWith(role)).filter((card) => selected.value.has(card.id)) : [];
});

export const isSelected = (card: Card) => selectedCards.value.includes(card);

export function toggleSelected(id: string): void {
  const ids = new Set(selectedCards.value.map((card) => card.id));
  if (!ids.delete(id)) ids.add(id);
  selected.value = ids;
}

function select(cards: readonly Card[]): void {
  selected.value = new Set(cards.map((card) => card.id));
}

/** What was made of the files that were last added to a list. */
export function BatchNotice({ role }: { role: Role }) {
  const guessed = cardsOf(project.value, ...listedWith(role)).filter((card) => card.guessed);
  if (guessed.length === 0) return null;
  const confirm = () => {
    changeCards(guessed, { guessed: false });
    settleBatch();
  };
  return (
    <p class="notice" data-testid="guesses">
      <span>
        {counted(guessed.length, nounFor(role).toLowerCase())} guessed from the files. Correct a name on its card, or
        tick cards to merge them or leave them out.
      </span>
      <button type="button" onClick={confirm}>
        They are right
      </button>
    </p>
  );
}

type Action = (cards: readonly Card[]) => void;

const leaveOut: Action = (cards) => changeCards(cards, { excluded: true });

const AUTHOR_ACTIONS: Record<string, Action> = {
  "Leave out": leaveOut,
  "Use as candidates": (cards) => changeCards(cards, { role: "known", excluded: false }),
  "Use as reference": (cards) => changeCards(cards, { role: "comparison", excluded: false }),
  "Move to questioned": questionCards,
  Remove: removeCards,
};

const PLAIN_ACTIONS: Record<string, Action> = {
  "Leave out": leaveOut,
  Use: (cards) => changeCards(cards, { excluded: false }),
  Remove: removeCards,
};

export function Selection() {
  const cards = selectedCards.value;
  const [first] = cards;
  if (!first) return null;
  const roles = listedWith(first.role);
  const all = cardsOf(project.value, ...roles);
  const apply = (action: Action) => {
    select([]);
    action(cards);
  };
  const merge = (event: SubmitEvent) => {
    event.preventDefault();
    const name = String(new FormData(event.currentTarget as HTMLFormElement).get("name")).trim();
    apply(() => mergeCards(cards, name));
  };
  return (
    <form class="selection" aria-label="Selected authors" onSubmit={merge}>
      <p>
        <strong>{cards.length} selected</strong>
        <button type="button" class="link" onClick={() => select(all)}>
          All
        </button>
        <button type="button" class="link" onClick={() => select([])}>
          None
        </button>
        <input key={first.id} name="name" aria-label="New name" defaultValue={first.name} required {...PRIVATE_TEXT} />
        <button type="submit">{cards.length > 1 ? "Merge" : "Rename"}</button>
      </p>
      <p>
        {Object.entries(roles.length > 1 ? AUTHOR_ACTIONS : PLAIN_ACTIONS).map(([label, action]) => (
          <button key={label} type="button" onClick={() => apply(action)}>
            {label}
          </button>
        ))}
      </p>
    </form>
  );
}
