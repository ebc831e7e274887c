import { call } from "../client";
import { download } from "../download";
import { markSaved } from "../storage";
import { project, study, textsOf } from "./project";
import { openProject, parked } from "./session";
import { noteWords } from "./words";

export async function saveProjectFile(): Promise<void> {
  const work = project.value;
  const { corpus, questioned, settings } = study.value;
  const texts = { known: corpus.texts, comparison: corpus.comparison, excluded: textsOf(work, "excluded"), questioned };
  const file = await call("saveProject", { ...texts, settings });
  download("project.whowrote.zip", file as Uint8Array<ArrayBuffer>, "application/zip");
  if (project.value === work && !parked.value) markSaved();
}

export async function openProjectFile(upload: { path: string; file: Blob }): Promise<void> {
  const contents = await call("openProject", { upload });
  openProject(contents);
  noteWords([...contents.known, ...contents.comparison, ...contents.excluded, ...contents.questioned]);
}
