/** Calls to Python, run one at a time: the user's first, then quiet ones, then work done ahead of time. */

import { signal } from "@preact/signals";
import type { Tasks } from "../generated";
import type { FromWorker } from "../worker/messages";
import { Connection } from "./connection";

export interface Status {
  state: "loading" | "ready" | "working" | "failed";
  message: string;
  progress: number | null;
}

/** An error whose message is fit to show. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** `quiet` calls leave the status alone. `until` tells when the reply is no longer wanted. */
export interface Options {
  quiet?: boolean;
  until?: AbortSignal;
}

interface Job extends Options {
  task: keyof Tasks;
  request: object;
  resolve(value: unknown): void;
  reject(error: Error): void;
}

/** Gives the next step of work that nobody waits for, knowing which texts the worker holds. */
export type IdleWork = (held: Map<string, string>) => Iterator<Pick<Job, "task" | "request">>;

const LOADING: Status = { state: "loading", message: "Loading Python", progress: null };
const WORKING: Status = { state: "working", message: "Working", progress: null };
const READY: Status = { state: "ready", message: "Ready", progress: null };
const CANCELLED = new Refusal("cancelled", "Cancelled.");

/** About what a new worker costs. An unwanted call that ends sooner is left to end. */
const GRACE_MS = 2000;

export const status = signal(LOADING);

let connection: Connection | null = new Connection(receive);
let waiting: Job[] = [];
let running: Job | undefined;
let idleWork: IdleWork = () => [].values();
let idleSteps: ReturnType<IdleWork> | undefined;

export function call<Task extends keyof Tasks>(
  task: Task,
  request: Tasks[Task]["request"],
  options: Options = {},
): Promise<Tasks[Task]["result"]> {
  return new Promise((resolve, reject) => {
    const job = { task, request, ...options, resolve: resolve as Job["resolve"], reject };
    waiting.push(job);
    options.until?.addEventListener("abort", () => abandon(job));
    if (!connection && !options.quiet) retry();
    advance();
  });
}

export function whenIdle(work: IdleWork): void {
  idleWork = work;
  idleSteps = undefined;
  advance();
}

/** End the worker at once, and start another. */
export function cancel(): void {
  stop(CANCELLED);
  retry();
}

/** Give up one call, so that the others do not wait for it. */
function abandon(job: Job): void {
  job.reject(CANCELLED);
  waiting = waiting.filter((other) => other !== job);
  if (running !== job) return;
  setTimeout(() => {
    if (running !== job) return;
    disconnect();
    retry();
  }, GRACE_MS);
}

export function retry(): void {
  if (connection) return;
  connection = new Connection(receive);
  status.value = LOADING;
}

/** Quiet calls that have not begun wait for the next worker. */
function stop(reason: Refusal): void {
  for (const job of [running, ...waiting.filter((job) => !job.quiet)]) job?.reject(reason);
  waiting = waiting.filter((job) => job.quiet);
  disconnect();
}

/** Idle work is dropped, as it may be what went wrong. */
function disconnect(): void {
  connection?.end();
  connection = null;
  running = undefined;
  idleSteps = [].values();
}

function advance(): void {
  if (!connection?.ready) return;
  if (!running) {
    running = waiting.find((job) => !job.quiet) ?? waiting[0] ?? nextIdleJob(connection);
    waiting = waiting.filter((job) => job !== running);
    if (running) connection.send(running.task, running.request);
  }
  if ([running, ...waiting].every((job) => !job || job.quiet)) status.value = READY;
  else if (status.peek().state !== "working") status.value = WORKING;
}

function nextIdleJob({ held }: Connection): Job | undefined {
  idleSteps ??= idleWork(held);
  const step = idleSteps.next();
  // A refusal is of no interest yet: the user gets it on asking.
  return step.done ? undefined : { ...step.value, quiet: true, resolve() {}, reject() {} };
}

function receive(message: FromWorker): void {
  if (message.type === "progress") {
    if (!connection?.ready) status.value = { ...LOADING, progress: message.share };
    else if (status.peek().state === "working")
      status.value = { ...WORKING, message: message.stage, progress: message.share };
  } else if (message.type === "failure") {
    fail(message.cause);
  } else {
    if (message.type === "result") running?.resolve(connection?.open(message));
    if (message.type === "refusal") running?.reject(new Refusal(message.code, message.message));
    running = undefined;
    // Whoever awaited the result may have a next call, which should go before any idle work.
    afterMicrotasks.port2.postMessage(null);
  }
}

const afterMicrotasks = new MessageChannel();
afterMicrotasks.port1.onmessage = advance;

function fail(cause: string): void {
  console.error(cause);
  const message = connection?.ready
    ? "Python stopped, perhaps for lack of memory. Your texts are safe. Try again, with fewer texts if it recurs."
    : "Python could not be loaded. Your texts are safe. Check the connection and try again.";
  stop(new Refusal("crashed", message));
  status.value = { state: "failed", message, progress: null };
}
