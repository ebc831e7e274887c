import { batch } from "@preact/signals";
import { call } from "../client";
import { download } from "../download";
import { counted } from "../format";
import type { Upload } from "../generated";
import { markSaved } from "../storage";
import { cardsFrom, filed } from "./filings";
import { withCards } from "./placing";
import { blankProject, isEmpty, project } from "./project";
import { lifetime, openProject, parked } from "./session";
import { undoably } from "./undo";
import { noteWords } from "./words";

export async function saveProjectFile(): Promise<void> {
  const work = project.value;
  const request = { texts: filed(work), question: work.question, settings: work.settings };
  download("project.whowrote.zip", await call("saveProject", request, { until: lifetime.value }), "application/zip");
  if (project.value === work && !parked.value) markSaved();
}

/** A project that comes among files is `added` to whatever is there. Only "Open a project" replaces work. */
export async function openProjectFile(upload: Upload, { added = false } = {}): Promise<void> {
  const { texts, question, settings } = await call("openProject", { upload }, { until: lifetime.value });
  const cards = cardsFrom(texts);
  batch(() => {
    if (added && !isEmpty(project.value)) {
      const message = `Added the project’s ${counted(texts.length, "text")} to yours. Your settings are as they were.`;
      return undoably(message, withCards(project.value, cards));
    }
    openProject(withCards({ ...blankProject(question), settings }, cards));
    noteWords(texts.map(({ text }) => text));
  });
}
