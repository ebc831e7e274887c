import { useMemo, useState } from "preact/hooks";
import { authorColour } from "../../charts/theme";
import { counted } from "../../format";
import { changeShelf, removeAuthors, setRole } from "../../state/edits";
import { type Author, entriesOf, isUnused, nameOf, type Role } from "../../state/project";
import { wordsIn } from "../../state/words";
import { Dot } from "../controls";
import { selected, toggleSelected } from "./bulk";
import { pickFiles, useDrop } from "./picking";
import { PRIVATE_TEXT } from "./preview";
import { Draft, TextList, Words } from "./shelf";

const ROLES: Record<Role, string> = { candidate: "Candidate", comparison: "Reference", excluded: "Left out" };
const ENOUGH_WORKS = 4;
const ENOUGH_WORDS = 5000;
const FEW_WORDS = 1000;

interface Props {
  author: Author;
  position: number;
  /** Among many authors, a card's texts are folded away. */
  folds: boolean;
  selectable: boolean;
}

export function Card({ author, position, folds, selectable }: Props) {
  const { id, role } = author;
  const name = nameOf(author, position);
  const entries = useMemo(() => entriesOf(author), [author]);
  const [isOpen, setOpen] = useState(entries.length === 0);
  const drop = useDrop({ shelf: id }, author.name.trim() ? undefined : { role });
  return (
    <li class={`card ${role}`} data-testid="card" {...drop}>
      <div class="card-head">
        <Dot colour={authorColour(role === "excluded" ? null : name)} />
        <input
          class="name"
          data-testid="known-author"
          aria-label={`Name of author ${position + 1}`}
          placeholder={isUnused(author) ? "Author’s name" : name}
          value={author.name}
          onInput={(event) => changeShelf(id, { name: event.currentTarget.value })}
          {...PRIVATE_TEXT}
        />
        {selectable && (
          <input
            type="checkbox"
            aria-label={`Select ${name}`}
            checked={selected.value.has(id)}
            onChange={() => toggleSelected(id)}
          />
        )}
        <button type="button" class="close" aria-label={`Remove ${name}`} onClick={() => removeAuthors([author])} />
      </div>
      {folds && (
        <button type="button" class="fold" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {counted(entries.length, "text")}, <Words entries={entries} />
        </button>
      )}
      <div class="card-body" hidden={folds && !isOpen}>
        {(isOpen || !folds) && <TextList id={id} texts={author.texts} />}
        <Draft
          id={id}
          shelf={author}
          label={`Text by ${name}`}
          testId="known-text"
          placeholder="Paste something this author wrote, or drop files here"
        />
        <p class="card-tools">
          <button
            type="button"
            class="link"
            aria-label={`Add files by ${name}`}
            onClick={() => pickFiles({ shelf: id })}
          >
            Add files
          </button>
          <select
            aria-label={`Part played by ${name}`}
            value={role}
            onChange={(event) => setRole([author], event.currentTarget.value as Role)}
          >
            {Object.entries(ROLES).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </p>
      </div>
      <Supply role={role} works={entries.length} words={wordsIn(entries)} />
    </li>
  );
}

/** Whether there is enough text, as a rule of thumb. The answer's own findings are the measured word on it. */
function Supply({ role, works, words }: { role: Role; works: number; words: number | undefined }) {
  const [level, advice] = supply(role, works, words);
  return (
    <p class="supply" data-testid="supply">
      {role === "candidate" && <span class="meter" data-level={level} />}
      {advice}
    </p>
  );
}

function supply(role: Role, works: number, words: number | undefined): [level: number, advice: string] {
  if (role === "excluded") return [0, "Left out of every analysis."];
  if (role === "comparison") return [0, "A yardstick, not a candidate."];
  if (works === 0 || words === undefined) return [0, "Best with four works or more."];
  if (words < FEW_WORDS) return [1, "Very little text. Add more if you can."];
  if (words < ENOUGH_WORDS) return [works < ENOUGH_WORKS ? 1 : 2, "A start. Aim for 5,000 words in four works."];
  if (works < ENOUGH_WORKS) return [2, "Enough; four works are best."];
  return [3, `Enough text, from ${counted(works, "work")}.`];
}
