import { useMemo, useState } from "preact/hooks";
import { authorColour } from "../../charts/theme";
import { counted } from "../../format";
import { changeCards, nameCard, removeCards } from "../../state/edits";
import {
  type Card,
  entriesInUse,
  entriesOf,
  isUnused,
  listedWith,
  nameOf,
  nounFor,
  type Role,
} from "../../state/project";
import { wordsIn } from "../../state/words";
import { Dot } from "../controls";
import { isSelected, toggleSelected } from "./bulk";
import { Draft, TextList, Words } from "./entries";
import { pickFiles, useDrop } from "./picking";
import { PRIVATE_TEXT } from "./preview";

/** The choices in a card's menu, by their values. Being left out is a switch, under which the card keeps its role. */
const PARTS = { candidate: "Candidate", comparison: "Reference", excluded: "Left out" };
const PLAIN_PARTS = { used: "In use", excluded: "Left out" };
const PART_CHANGES = {
  candidate: { role: "known", excluded: false },
  comparison: { role: "comparison", excluded: false },
  used: { excluded: false },
  excluded: { excluded: true },
} as const;
type Part = keyof typeof PART_CHANGES;

function partOf({ role, excluded }: Card): Part {
  if (excluded) return "excluded";
  if (role === "known") return "candidate";
  return role === "comparison" ? role : "used";
}

const testIdOf = (role: Role) => listedWith(role)[0];
const ENOUGH_WORKS = 4;
const ENOUGH_WORDS = 5000;
const FEW_WORDS = 1000;

interface Props {
  card: Card;
  position: number;
  /** Among many authors, a card's texts are folded away. */
  folds: boolean;
  selectable: boolean;
}

export function AuthorCard({ card, position, folds, selectable }: Props) {
  const { id, role } = card;
  const [name, noun, part] = [nameOf(card), nounFor(role), partOf(card)];
  const entries = useMemo(() => entriesInUse(card), [card]);
  const [isOpen, setOpen] = useState(entriesOf(card).length === 0);
  const drop = useDrop({ card: id, role }, card.name.trim() ? undefined : { role });
  const counts = card.excluded ? entriesOf(card) : entries;
  return (
    <li class={`card ${part}`} data-testid="card" {...drop}>
      <div class="card-head">
        <Dot colour={authorColour(card.excluded ? null : name)} />
        <input
          class="name"
          data-testid={`${testIdOf(role)}-author`}
          aria-label={`Name of ${noun.toLowerCase()} ${position + 1}`}
          placeholder={isUnused(card) ? `${noun}’s name` : name}
          value={card.name}
          onInput={(event) => nameCard(card, event.currentTarget.value)}
          {...PRIVATE_TEXT}
        />
        {selectable && (
          <input
            type="checkbox"
            aria-label={`Select ${name}`}
            checked={isSelected(card)}
            onChange={() => toggleSelected(id)}
          />
        )}
        <button type="button" class="close" aria-label={`Remove ${name}`} onClick={() => removeCards([card])} />
      </div>
      {folds && (
        <button type="button" class="fold" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {counted(counts.length, "text")}, <Words entries={counts} />
        </button>
      )}
      <div class="card-body" hidden={folds && !isOpen}>
        {(isOpen || !folds) && <TextList card={card} />}
        <Draft
          card={card}
          label={`Text by ${name}`}
          testId={`${testIdOf(role)}-text`}
          placeholder={`Paste something this ${noun.toLowerCase()} wrote, or drop files here.`}
        />
        <p class="card-tools">
          <button
            type="button"
            class="link"
            aria-label={`Add files by ${name}`}
            onClick={() => pickFiles({ card: id, role })}
          >
            Add files
          </button>
          <select
            aria-label={`Part played by ${name}`}
            value={part}
            onChange={(event) => changeCards([card], PART_CHANGES[event.currentTarget.value as Part])}
          >
            {Object.entries(listedWith(role).length > 1 ? PARTS : PLAIN_PARTS).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </p>
      </div>
      {part !== "used" && <Supply part={part} works={entries.length} words={wordsIn(entries)} />}
    </li>
  );
}

/** Whether there is enough text, as a rule of thumb. The answer's own findings are the measured word on it. */
function Supply({ part, works, words }: { part: Part; works: number; words: number | undefined }) {
  const [level, advice] = supply(part, works, words);
  return (
    <p class="supply" data-testid="supply">
      {part === "candidate" && <span class="meter" data-level={level} />}
      {advice}
    </p>
  );
}

function supply(part: Part, works: number, words: number | undefined): [level: number, advice: string] {
  if (part === "excluded") return [0, "Left out of every analysis."];
  if (part === "comparison") return [0, "A yardstick, not a candidate."];
  if (works === 0 || words === undefined) return [0, "Best with four works or more."];
  if (words < FEW_WORDS) return [1, "Very little text. Add more if you can."];
  if (words < ENOUGH_WORDS) return [works < ENOUGH_WORKS ? 1 : 2, "A start. Aim for 5,000 words in four works."];
  if (works < ENOUGH_WORKS) return [2, "Enough; four works are best."];
  return [3, `Enough text, from ${counted(works, "work")}.`];
}
