import type { ComponentChildren } from "preact";
import { ask, type Task } from "../state/inquiry";

const INTERRUPTIONS: Record<string, string> = {
  cancelled: "Cancelled. Your texts are as you left them.",
  crashed: "The analysis was interrupted. Your texts are as you left them.",
};

/** Nothing is wrong with the input: the tab just has nothing to show for it. */
const NOT_APPLICABLE = ["one-author", "copied"];

interface Props<Value> {
  task: Task<Value>;
  waiting?: string;
  children: (value: Value) => ComponentChildren;
}

/** A task's result, or what stands in the way of it. */
export function Await<Value>({ task, waiting = "Working…", children }: Props<Value>) {
  if (task.state === "done") return <>{children(task.value)}</>;
  if (task.state === "waiting") return <p class="waiting">{waiting}</p>;
  const interruption = INTERRUPTIONS[task.code];
  if (NOT_APPLICABLE.includes(task.code)) return <p class="notice">{task.message}</p>;
  if (!interruption) return <Problem>{task.message}</Problem>;
  return (
    <p class="notice">
      <span>{interruption}</span>
      <button type="button" onClick={() => ask()}>
        Run again
      </button>
    </p>
  );
}

export function Problem({ children }: { children: ComponentChildren }) {
  return (
    <p class="problem" role="alert" data-testid="problem">
      {children}
    </p>
  );
}
