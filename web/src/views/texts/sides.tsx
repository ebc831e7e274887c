/** The two kinds of input: a list of cards, one for each writer, and a box of texts whose writer is in question. */

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { counted, figure } from "../../format";
import { WORDS_NEEDED } from "../../generated";
import { addCard, removeTexts } from "../../state/edits";
import { type Box, boxOf, cardsOf, listedWith, nounFor, project, type Role } from "../../state/project";
import { addFiles } from "../../state/uploads";
import { BatchNotice } from "./bulk";
import { AuthorCard } from "./card";
import { Draft, TextList } from "./entries";
import { Naming } from "./naming";
import { pickFiles, takeFiles, useDrop } from "./picking";

const CARDS_UNFOLDED = 6;
const CARDS_AT_A_TIME = 100;

interface SideProps {
  part: Role;
  title: string;
  /** Its texts, in the words that screen readers are given: "known texts". */
  kind: string;
  children?: ComponentChildren;
}

function Side({ part, title, kind, children }: SideProps) {
  const destination = { role: part };
  return (
    <section class={`side ${part}`} aria-labelledby={part} {...useDrop(destination)}>
      <div class="side-head">
        <h2 id={part}>{title}</h2>
        <p class="upload">
          <label class="button">
            Add files
            <input
              type="file"
              multiple
              aria-label={`Add files of ${kind}`}
              data-testid={`${part}-files`}
              onChange={(event) => addFiles(takeFiles(event.currentTarget), destination)}
            />
          </label>
          <button
            type="button"
            aria-label={`Folder of ${kind}`}
            onClick={() => pickFiles(destination, { folder: true })}
          >
            Folder
          </button>
        </p>
      </div>
      {children}
    </section>
  );
}

interface ListProps extends SideProps {
  /** The id of what follows the list, for the keyboard to skip to. */
  next: string;
  tools?: ComponentChildren;
  /** Stands in for the cards until there are some. */
  invitation?: string;
}

export function CardList({ next, tools, invitation, children, ...side }: ListProps) {
  const cards = cardsOf(project.value, ...listedWith(side.part));
  const noun = nounFor(side.part).toLowerCase();
  const [limit, setLimit] = useState(CARDS_AT_A_TIME);
  const list = useRef<HTMLUListElement>(null);
  const folds = cards.length > CARDS_UNFOLDED;
  const selectable = cards.length > 2 || cards.some((card) => card.guessed);
  const add = () => {
    addCard(side.part);
    setLimit(Math.max(limit, cards.length + 1));
    requestAnimationFrame(() => list.current?.lastElementChild?.querySelector("input")?.focus());
  };
  return (
    <Side {...side}>
      {cards.length > 2 && (
        <a class="skip" href={`#${next}`}>
          Skip the cards
        </a>
      )}
      <BatchNotice role={side.part} />
      <Naming part={side.part} />
      {cards.length === 0 && invitation && (
        <div class="invitation">
          <p>{invitation}</p>
          <p class="hint">
            For each {noun}: {WORDS_NEEDED[side.part].toLowerCase()}.
          </p>
        </div>
      )}
      <ul ref={list} hidden={cards.length === 0} class={folds ? "cards folded" : "cards"}>
        {cards.slice(0, limit).map((card, position) => (
          <AuthorCard key={card.id} card={card} position={position} folds={folds} selectable={selectable} />
        ))}
      </ul>
      <p class="side-tools">
        {cards.length > limit && (
          <button type="button" onClick={() => setLimit(limit + CARDS_AT_A_TIME)}>
            Show more ({figure(limit)} of {counted(cards.length, noun)})
          </button>
        )}
        <button type="button" onClick={add}>
          Add {/^[aeiou]/.test(noun) ? "an" : "a"} {noun}
        </button>
        {tools}
      </p>
      {children}
    </Side>
  );
}

export function TextBox({ placeholder, children, ...side }: SideProps & { part: Box; placeholder: string }) {
  const card = boxOf(project.value, side.part);
  return (
    <Side {...side}>
      <Naming part={side.part} />
      <div class="card box">
        {card.texts.length > 1 && (
          <p class="card-tools">
            <strong>{counted(card.texts.length, "text")}</strong>
            <button type="button" class="link" onClick={() => removeTexts(card)}>
              Remove all
            </button>
          </p>
        )}
        <TextList card={card} />
        <Draft card={card} label={card.standIn} testId={`${side.part}-text`} placeholder={placeholder} />
      </div>
      {children}
    </Side>
  );
}
