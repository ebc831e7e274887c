/** The known authors and the questioned texts. */

import { computed } from "@preact/signals";
import { EXAMPLES } from "../../client";
import { DEFAULT_SETTINGS, type Settings } from "../../generated";
import { askWhoWroteIt } from "../../state/inquiry";
import { attempt } from "../../state/notices";
import { isEmpty, project } from "../../state/project";
import { saveProjectFile } from "../../state/project-file";
import { closeExample, forgetWork, parked } from "../../state/session";
import { batchesBeingRead } from "../../state/uploads";
import { isKeptElsewhere } from "../../storage";
import { StorageNotice } from "../../storage/notice";
import { SettingsPanel } from "../settings";
import { Asides } from "./asides";
import { pickFiles } from "./picking";
import { PreviewDialog } from "./preview";
import { ProjectFile } from "./project-file";
import { CardList, TextBox } from "./sides";
import { LateUndo } from "./tray";

const changedSettings = computed(
  () =>
    Object.entries(project.value.settings).filter(
      ([name, value]) => String(value ?? "") !== String(DEFAULT_SETTINGS[name as keyof Settings] ?? ""),
    ).length,
);

export function Texts() {
  const changed = changedSettings.value;
  return (
    <div class="texts">
      <ExampleNotice />
      {isKeptElsewhere.value && isEmpty(project.value) && (
        <p class="notice" data-testid="kept-elsewhere">
          Your kept texts are open in another tab. Go back to that tab, or start other work here.
        </p>
      )}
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
        <LateUndo />
        <StorageNotice onForget={forgetWork} onSave={() => attempt(saveProjectFile)} />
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

function Known() {
  const addReference = (
    <button
      type="button"
      class="link"
      title="Other writers of the same kind of text, who are not candidates. They show what is common and what is personal."
      onClick={() => pickFiles({ role: "comparison" })}
    >
      Add reference authors
    </button>
  );
  return (
    <CardList part="known" title="Known authors" kind="known texts" next="questioned" tools={addReference}>
      <p class="hint">
        Word, PDF, e-books, web pages, mail, tables, plain text or a zip. Name files <code>Author/work.txt</code> or{" "}
        <code>Author_Title.txt</code> and the cards fill themselves.
      </p>
    </CardList>
  );
}

function Questioned() {
  const isReading = batchesBeingRead.value > 0;
  return (
    <TextBox
      part="questioned"
      title="Questioned"
      kind="questioned texts"
      placeholder="Paste the text whose author you want to find, or drop files here"
    >
      <button type="button" class="primary ask" data-testid="attribute" disabled={isReading} onClick={askWhoWroteIt}>
        Who wrote it?
      </button>
      {isReading && <p class="waiting">Reading the files…</p>}
    </TextBox>
  );
}
