/** Which work is open: the user's own, or an example in front of it. */

import { batch, computed, effect, signal } from "@preact/signals";
import { loadExample, prepare } from "../client";
import { keep, restore, setAside } from "../storage";
import { askQuestion, chosenText, endInquiries } from "./inquiry";
import { migrated, type StoredProject } from "./migration";
import { attempt, notify, skipped, toast, undoable } from "./notices";
import { chosenPair } from "./pair";
import { placed } from "./placing";
import { asEntry, blankProject, isEmpty, type Project, project, type Question, type Role, study } from "./project";
import { keepCounting } from "./words";

let ending = new AbortController();

/** Aborts when the open work is closed, replaced or forgotten. Whatever was on its way to that work must not arrive. */
export const lifetime = signal(ending.signal);

/** The user's own work, while an example is open. */
export const parked = signal<Project | null>(null);
const untouchedExample = signal<Project | null>(null);

/** An example counts as the user's work once they change it, unless it stands in front of other work. */
const ownWork = computed(() => {
  const work = parked.value ?? project.value;
  return work === untouchedExample.value || isEmpty(work) ? null : work;
});

export async function start(): Promise<void> {
  const stored = await restore<StoredProject>();
  if (stored) project.value = migrated(stored);
  effect(() => keep(ownWork.value));
  effect(() => prepare(study.value, project.value.question));
  keepCounting();
  const example = new URLSearchParams(location.search).get("example");
  if (example && example !== project.value.example) attempt(() => openExample(example));
}

function open(work: Project): void {
  batch(() => {
    ending.abort();
    ending = new AbortController();
    lifetime.value = ending.signal;
    project.value = work;
    endInquiries();
    chosenText.value = 0;
    chosenPair.value = null;
    toast.value = null;
    undoable.value = [];
    skipped.value = [];
  });
}

let latestExample: string | undefined;

export async function openExample(name: string): Promise<void> {
  const until = lifetime.value;
  latestExample = name;
  const { texts, pair, asks } = await loadExample(name);
  if (until.aborted || latestExample !== name) return;
  const work = Object.entries(texts).reduce<Project>(
    (more, [role, own]) => placed(more, own.map(asEntry), { role: role as Role }),
    { ...blankProject(asks), example: name },
  );
  batch(() => {
    parked.value = ownWork.value;
    open({ ...work, cards: work.cards.map((card) => ({ ...card, guessed: false })) });
    untouchedExample.value = project.value;
    chosenPair.value = pair;
    askQuestion();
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
    open(parked.value ?? blankProject(example.question));
    parked.value = null;
    if (isWorthUndo(example)) notify("Closed the example.", reopen);
  });
}

/** An example answers one question, so one that is as it was opened makes way for the user's own work. */
export function chooseQuestion(question: Question): void {
  batch(() => {
    if (project.value === untouchedExample.value) closeExample();
    project.value = { ...project.value, question };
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

/** Work that is kept on this device stays kept, beside the project that takes its place. */
export function openProject(work: Project): void {
  const kept = setAside() ? ", which are still kept on this device" : "";
  replaceWork(`Opened the project in place of the earlier texts${kept}.`, () => open(work));
}

export function forgetWork(): void {
  moveOn(() => {
    parked.value = null;
    open(blankProject(project.value.question));
  });
}
