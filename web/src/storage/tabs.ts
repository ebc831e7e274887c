/** Which stored work belongs to this tab. A tab holds a lock on its slot, so no two write to the same one. */

import { allStored, NAME, remove, Slot, type Stored } from "./database";

/** After a reload, the earlier page may take a moment to let go of its lock. */
const RELOAD_MS = 1000;
/** Work whose tab has gone cannot be read any more, but a crashed tab may yet come back for it. */
const ABANDONED_AFTER_MS = 7 * 24 * 3600 * 1000;

export type Choice = "unasked" | "tab" | "device";

const lockName = (id: string) => `${NAME} ${id}`;

const releases = new Map<string, (value?: unknown) => void>();

export const release = (slot: Slot) => releases.get(slot.id)?.();

/** Hold the slot's lock, if it is free, until it is released or the page ends. */
function claim(id: string, options: LockOptions = { ifAvailable: true }): Promise<boolean> {
  return new Promise((resolve) => {
    const hold = (lock: Lock | null) => {
      resolve(lock !== null);
      return lock && new Promise((letGo) => releases.set(id, letGo));
    };
    navigator.locks.request(lockName(id), options, hold).catch(() => resolve(false));
  });
}

export function remember(slot: Slot, choice: Choice): void {
  sessionStorage.setItem(NAME, JSON.stringify({ id: slot.id, secret: slot.secret, choice }));
}

export async function newSlot(): Promise<Slot> {
  const slot = new Slot();
  await claim(slot.id);
  return slot;
}

/** Stored work, newest first, by whether an open tab is using it. */
export async function survey(): Promise<{ open: Stored[]; unused: Stored[] }> {
  const [works, { held }] = await Promise.all([allStored(), navigator.locks.query()]);
  const locked = new Set(held?.map((lock) => lock.name));
  works.sort((one, other) => other.changed - one.changed);
  const { open = [], unused = [] } = Object.groupBy(works, ({ id }) => (locked.has(lockName(id)) ? "open" : "unused"));
  return { open, unused };
}

export async function removeAbandoned(): Promise<void> {
  for (const { id, secret, changed } of (await survey()).unused) {
    if (!secret && Date.now() - changed > ABANDONED_AFTER_MS) await remove(id);
  }
}

/** This tab's work from before a reload, or else the newest that was kept for a later visit. */
export async function resume(): Promise<{ slot: Slot; choice: Choice; work: unknown }> {
  const earlier = JSON.parse(sessionStorage.getItem(NAME) ?? "null");
  if (earlier) {
    const slot = new Slot(earlier.id, earlier.secret);
    const isOurs = await claim(slot.id, { signal: AbortSignal.timeout(RELOAD_MS) });
    // A duplicated tab inherits its original's sessionStorage, and goes on with a copy.
    const work = await slot.read();
    return isOurs ? { slot, choice: earlier.choice, work } : { slot: await newSlot(), choice: "unasked", work };
  }
  for (const { id, secret } of (await survey()).unused) {
    if (secret && (await claim(id))) {
      const slot = new Slot(id, secret);
      return { slot, choice: "device", work: await slot.read() };
    }
  }
  return { slot: await newSlot(), choice: "unasked", work: null };
}
