/** One text as it will be analysed, where it can also be edited, renamed and moved. */

import { batch, signal } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import { call } from "../../client";
import { counted } from "../../format";
import type { AsideKind, Tasks } from "../../generated";
import { fileDraft, withEntries, withoutOmissions, withTextMoved } from "../../state/edits";
import { runTask } from "../../state/inquiry";
import {
  type Card,
  cardsOf,
  type Entry,
  entriesOf,
  isBox,
  nameOf,
  newId,
  project,
  type Role,
  rolesOf,
  wordingOf,
} from "../../state/project";
import { Change } from "../../state/undo";
import { Await } from "../await";
import { Choice } from "../controls";
import { Dialog } from "../dialog";
import { LongText } from "../long-text";

/** Browsers may send what is typed to a spelling service, or remember it. */
export const PRIVATE_TEXT = { dir: "auto", spellcheck: false, autocomplete: "off" } as const;

export const ASIDE_NAMES: Record<AsideKind, string> = {
  quotations: "Quoted passages",
  bibliographies: "Bibliographies",
  recurring: "Recurring lines",
};

const PLACE_NOTES: Partial<Record<Role, string>> = {
  comparison: "reference",
  cohort: "reference",
  earlier: "earlier work",
  submitted: "submission",
};

function placeName(card: Card): string {
  if (isBox(card.role)) return card.role === "questioned" ? "The questioned texts" : `The ${card.role} box`;
  const note = card.excluded ? "left out" : PLACE_NOTES[card.role];
  return note ? `${nameOf(card)} (${note})` : nameOf(card);
}

/** The key of the text that is open. */
export const previewed = signal<string | null>(null);

export function PreviewDialog() {
  const key = previewed.value;
  const isIt = (entry: Entry) => entry.key === key;
  const card = key === null ? undefined : project.value.cards.find((one) => isIt(one.draft) || one.texts.some(isIt));
  // A draft is not among the entries while an edit has emptied it.
  return card ? <Editor key={key} card={card} entry={entriesOf(card).find(isIt) ?? card.draft} /> : null;
}

/** Each change goes straight into the work, where a reload finds it. They are undone together. */
function Editor({ card, entry }: { card: Card; entry: Entry }) {
  const [{ was, home, change }] = useState(() => ({ was: entry, home: card.id, change: new Change() }));
  const [title, setTitle] = useState(entry.title);
  const [isEditing, setEditing] = useState(false);
  const work = project.value;
  const places = cardsOf(work, ...rolesOf(work.question)).toSorted(
    (one, other) => +isBox(one.role) - +isBox(other.role),
  );

  const revise = (changes: Partial<Entry>) =>
    change.apply(withEntries(project.value, new Set([entry.key]), () => changes));
  const onceListed = (action: () => void) =>
    batch(() => {
      if (card.draft.key === entry.key) fileDraft(card.id);
      action();
    });
  const rename = (typed: string) => {
    const named = typed.trim() || was.title;
    setTitle(typed);
    onceListed(() => revise({ title: named, name: named === was.title ? was.name : named }));
  };
  const move = (to: string) => onceListed(() => change.apply(withTextMoved(project.value, entry, to)));
  const toggleEditing = () => {
    if (isEditing) revise({ id: was.id, source: was.source });
    setEditing(!isEditing);
  };
  const finish = () => {
    previewed.value = null;
    if (card.id !== home) change.offerUndo(`Moved “${entry.title}”.`);
    else if (entry.title !== was.title || wordingOf(entry) !== wordingOf(was))
      change.offerUndo(`Changed “${entry.title}”.`);
  };

  return (
    <Dialog title={was.name} onClose={finish}>
      <div class="controls">
        <label class="field">
          Title
          <input value={title} onInput={(event) => rename(event.currentTarget.value)} {...PRIVATE_TEXT} />
        </label>
        <Choice
          label="Belongs to"
          value={card.id}
          options={places.map((one) => [one.id, placeName(one)])}
          onChange={move}
        />
      </div>
      {isEditing ? (
        <textarea
          class="prose"
          aria-label="The text before clean-up"
          value={entry.source}
          onInput={(event) => revise({ id: newId(), source: event.currentTarget.value })}
          {...PRIVATE_TEXT}
        />
      ) : (
        <Analysed entry={entry} />
      )}
      <p class="dialog-tools">
        <button type="button" onClick={toggleEditing}>
          {isEditing ? "Discard the edits" : "Edit the text"}
        </button>
        {entry.omissions.map(({ kind }) => (
          <button key={kind} type="button" onClick={() => change.apply(withoutOmissions(project.value, [entry], kind))}>
            Put back {ASIDE_NAMES[kind].toLowerCase()}
          </button>
        ))}
        <button type="button" class="primary" onClick={(event) => event.currentTarget.closest("dialog")?.close()}>
          Done
        </button>
      </p>
    </Dialog>
  );
}

function Analysed({ entry }: { entry: Entry }) {
  const { settings } = project.value;
  const task = useMemo(() => runTask(() => call("preview", { text: entry, settings })), [wordingOf(entry), settings]);
  return (
    <Await task={task.value} waiting="Reading…">
      {(preview) => <Cleaned entry={entry} preview={preview} />}
    </Await>
  );
}

function Cleaned({ entry, preview }: { entry: Entry; preview: Tasks["preview"]["result"] }) {
  const removed = new Set([...(entry.removed ?? []), ...preview.removed].map((removal) => removal.message));
  return (
    <>
      <div class="hint" data-testid="removed">
        <p>
          {counted(preview.words, "word")} will be analysed.{" "}
          {removed.size === 0 ? "Nothing was left out." : "Left out:"}
        </p>
        {removed.size > 0 && (
          <ul>
            {[...removed].map((message) => (
              <li key={message}>{message}</li>
            ))}
          </ul>
        )}
      </div>
      <LongText label="The text as it will be analysed" pieces={paragraphs(preview.text)} />
    </>
  );
}

const paragraphs = (text: string) => (text.match(/[^\n]{0,20000}\n*/gu) ?? []).map((line) => ({ text: line }));
