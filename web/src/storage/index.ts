/** Keeps the user's work through a reload, and for a later visit if they choose. */

import { signal } from "@preact/signals";
import { allStored, NAME, remove, type Slot } from "./database";
import { type Choice, newSlot, release, remember, removeAbandoned, resume, survey } from "./tabs";

const PAUSE_BETWEEN_WRITES_MS = 150;
const SAVE_A_PROJECT = "You can go on working, but save a project file before you leave or reload.";
const PROBLEMS: Record<string, string> = {
  QuotaExceededError: `This browser’s storage is full, so your latest changes are not stored. ${SAVE_A_PROJECT}`,
  VersionError: "A newer version of whowrote has stored work here. Go online and reload the page to open it.",
};
const BLOCKED = `This browser does not let whowrote store your texts. ${SAVE_A_PROJECT}`;
const UNREADABLE = "whowrote could not open work stored earlier. It is left as it was: reload the page to try again.";

export const choice = signal<Choice>("unasked");
export const hasWork = signal(false);
export const problem = signal<string | null>(null);
/** How many other sets of texts are kept on this device and open in no tab. */
export const othersKept = signal(0);
/** Whether kept texts were open in another tab when this one began. */
export const isKeptElsewhere = signal(false);
/** Whether the browser has declined to promise that kept texts will last. */
export const mayBeEvicted = signal(false);

let slot: Slot | undefined;
let work: unknown = null;
let isDownloaded = false;
let pending: object | null = null;
let writes = Promise.resolve();
let unfinished = 0;

function report(error: unknown, otherwise = BLOCKED): void {
  console.warn(error);
  problem.value = PROBLEMS[(error as Error | null)?.name ?? ""] ?? otherwise;
}

/** Changes to the database are made one after another. */
function inTurn(change: () => Promise<void>): Promise<void> {
  unfinished++;
  const done = writes
    .then(change)
    .catch(report)
    .finally(() => unfinished--);
  writes = done.then(() => new Promise((resolve) => setTimeout(resolve, PAUSE_BETWEEN_WRITES_MS)));
  return done;
}

/** Call once, and wait for it before the first `keep`. */
export async function restore<Work>(): Promise<Work | null> {
  try {
    await allStored();
  } catch (error) {
    report(error);
    return null;
  }
  try {
    ({ work, slot, choice: choice.value } = await resume());
    hasWork.value = work !== null;
    const { open, unused } = await survey();
    othersKept.value = unused.filter(({ secret }) => secret).length;
    isKeptElsewhere.value = open.some(({ id, secret }) => secret && id !== slot?.id);
    if (choice.value === "device") notePromise(navigator.storage?.persisted?.());
    removeAbandoned().catch(console.warn);
  } catch (error) {
    report(error, UNREADABLE);
  }
  return work as Work | null;
}

/** Store the work, which is plain data; null stands for none. */
export function keep(changed: unknown): void {
  if (changed === null && work === null) return;
  work = changed;
  isDownloaded = false;
  hasWork.value = work !== null;
  write();
}

function write(): void {
  if (pending) return;
  const ticket = {};
  pending = ticket;
  inTurn(async () => {
    if (pending !== ticket) return;
    pending = null;
    const latest = work;
    slot ??= await newSlot();
    remember(slot, choice.value);
    await (latest === null ? remove(slot.id) : slot.write(latest, choice.value === "device"));
    problem.value = null;
  });
}

export function choose(where: Choice): void {
  choice.value = where;
  write();
  if (where === "device") notePromise(navigator.storage?.persist?.());
}

/** Firefox asks the user, and until they answer nothing is promised. */
async function notePromise(isPromised: Promise<boolean> | undefined): Promise<void> {
  mayBeEvicted.value = true;
  mayBeEvicted.value = !(await isPromised?.catch(() => false));
}

/** If the work is kept on this device, leave it there, and store whatever comes next beside it. */
export function setAside(): boolean {
  if (choice.value !== "device" || work === null || problem.value) return false;
  const last = work;
  // A write that is still to come would put the next work in this one's place.
  pending = null;
  inTurn(async () => {
    const full = slot ?? (await newSlot());
    slot = undefined;
    await full.write(last, true);
    release(full);
    othersKept.value++;
  });
  return true;
}

export function markSaved(): void {
  isDownloaded = true;
}

/** Other open tabs go on with what they show, but keep nothing beyond their own end. */
const forgetting = new BroadcastChannel(NAME);
forgetting.onmessage = () => {
  othersKept.value = 0;
  isKeptElsewhere.value = false;
  choose("unasked");
};

export function forgetEverything(): Promise<void> {
  work = null;
  hasWork.value = false;
  choice.value = "unasked";
  return inTurn(async () => {
    sessionStorage.removeItem(NAME);
    slot = undefined;
    for (const { id } of await allStored()) await remove(id);
    othersKept.value = 0;
    isKeptElsewhere.value = false;
    problem.value = null;
    forgetting.postMessage("forgotten");
  });
}

addEventListener("beforeunload", (event) => {
  const isKept = choice.value === "device" && unfinished === 0 && problem.value === null;
  if (work !== null && !isKept && !isDownloaded) event.preventDefault();
});
