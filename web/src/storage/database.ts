/** The stored form of people's work. Every later release must be able to read versions 1 and 2. */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { isPageText } from "../texts";
import { nextTask } from "../yielding";
import { keyFrom, newSecret, type Sealed, seal, unseal } from "./cipher";

/** The stores are as in version 1. The number keeps an earlier release from misreading the present outline. */
const VERSION = 2;
/** Sealing a text need not yield to the page, which a shelf of novels would freeze. */
const LONG_SOURCE = 50_000;

/** `outline` is the work's JSON without its texts' sources. Work is kept for later visits by storing its `secret`. */
export interface Stored {
  id: string;
  changed: number;
  outline: Sealed;
  secret: string | null;
}

interface Schema extends DBSchema {
  works: { key: string; value: Stored };
  sources: { key: [work: string, text: string]; value: Sealed };
}

let opening: Promise<IDBPDatabase<Schema>> | undefined;

/** Several sites can share an origin, as on GitHub Pages, so the name holds this one's path. */
export const NAME = `whowrote ${new URL(".", location.href).pathname}`;

async function database(): Promise<IDBPDatabase<Schema>> {
  const reopenNextTime = () => {
    opening?.then((open) => open.close(), console.warn);
    opening = undefined;
  };
  opening ??= openDB<Schema>(NAME, VERSION, {
    upgrade(created, earlier) {
      if (earlier > 0) return;
      created.createObjectStore("works", { keyPath: "id" });
      created.createObjectStore("sources");
    },
    blocking: reopenNextTime,
    terminated: reopenNextTime,
  });
  return opening;
}

const sourcesOf = (id: string) => IDBKeyRange.bound([id], [id, []]);

export const allStored = async () => (await database()).getAll("works");

export async function remove(id: string): Promise<void> {
  const change = (await database()).transaction(["works", "sources"], "readwrite");
  await Promise.all([
    change.objectStore("works").delete(id),
    change.objectStore("sources").delete(sourcesOf(id)),
    change.done,
  ]);
}

/** One tab's place in the database. */
export class Slot {
  #written = new Map<string, string>();

  constructor(
    readonly id = newSecret().slice(0, 16),
    readonly secret = newSecret(),
  ) {}

  async read(): Promise<unknown> {
    const key = await keyFrom(this.secret);
    const view = (await database()).transaction(["works", "sources"]);
    const [stored, keys, sealed] = await Promise.all([
      view.objectStore("works").get(this.id),
      view.objectStore("sources").getAllKeys(sourcesOf(this.id)),
      view.objectStore("sources").getAll(sourcesOf(this.id)),
    ]);
    if (!stored) return null;
    const sources = await Promise.all(sealed.map((source) => unseal(key, source)));
    this.#written = new Map(keys.map(([, id], place) => [id, sources[place] as string]));
    return JSON.parse(await unseal(key, stored.outline), (_, value) =>
      isPageText(value) ? { ...value, source: this.#written.get(value.id) ?? "" } : value,
    );
  }

  /** Write what has changed, all or nothing. */
  async write(work: unknown, kept: boolean): Promise<void> {
    const [key, open] = await Promise.all([keyFrom(this.secret), database()]);
    if (!(await open.getKey("works", this.id))) this.#written.clear();
    const sources = new Map<string, string>();
    const json = JSON.stringify(work, (_, value) => {
      if (!isPageText(value)) return value;
      if (value.source) sources.set(value.id, value.source);
      return { ...value, source: "" };
    });
    const fresh = new Map<string, Sealed>();
    for (const [id, source] of sources) {
      if (this.#written.get(id) === source) continue;
      if (source.length > LONG_SOURCE) await nextTask();
      fresh.set(id, await seal(key, source));
    }
    const outline = await seal(key, json);
    const change = open.transaction(["works", "sources"], "readwrite");
    const store = change.objectStore("sources");
    // One text at a time, or copying a shelf of novels would freeze the page.
    const putAll = async () => {
      for (const [id, sealed] of fresh) await store.put(sealed, [this.id, id]);
      const secret = kept ? this.secret : null;
      await change.objectStore("works").put({ id: this.id, changed: Date.now(), outline, secret });
    };
    await Promise.all([
      change.done,
      ...[...this.#written.keys()].filter((id) => !sources.has(id)).map((id) => store.delete([this.id, id])),
      putAll(),
    ]);
    this.#written = sources;
  }
}
