/** Files on their way to a card. */

import { batch, signal } from "@preact/signals";
import { readFiles } from "../client";
import { counted } from "../format";
import type { Side } from "../generated";
import { QUESTIONED } from "./edits";
import { announcement, skipped } from "./notices";
import { type Destination, placed } from "./placing";
import { project } from "./project";
import { openProjectFile } from "./project-file";
import { noteWords } from "./words";

export interface Upload {
  path: string;
  file: Blob;
}

export const batchesBeingRead = signal(0);

export async function addFiles(uploads: Upload[] | Promise<Upload[]>, destination: Destination): Promise<void> {
  const side: Side = "shelf" in destination && destination.shelf === QUESTIONED ? "questioned" : "known";
  batchesBeingRead.value++;
  try {
    const files = await uploads;
    const reading = await readFiles(files, side, project.value.settings);
    if (files.length === 1 && files[0] && reading.skipped[0]?.code === "project")
      return await openProjectFile(files[0]);
    batch(() => {
      noteWords(reading.texts);
      let work = project.value;
      const elsewhere = Object.groupBy(reading.texts, (text) => (text.side && text.side !== side ? text.side : "here"));
      work = placed(work, elsewhere.here ?? [], destination);
      work = placed(work, elsewhere.known ?? [], { role: "candidate" });
      project.value = placed(work, elsewhere.questioned ?? [], { shelf: QUESTIONED });
      skipped.value = [...skipped.value, ...reading.skipped];
      announcement.value = `Read ${counted(reading.texts.length, "text")}.`;
    });
  } catch (error) {
    const { code = "unreadable", message } = error as Error & { code?: string };
    if (code !== "cancelled") skipped.value = [...skipped.value, { code, message: `No files were added. ${message}` }];
  } finally {
    batchesBeingRead.value--;
  }
}
