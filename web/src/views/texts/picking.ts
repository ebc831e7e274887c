/** Files from a dialog or a drop, with their paths. */

import { useState } from "preact/hooks";
import type { Upload } from "../../generated";
import { skipped } from "../../state/notices";
import type { Destination } from "../../state/placing";
import { addFiles } from "../../state/uploads";

export function takeFiles(input: HTMLInputElement): Upload[] {
  const uploads = [...(input.files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
  // So that choosing the same file again is a change.
  input.value = "";
  return uploads;
}

export function pickFiles(destination: Destination, { folder = false } = {}): void {
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    multiple: true,
    webkitdirectory: folder,
  });
  input.onchange = () => addFiles(takeFiles(input), destination);
  input.click();
}

/** A file or folder that cannot be read is reported, and costs none of the others. */
async function filesUnder(entry: FileSystemEntry): Promise<Upload[]> {
  const path = entry.fullPath.slice(1);
  const uploads: Upload[][] = [];
  try {
    if (entry.isFile) {
      return [{ path, file: await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle)) }];
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    // A folder is listed about a hundred entries at a time.
    for (;;) {
      const entries = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
      if (entries.length === 0) break;
      uploads.push((await Promise.all(entries.map(filesUnder))).flat());
    }
  } catch {
    const message = `The browser could not read ${path}. Check its permissions, and that it is not a broken link.`;
    skipped.value = [{ code: "unreadable", message }, ...skipped.value];
  }
  return uploads.flat();
}

async function dropped({ items }: DataTransfer): Promise<Upload[]> {
  const found = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesUnder(entry);
    return file ? [{ path: file.name, file }] : [];
  });
  return (await Promise.all(found)).flat();
}

const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;

/** Attributes that make an element take dropped files. Folders go to `forFolders`, as they may hold several authors. */
export function useDrop(destination: Destination, forFolders = destination) {
  const [isOver, setOver] = useState(false);
  const claim = (event: DragEvent) => {
    if (!hasFiles(event)) return false;
    event.preventDefault();
    event.stopPropagation();
    setOver(event.type === "dragover");
    return true;
  };
  const onDrop = (event: DragEvent) => {
    if (!claim(event) || !event.dataTransfer) return;
    const isFolder = (item: DataTransferItem) => item.webkitGetAsEntry()?.isDirectory || item.type.includes("zip");
    addFiles(dropped(event.dataTransfer), [...event.dataTransfer.items].some(isFolder) ? forFolders : destination);
  };
  return { "data-over": isOver || undefined, onDragOver: claim, onDragLeave: claim, onDrop };
}

// A file that misses its target would otherwise replace the page.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(type, (event) => hasFiles(event) && event.preventDefault());
}
