/** What has been asked about the texts as they stood at one moment, and the replies. */

import { batch, computed, type Signal, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { call } from "../client";
import type { PageText, Tasks } from "../generated";
import { project, type Question, type Study, study, studyKey } from "./project";

export type Task<Value> =
  { state: "waiting" } | { state: "done"; value: Value } | { state: "failed"; code: string; message: string };

/** `viewers` counts the views on the page that show the task. */
interface Asked {
  task: Signal<Task<unknown>>;
  viewers: Signal<number>;
}

interface Inquiry {
  key: string;
  study: Study;
  tasks: Map<string, Asked>;
  ending: AbortController;
}

/** Each question keeps its replies while another is chosen. */
const inquiries = signal<Partial<Record<Question, Inquiry>>>({});
export const inquiry = computed(() => inquiries.value[project.value.question] ?? null);
export const isCurrent = computed(() => inquiry.value?.key === studyKey.value);
export const activeTab = signal("answer");

/** The questioned text whose details are shown, by its place in the list. */
export const chosenText = signal(0);

/** Show a tab for the texts as they are now. Replies that still hold are kept, and failed tasks run again. */
export function ask(tab = activeTab.value): void {
  batch(() => {
    const opened = inquiry.value?.study.questioned[chosenText.value];
    if (!isCurrent.value) inquiry.value?.ending.abort();
    const { tasks: earlier = [], ending = new AbortController() } = (isCurrent.value && inquiry.value) || {};
    const tasks = new Map([...earlier].filter(([, { task }]) => task.peek().state !== "failed"));
    activeTab.value = tab;
    const place = study.value.questioned.findIndex(({ key }) => key === opened?.key);
    if (project.value.question === "attribute") chosenText.value = Math.max(place, 0);
    const asked = { key: studyKey.value, study: study.value, tasks, ending };
    inquiries.value = { ...inquiries.value, [project.value.question]: asked };
  });
}

/** Drop the replies, and give up those still being worked out. */
export function endInquiries(): void {
  for (const { ending } of Object.values(inquiries.value)) ending.abort();
  inquiries.value = {};
}

/** Counts the times that the results were called into view. */
export const summons = signal(0);

export function summon(tab: string): void {
  batch(() => {
    ask(tab);
    summons.value++;
  });
}

export const askQuestion = () => summon("answer");

/** The questioned text whose details are shown. */
export const chosen = computed(() => inquiry.value?.study.questioned[chosenText.value] as PageText);

/** Run a task once for each inquiry and key. The key holds all that the request depends on but the study. */
export function useTask<Name extends keyof Tasks>(
  name: Name,
  key: readonly unknown[],
  request: (study: Study) => Tasks[Name]["request"],
): Task<Tasks[Name]["result"]> {
  const asked = inquiry.value && askOnce(inquiry.value, name, key, request);
  useLayoutEffect(() => {
    if (!asked) return;
    asked.viewers.value++;
    return () => {
      asked.viewers.value--;
    };
  }, [asked]);
  return (asked?.task.value ?? { state: "waiting" }) as Task<Tasks[Name]["result"]>;
}

function askOnce<Name extends keyof Tasks>(
  { study, tasks, ending }: Inquiry,
  name: Name,
  key: readonly unknown[],
  request: (study: Study) => Tasks[Name]["request"],
): Asked {
  const id = JSON.stringify([name, key]);
  const earlier = tasks.get(id);
  if (earlier) return earlier;
  const viewers = signal(0);
  const options = { until: ending.signal, onShow: computed(() => viewers.value > 0) };
  const asked = { task: runTask(() => call(name, request(study), options)), viewers };
  tasks.set(id, asked);
  return asked;
}

export function runTask<Value>(run: () => Promise<Value>): Signal<Task<Value>> {
  const task = signal<Task<Value>>({ state: "waiting" });
  Promise.resolve()
    .then(run)
    .then(
      (value) => {
        task.value = { state: "done", value };
      },
      (error: Error & { code?: string }) => {
        task.value = { state: "failed", code: error.code ?? "unexpected", message: error.message };
      },
    );
  return task;
}
