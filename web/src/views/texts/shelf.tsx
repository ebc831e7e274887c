/** The texts of one card, and its text area. */

import { useRef, useState } from "preact/hooks";
import { counted, figure } from "../../format";
import { changeShelf, QUESTIONED, removeText, shelveDraft } from "../../state/edits";
import { type Entry, entriesOf, isBlank, type Shelf, typedEntry } from "../../state/project";
import { wordsIn } from "../../state/words";
import { PRIVATE_TEXT, previewed } from "./preview";

const FIRST_ROWS = 4;
const MORE_ROWS = 100;

export function TextList({ id, texts }: { id: string; texts: readonly Entry[] }) {
  const [limit, setLimit] = useState(FIRST_ROWS);
  const [sought, setSought] = useState("");
  if (texts.length === 0) return null;
  const isLong = limit > FIRST_ROWS;
  const found = isLong ? texts.filter(({ name, title }) => `${name} ${title}`.toLowerCase().includes(sought)) : texts;
  return (
    <div class="shelf">
      {isLong && (
        <input
          type="search"
          aria-label="Find a text by name"
          placeholder="Find a text by name"
          onInput={(event) => setSought(event.currentTarget.value.toLowerCase())}
        />
      )}
      <ul>
        {found.slice(0, limit).map((entry) => (
          <Row key={entry.id} shelf={id} entry={entry} />
        ))}
      </ul>
      {found.length > limit && (
        <button type="button" class="link" onClick={() => setLimit(limit + MORE_ROWS)}>
          {figure(found.length - limit)} more
        </button>
      )}
    </div>
  );
}

function Row({ shelf, entry }: { shelf: string; entry: Entry }) {
  const label = shelf === QUESTIONED ? entry.name : entry.title;
  const preview = () => {
    previewed.value = { shelf, entry };
  };
  return (
    <li data-testid="text">
      <button type="button" class="link" title={label} aria-haspopup="dialog" onClick={preview}>
        <bdi>{label}</bdi>
      </button>
      <Words entries={[entry]} />
      <button type="button" class="close" aria-label={`Remove ${label}`} onClick={() => removeText(shelf, entry)} />
    </li>
  );
}

export function Words({ entries }: { entries: readonly Entry[] }) {
  const words = wordsIn(entries);
  return <span class="words">{words === undefined ? "…" : counted(words, "word")}</span>;
}

interface DraftProps {
  id: string;
  shelf: Shelf;
  label: string;
  testId: string;
  placeholder: string;
}

export function Draft({ id, shelf, label, testId, placeholder }: DraftProps) {
  const area = useRef<HTMLTextAreaElement>(null);
  const isSpare = shelf.texts.length > 0 && shelf.draft.source === "";
  const another = () => {
    shelveDraft(id);
    area.current?.focus();
  };
  const preview = () => {
    previewed.value = { shelf: id, entry: entriesOf(shelf).at(-1) as Entry, isDraft: true };
  };
  return (
    <>
      <textarea
        ref={area}
        class={isSpare ? "spare" : undefined}
        data-testid={testId}
        aria-label={label}
        placeholder={isSpare ? "Paste another text" : placeholder}
        value={shelf.draft.source}
        onInput={(event) => changeShelf(id, { draft: typedEntry(event.currentTarget.value) })}
        {...PRIVATE_TEXT}
      />
      {!isBlank(shelf.draft) && (
        <p class="draft-tools">
          <button type="button" class="link" onClick={another}>
            Add another text
          </button>
          <button type="button" class="link" aria-label={`Preview: ${label}`} aria-haspopup="dialog" onClick={preview}>
            Preview
          </button>
          <Words entries={[shelf.draft]} />
        </p>
      )}
    </>
  );
}
