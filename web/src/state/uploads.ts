/** Files on their way to a card. */

import { batch, computed, effect, signal } from "@preact/signals";
import { call } from "../client";
import { counted } from "../format";
import type { Side, Tasks, Upload } from "../generated";
import { withoutTexts } from "./edits";
import { announcement, skipped } from "./notices";
import { type Destination, placed, withCard } from "./placing";
import {
  allEntries,
  asEntry,
  type Card,
  cardsOf,
  type Entry,
  entriesOf,
  isBox,
  nameOf,
  type Project,
  project,
  rolesOf,
  typedEntry,
} from "./project";
import { openProjectFile } from "./project-file";
import { lifetime } from "./session";
import { undoably } from "./undo";
import { noteWords } from "./words";

type Reading = Tasks["read"]["result"];

/** How the user wants files read, where the guess was wrong. */
export type ReadingChoices = Omit<Tasks["read"]["request"], "files" | "side" | "settings" | "role" | "students">;

/** The files of one drop, and the texts that they gave. */
export interface Batch {
  files: readonly Upload[];
  destination: Destination;
  choices: ReadingChoices;
  reading: Reading;
  entries: readonly Entry[];
  /** The reading that this one replaced, to which Undo leads back. */
  earlier?: Batch;
}

export const batchesBeingRead = signal(0);
const lastRead = signal<Batch | null>(null);

/** The latest files, in the reading whose texts are on the cards. */
export const latestBatch = computed(() => {
  const held = new Set(allEntries(project.value).map(({ key }) => key));
  const isHeld = ({ entries }: Batch) => entries.some(({ key }) => held.has(key));
  for (let one = lastRead.value ?? undefined; one; one = one.earlier) if (isHeld(one)) return one;
  // A table may give no texts until its columns are chosen.
  return lastRead.value?.entries.length === 0 ? lastRead.value : null;
});

export function settleBatch(): void {
  lastRead.value = null;
}

effect(() => lifetime.value.addEventListener("abort", settleBatch));

const sideOf = ({ role }: Destination): Side => (isBox(role) ? "questioned" : "known");

/** All the files of one drop go together: their authors are guessed from all the paths. */
async function read(files: readonly Upload[], destination: Destination, choices: ReadingChoices, until: AbortSignal) {
  // A student's submitted messages are one text, as a questioned account's are.
  const side = destination.role === "submitted" ? "questioned" : sideOf(destination);
  const role = (["submitted", "accounts"] as const).find((one) => one === destination.role);
  const students = role === "submitted" ? cardsOf(project.value, "earlier").map(nameOf) : [];
  const request = { ...choices, files, side, role, students, settings: project.value.settings };
  const reading = await call("read", request, { until });
  noteWords(reading.texts);
  return { files, destination, choices, reading, entries: reading.texts.map(asEntry) };
}

/** A folder such as stylo's `secondary_set` sends its texts to the other side. */
function withBatch(work: Project, { destination, reading, entries }: Batch): Project {
  const hasSides = rolesOf("attribute").includes(destination.role);
  const sides = Map.groupBy(entries, (_, place) => (hasSides && reading.texts[place]?.side) || sideOf(destination));
  // A chat is never one author's, whatever card it was dropped on.
  const here = reading.guess.senders.length > 1 ? { role: destination.role } : destination;
  return [...sides].reduce(
    (more, [side, texts]) => placed(more, texts, side === sideOf(destination) ? here : { role: side }),
    work,
  );
}

async function whileReading(action: (until: AbortSignal) => Promise<void>): Promise<void> {
  batchesBeingRead.value++;
  try {
    await action(lifetime.value);
  } catch (error) {
    const { code = "unreadable", message } = error as Error & { code?: string };
    if (code !== "cancelled") skipped.value = [{ code, message: `No files were added. ${message}` }, ...skipped.value];
  } finally {
    batchesBeingRead.value--;
  }
}

export function addFiles(uploads: Upload[] | Promise<Upload[]>, destination: Destination): Promise<void> {
  return whileReading(async (until) => {
    const added = await read(await uploads, destination, {}, until);
    const [only, ...more] = added.files;
    const isProject = only && more.length === 0 && added.reading.skipped[0]?.code === "project";
    if (isProject) return openProjectFile(only, { added: true });
    batch(() => {
      project.value = withBatch(project.value, added);
      lastRead.value = added;
      skipped.value = [...added.reading.skipped, ...skipped.value];
      announcement.value = `Read ${counted(added.entries.length, "text")}.`;
    });
  });
}

/** Every chat's export has a clock near its start. Python, which may still be loading, is asked about no other text. */
const mayBeChat = (source: string) => /\d(?:[:.]| h )\d\d/.test(source.slice(0, 1000));

/** A chat that was pasted into a card's text area is read as its file would be, and gives way to its senders' texts. */
export async function readIfChat({ id, role }: Card, source: string): Promise<void> {
  if (!mayBeChat(source)) return;
  await whileReading(async (until) => {
    if (!(await call("isChat", { source }, { until }))) return;
    const path = "Pasted chat.txt";
    const added = await read([{ path, file: new File([source], path) }], { card: id, role }, {}, until);
    const isUnchanged = project.value.cards.some((card) => card.id === id && card.draft.source === source);
    if (!isUnchanged || added.entries.length === 0) return;
    const cleared = withCard(project.value, id, () => ({ draft: typedEntry() }));
    batch(() => {
      undoably(
        `Read as a chat, with ${counted(added.reading.guess.senders.length, "sender")}.`,
        withBatch(cleared, added),
      );
      lastRead.value = added;
    });
  });
}

let rereadings = 0;

/** Read the latest files another way. Their texts give way to the new ones, but for any edited since. */
export function readAgain(choices: ReadingChoices): Promise<void> {
  return whileReading(async (until) => {
    const earlier = latestBatch.value;
    if (!earlier) return;
    const reading = ++rereadings;
    const again = await read(earlier.files, earlier.destination, choices, until);
    if (reading < rereadings) return;
    const unedited = new Set(earlier.entries.map(({ id }) => id));
    const keys = new Set(allEntries(project.value).flatMap(({ id, key }) => (unedited.has(id) ? key : [])));
    const work = withoutTexts(project.value, keys);
    const target = "card" in earlier.destination ? earlier.destination.card : earlier.destination.role;
    const cards = work.cards.filter(
      (card, place) =>
        card === project.value.cards[place] || card.id === target || isBox(card.role) || entriesOf(card).length > 0,
    );
    batch(() => {
      undoably("Read the files again.", withBatch({ ...work, cards }, again));
      lastRead.value = { ...again, earlier };
      skipped.value = [
        ...again.reading.skipped,
        ...skipped.value.filter((one) => !earlier.reading.skipped.includes(one)),
      ];
    });
  });
}
