/** The known authors and the questioned texts. */

import { computed } from "@preact/signals";
import { useState } from "preact/hooks";
import { cancel, EXAMPLES } from "../../client";
import { counted, figure } from "../../format";
import { DEFAULT_SETTINGS, type Settings } from "../../generated";
import { addAuthor, QUESTIONED, removeQuestioned } from "../../state/edits";
import { askWhoWroteIt } from "../../state/inquiry";
import { skipped } from "../../state/notices";
import type { Destination } from "../../state/placing";
import { project } from "../../state/project";
import { closeExample, forgetWork, parked } from "../../state/session";
import { addFiles, batchesBeingRead } from "../../state/uploads";
import { StorageNotice } from "../../storage/notice";
import { Findings } from "../controls";
import { imported } from "../map/imported";
import { SettingsPanel } from "../settings";
import { Asides } from "./asides";
import { Guesses, Selection } from "./bulk";
import { Card } from "./card";
import { pickFiles, takeFiles, useDrop } from "./picking";
import { PreviewDialog } from "./preview";
import { ProjectFile } from "./project-file";
import { Draft, TextList } from "./shelf";

const CARDS_UNFOLDED = 6;
const CARDS_AT_A_TIME = 100;
const CANDIDATES = { role: "candidate" } as const;
const QUESTIONED_SHELF = { shelf: QUESTIONED };

const changedSettings = computed(
  () =>
    Object.entries(project.value.settings).filter(
      ([name, value]) => String(value ?? "") !== String(DEFAULT_SETTINGS[name as keyof Settings] ?? ""),
    ).length,
);

function forget(): void {
  // Files still being read would otherwise turn up afterwards.
  if (batchesBeingRead.value > 0) cancel();
  forgetWork();
  imported.value = null;
}

export function Texts() {
  const changed = changedSettings.value;
  return (
    <div class="texts">
      <ExampleNotice />
      <Skipped />
      <div class="sides">
        <Known />
        <Questioned />
      </div>
      <Asides />
      <details class="settings">
        <summary>Settings{changed > 0 && ` (${changed} changed)`}</summary>
        <SettingsPanel />
      </details>
      <div class="keeping">
        <ProjectFile />
        <StorageNotice onForget={forget} />
      </div>
      <PreviewDialog />
    </div>
  );
}

function ExampleNotice() {
  const example = EXAMPLES.find(({ name }) => name === project.value.example);
  if (!example) return null;
  return (
    <p class="notice">
      <span>
        <strong>Example: {example.title}.</strong>{" "}
        {parked.value ? "Your own texts are set aside, and changes to the example are not stored." : example.question}
      </span>
      <button type="button" onClick={closeExample}>
        {parked.value ? "Back to my texts" : "Start with my own texts"}
      </button>
    </p>
  );
}

function Skipped() {
  const dismiss = () => {
    skipped.value = [];
  };
  return (
    <div role="alert">
      {skipped.value.length > 0 && (
        <div class="skipped" data-testid="skipped">
          <Findings findings={skipped.value} title="Not read, or not in full" />
          <button type="button" class="close" aria-label="Dismiss the files not read" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}

function Known() {
  const { authors } = project.value;
  const [limit, setLimit] = useState(CARDS_AT_A_TIME);
  const folds = authors.length > CARDS_UNFOLDED;
  const selectable = authors.length > 2 || authors.some((author) => author.guessed);
  const add = () => {
    addAuthor();
    setLimit(Math.max(limit, authors.length + 1));
    requestAnimationFrame(() => document.querySelector<HTMLElement>(".cards > :last-child input")?.focus());
  };
  return (
    <section class="side" aria-labelledby="known" {...useDrop(CANDIDATES)}>
      <div class="side-head">
        <h2 id="known">Known authors</h2>
        <Upload testId="known-files" kind="known texts" destination={CANDIDATES} />
      </div>
      {authors.length > 2 && (
        <a class="skip" href="#questioned">
          Skip the cards
        </a>
      )}
      <Guesses />
      <ul class={folds ? "cards folded" : "cards"}>
        {authors.slice(0, limit).map((author, position) => (
          <Card key={author.id} author={author} position={position} folds={folds} selectable={selectable} />
        ))}
      </ul>
      <Selection />
      <p class="side-tools">
        {authors.length > limit && (
          <button type="button" onClick={() => setLimit(limit + CARDS_AT_A_TIME)}>
            Show more ({figure(limit)} of {counted(authors.length, "author")})
          </button>
        )}
        <button type="button" onClick={add}>
          Add an author
        </button>
        <button
          type="button"
          class="link"
          title="Other writers of the same kind of text, who are not candidates. They show what is common and what is personal."
          onClick={() => pickFiles({ role: "comparison" })}
        >
          Add reference authors
        </button>
      </p>
      <p class="hint">
        Word, PDF, e-books, web pages, mail, tables, plain text or a zip. Name files <code>Author/work.txt</code> or{" "}
        <code>Author_Title.txt</code> and the cards fill themselves.
      </p>
    </section>
  );
}

function Questioned() {
  const { questioned } = project.value;
  const isReading = batchesBeingRead.value > 0;
  return (
    <section class="side questioned" aria-labelledby="questioned" {...useDrop(QUESTIONED_SHELF)}>
      <div class="side-head">
        <h2 id="questioned">Questioned</h2>
        <Upload testId="questioned-files" kind="questioned texts" destination={QUESTIONED_SHELF} />
      </div>
      <div class="card">
        {questioned.texts.length > 1 && (
          <p class="card-tools">
            <strong>{counted(questioned.texts.length, "text")}</strong>
            <button type="button" class="link" onClick={removeQuestioned}>
              Remove all
            </button>
          </p>
        )}
        <TextList id={QUESTIONED} texts={questioned.texts} />
        <Draft
          id={QUESTIONED}
          shelf={questioned}
          label="Questioned text"
          testId="questioned-text"
          placeholder="Paste the text whose author you want to find, or drop files here"
        />
      </div>
      <button type="button" class="primary ask" data-testid="attribute" disabled={isReading} onClick={askWhoWroteIt}>
        Who wrote it?
      </button>
      {isReading && <p class="waiting">Reading the files…</p>}
    </section>
  );
}

function Upload({ testId, kind, destination }: { testId: string; kind: string; destination: Destination }) {
  return (
    <p class="upload">
      <label class="button">
        Add files
        <input
          type="file"
          multiple
          aria-label={`Add files of ${kind}`}
          data-testid={testId}
          onChange={(event) => addFiles(takeFiles(event.currentTarget), destination)}
        />
      </label>
      <button type="button" aria-label={`Folder of ${kind}`} onClick={() => pickFiles(destination, { folder: true })}>
        Folder
      </button>
    </p>
  );
}
