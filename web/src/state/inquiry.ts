/** What has been asked about the texts as they stood at one moment, and the replies. */

import { batch, computed, type Signal, signal } from "@preact/signals";
import type { PageText } from "../generated";
import { type Study, study, studyKey } from "./project";

export type Task<Value> =
  { state: "waiting" } | { state: "done"; value: Value } | { state: "failed"; code: string; message: string };

interface Inquiry {
  key: string;
  study: Study;
  tasks: Map<string, Signal<Task<unknown>>>;
}

export const inquiry = signal<Inquiry | null>(null);
export const isCurrent = computed(() => inquiry.value?.key === studyKey.value);
export const activeTab = signal("answer");

/** The questioned text whose details are shown, by its place in the list. */
export const chosenText = signal(0);

/** Show a tab for the texts as they are now. Replies that still hold are kept, and failed tasks run again. */
export function ask(tab = activeTab.value): void {
  const earlier = isCurrent.value ? [...(inquiry.value?.tasks ?? [])] : [];
  const tasks = new Map(earlier.filter(([, task]) => task.peek().state !== "failed"));
  batch(() => {
    activeTab.value = tab;
    if (chosenText.value >= study.value.questioned.length) chosenText.value = 0;
    inquiry.value = { key: studyKey.value, study: study.value, tasks };
  });
}

/** Counts the times that the results were called into view. */
export const summons = signal(0);

export function askWhoWroteIt(): void {
  batch(() => {
    ask("answer");
    summons.value++;
  });
}

/** The questioned text whose details are shown. */
export const chosen = computed(() => inquiry.value?.study.questioned[chosenText.value] as PageText);

/** Run a task once for each inquiry and key. The key holds the task's name and all it depends on but the study. */
export function useTask<Value>(key: readonly unknown[], run: (study: Study) => Promise<Value>): Task<Value> {
  const current = inquiry.value;
  if (!current) return { state: "waiting" };
  const name = JSON.stringify(key);
  const task = current.tasks.get(name) ?? runTask(() => run(current.study));
  current.tasks.set(name, task);
  return task.value as Task<Value>;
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
