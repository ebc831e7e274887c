/** Taking a change back, while keeping all that has been typed, added, named or switched since. */

import { batch } from "@preact/signals";
import { notify } from "./notices";
import { unseen } from "./placing";
import { type Card, type Entry, entriesOf, isUnused, type Project, project } from "./project";

/** A change made in several steps, such as keystrokes, and taken back in one. */
export class Change {
  readonly #steps: { before: Project; after: Project }[] = [];

  apply(after: Project): void {
    const last = this.#steps.at(-1);
    if (last?.after === project.value) last.after = after;
    else this.#steps.push({ before: project.value, after });
    project.value = after;
  }

  offerUndo(message: string): void {
    notify(message, () => {
      project.value = this.#steps.reduceRight((now, { before, after }) => reverted(before, after, now), project.value);
    });
  }
}

/** The change must not put the draft of a card that stays among that card's texts: `fileDraft` does that beforehand. */
export function undoably(message: string, after: Project): void {
  const change = new Change();
  batch(() => {
    change.apply(after);
    change.offerUndo(message);
  });
}

/** Each field as it was, unless it has changed since. */
function rolledBack<Fields extends object>(was: Fields, became: Fields | undefined, is: Fields | undefined): Fields {
  if (!became || !is) return was;
  const changedSince = Object.entries(is).filter(([field, value]) => value !== became[field as keyof Fields]);
  return changedSince.length === 0 ? was : { ...was, ...Object.fromEntries(changedSince) };
}

function indexed({ cards }: Project) {
  return {
    cards: new Map(cards.map((card) => [card.id, card])),
    entries: new Map(cards.flatMap((card) => [...card.texts, card.draft]).map((entry) => [entry.key, entry])),
  };
}

function reverted(before: Project, after: Project, now: Project): Project {
  const [was, became, is] = [indexed(before), indexed(after), indexed(now)];
  const listedThen = new Set([...before.cards, ...after.cards].flatMap((card) => card.texts.map(({ key }) => key)));

  const restored = (entry: Entry) =>
    rolledBack(was.entries.get(entry.key) ?? entry, became.entries.get(entry.key), is.entries.get(entry.key));
  const addedSince = (card?: Card) => card?.texts.filter(({ key }) => !listedThen.has(key)).map(restored) ?? [];

  const earlier = before.cards.flatMap((card) => {
    const current = is.cards.get(card.id);
    const texts = card.texts.map(restored);
    const whole = {
      ...rolledBack(card, became.cards.get(card.id), current),
      texts: [...texts, ...unseen(addedSince(current), texts)],
      draft: restored((current ?? card).draft),
    };
    const hasMadeWay = became.cards.has(card.id) && !current && isUnused(whole);
    return hasMadeWay ? [] : whole;
  });
  const later = now.cards
    .filter((card) => !was.cards.has(card.id))
    .map((card) => ({ ...card, texts: addedSince(card) }))
    .filter((card) => !became.cards.has(card.id) || entriesOf(card).length > 0);
  return {
    ...rolledBack(before, after, now),
    cards: [...earlier, ...later],
    settings: rolledBack(before.settings, after.settings, now.settings),
  };
}
