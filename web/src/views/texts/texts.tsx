/** The chosen question's inputs, the settings, and where the work is kept. */

import { computed } from "@preact/signals";
import { EXAMPLES } from "../../client";
import { DEFAULT_SETTINGS, type Settings } from "../../generated";
import { attempt } from "../../state/notices";
import { isEmpty, project } from "../../state/project";
import { saveProjectFile } from "../../state/project-file";
import { closeExample, forgetWork, parked } from "../../state/session";
import { isKeptElsewhere } from "../../storage";
import { StorageNotice } from "../../storage/notice";
import { SettingsPanel } from "../settings";
import { Asides } from "./asides";
import { INPUTS } from "./inputs";
import { PreviewDialog } from "./preview";
import { ProjectFile } from "./project-file";
import { LateUndo } from "./tray";

const changedSettings = computed(
  () =>
    Object.entries(project.value.settings).filter(
      ([name, value]) => String(value ?? "") !== String(DEFAULT_SETTINGS[name as keyof Settings] ?? ""),
    ).length,
);

export function Texts() {
  const changed = changedSettings.value;
  const { question } = project.value;
  const Inputs = INPUTS[question];
  return (
    <div class="texts">
      <ExampleNotice />
      {isKeptElsewhere.value && isEmpty(project.value) && (
        <p class="notice" data-testid="kept-elsewhere">
          Your kept texts are open in another tab. Go back to that tab, or start other work here.
        </p>
      )}
      <Inputs />
      <Asides />
      <details class="settings" hidden={question !== "attribute" && changed === 0}>
        <summary>Settings{changed > 0 && ` (${changed} changed)`}</summary>
        <SettingsPanel />
      </details>
      <div class="keeping" id="keeping">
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
