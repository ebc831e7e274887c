/** The texts of one card, and its text area. */

import { useRef, useState } from "preact/hooks";
import { counted, figure } from "../../format";
import { WORDS_NEEDED } from "../../generated";
import { fileDraft, removeText, setTextExcluded, typeDraft } from "../../state/edits";
import { type Card, type Entry, isBlank, isBox } from "../../state/project";
import { readIfChat } from "../../state/uploads";
import { wordsIn } from "../../state/words";
import { PRIVATE_TEXT, previewed } from "./preview";

const FIRST_ROWS = 4;
const MORE_ROWS = 100;

export function TextList({ card }: { card: Card }) {
  const { texts } = card;
  const [limit, setLimit] = useState(FIRST_ROWS);
  const [sought, setSought] = useState("");
  if (texts.length === 0) return null;
  const isLong = limit > FIRST_ROWS;
  const found = isLong ? texts.filter(({ name, title }) => `${name} ${title}`.toLowerCase().includes(sought)) : texts;
  return (
    <div class="entries">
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
          <Row key={entry.key} label={isBox(card.role) ? entry.name : entry.title} entry={entry} />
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

function Row({ label, entry }: { label: string; entry: Entry }) {
  const preview = () => {
    previewed.value = entry.key;
  };
  return (
    <li data-testid="text" class={entry.excluded ? "excluded" : undefined}>
      <input
        type="checkbox"
        aria-label={`Use ${label}`}
        title="Untick to leave this text out"
        checked={!entry.excluded}
        onChange={() => setTextExcluded(entry, !entry.excluded)}
      />
      <button type="button" class="link" title={label} aria-haspopup="dialog" onClick={preview}>
        <bdi>{label}</bdi>
      </button>
      <Words entries={[entry]} />
      <button type="button" class="close" aria-label={`Remove ${label}`} onClick={() => removeText(entry)} />
    </li>
  );
}

export function Words({ entries }: { entries: readonly Entry[] }) {
  const words = wordsIn(entries);
  return <span class="words">{words === undefined ? "…" : counted(words, "word")}</span>;
}

interface DraftProps {
  card: Card;
  label: string;
  testId: string;
  placeholder: string;
}

export function Draft({ card, label, testId, placeholder }: DraftProps) {
  const area = useRef<HTMLTextAreaElement>(null);
  const isSpare = card.texts.length > 0 && card.draft.source === "";
  const another = () => {
    fileDraft(card.id);
    area.current?.focus();
  };
  const type = ({ currentTarget: { value }, inputType }: InputEvent & { currentTarget: HTMLTextAreaElement }) => {
    typeDraft(card.id, value);
    if (inputType === "insertFromPaste" || isBlank(card.draft)) readIfChat(card, value);
  };
  const preview = () => {
    previewed.value = card.draft.key;
  };
  return (
    <>
      <textarea
        ref={area}
        class={isSpare ? "spare" : undefined}
        data-testid={testId}
        aria-label={label}
        placeholder={isSpare ? "Paste another text" : `${placeholder}\n\n${WORDS_NEEDED[card.role]}.`}
        value={card.draft.source}
        onInput={type}
        {...PRIVATE_TEXT}
      />
      {!isBlank(card.draft) && (
        <p class="draft-tools">
          <button type="button" class="link" onClick={another}>
            Add another text
          </button>
          <button type="button" class="link" aria-label={`Preview: ${label}`} aria-haspopup="dialog" onClick={preview}>
            Preview
          </button>
          <Words entries={[card.draft]} />
        </p>
      )}
    </>
  );
}
