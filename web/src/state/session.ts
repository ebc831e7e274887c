/** Which work is open: the user's own, or an example in front of it. */

import { batch, computed, effect, signal } from "@preact/signals";
import { loadExample, prepare } from "../client";
import type { PageText, Settings } from "../generated";
import { keep, restore } from "../storage";
import { confirmAuthors, QUESTIONED } from "./edits";
import { askWhoWroteIt, chosenText, endInquiry } from "./inquiry";
import { attempt, notify, skipped, toasts } from "./notices";
import { chosenPair } from "./pair";
import { placed } from "./placing";
import { blankProject, isEmpty, type Project, project, study } from "./project";
import { keepCounting } from "./words";

/** The user's own work, while an example is open. */
export const parked = signal<Project | null>(null);
const untouchedExample = signal<Project | null>(null);

/** An example counts as the user's work once they change it, unless it stands in front of other work. */
const ownWork = computed(() => {
  const work = parked.value ?? project.value;
  return work === untouchedExample.value || isEmpty(work) ? null : work;
});

export async function start(): Promise<void> {
  project.value = (await restore<Project>()) ?? project.value;
  effect(() => keep(ownWork.value));
  effect(() => prepare(study.value));
  keepCounting();
  const example = new URLSearchParams(location.search).get("example");
  if (example && example !== project.value.example) attempt(() => openExample(example));
}

function open(work: Project): void {
  batch(() => {
    project.value = work;
    endInquiry();
    chosenText.value = 0;
    chosenPair.value = null;
    toasts.value = [];
    skipped.value = [];
  });
}

interface Contents {
  known: readonly PageText[];
  comparison?: readonly PageText[];
  excluded?: readonly PageText[];
  questioned: readonly PageText[];
  settings?: Partial<Settings>;
}

function openContents(contents: Contents, example: string | null): void {
  let work: Project = { ...blankProject(), settings: contents.settings ?? {}, example };
  work = placed(work, contents.known, { role: "candidate" });
  work = placed(work, contents.comparison ?? [], { role: "comparison" });
  work = placed(work, contents.excluded ?? [], { role: "excluded" });
  open(placed(work, contents.questioned, { shelf: QUESTIONED }));
  confirmAuthors();
}

export async function openExample(name: string): Promise<void> {
  const contents = await loadExample(name);
  batch(() => {
    parked.value = ownWork.value;
    openContents(contents, name);
    untouchedExample.value = project.value;
    chosenPair.value = contents.pair;
    askWhoWroteIt();
  });
}

const isWorthUndo = (work: Project) => work !== untouchedExample.value && !isEmpty(work);

/** Go on with other work, which a reload must not cover with the example that the address names. */
function moveOn(change: () => void): void {
  batch(change);
  history.replaceState(null, "", location.pathname);
}

export function closeExample(): void {
  const example = project.value;
  const reopen = () =>
    batch(() => {
      parked.value = ownWork.value;
      open(example);
    });
  moveOn(() => {
    open(parked.value ?? blankProject());
    parked.value = null;
    if (isWorthUndo(example)) notify("Closed the example.", reopen);
  });
}

/** What was open can be had back with Undo. That replaces work in its turn, so it can be undone too. */
function replaceWork(message: string, replace: () => void): void {
  const [before, behind] = [project.value, parked.value];
  const goBack = () => {
    open(before);
    parked.value = behind;
  };
  moveOn(() => {
    parked.value = null;
    replace();
    if (behind || isWorthUndo(before)) notify(message, () => replaceWork("Went back to the earlier texts.", goBack));
  });
}

export const openProject = (contents: Contents) =>
  replaceWork("Opened the project in place of the earlier texts.", () => openContents(contents, null));

export function forgetWork(): void {
  moveOn(() => {
    parked.value = null;
    open(blankProject());
  });
}
