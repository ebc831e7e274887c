/** One text as it will be analysed, where it can also be edited, renamed and moved. */

import { signal } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import { call } from "../../client";
import { counted } from "../../format";
import type { Tasks } from "../../generated";
import { QUESTIONED, reviseText, shelveDraft } from "../../state/edits";
import { runTask } from "../../state/inquiry";
import { type Entry, nameOf, project } from "../../state/project";
import { Await } from "../await";
import { Choice } from "../controls";
import { Dialog } from "../dialog";
import { LongText } from "../long-text";

/** Browsers may send what is typed to a spelling service, or remember it. */
export const PRIVATE_TEXT = { dir: "auto", spellcheck: false, autocomplete: "off" } as const;

interface Previewed {
  shelf: string;
  entry: Entry;
  /** It still stands in the card's text area. */
  isDraft?: boolean;
}

export const previewed = signal<Previewed | null>(null);

function close(): void {
  previewed.value = null;
}

export function PreviewDialog() {
  return previewed.value && <Editor {...previewed.value} />;
}

function Editor({ shelf, entry, isDraft }: Previewed) {
  const [title, setTitle] = useState(entry.title);
  const [destination, setDestination] = useState(shelf);
  const [source, setSource] = useState<string | null>(null);
  const { authors, settings } = project.value;
  const task = useMemo(() => runTask(() => call("preview", { text: entry, settings })), [entry, settings]);
  const places = authors.map((author, position) => [author.id, nameOf(author, position)] as const);
  const isChanged = title !== entry.title || destination !== shelf || (source ?? entry.source) !== entry.source;

  // Escape keeps the changes too: they can be undone, and typing cannot be had back.
  const finish = () => {
    close();
    if (!isChanged) return;
    if (isDraft) shelveDraft(shelf);
    reviseText(shelf, entry, destination, title.trim() || entry.title, source ?? entry.source);
  };

  return (
    <Dialog title={entry.name} onClose={finish}>
      <div class="controls">
        <label class="field">
          Title
          <input value={title} onInput={(event) => setTitle(event.currentTarget.value)} {...PRIVATE_TEXT} />
        </label>
        <Choice
          label="Belongs to"
          value={destination}
          options={[...places, [QUESTIONED, "The questioned texts"]]}
          onChange={setDestination}
        />
      </div>
      {source === null ? (
        <Await task={task.value} waiting="Reading…">
          {(preview) => <Cleaned entry={entry} preview={preview} />}
        </Await>
      ) : (
        <textarea
          class="prose"
          aria-label="The text before clean-up"
          value={source}
          onInput={(event) => setSource(event.currentTarget.value)}
          {...PRIVATE_TEXT}
        />
      )}
      <p class="dialog-tools">
        <button type="button" onClick={() => setSource(source === null ? entry.source : null)}>
          {source === null ? "Edit the text" : "Discard the edits"}
        </button>
        <button type="button" class="primary" onClick={(event) => event.currentTarget.closest("dialog")?.close()}>
          Done
        </button>
      </p>
    </Dialog>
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
