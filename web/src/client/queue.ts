/** Calls to Python, run one at a time: the user's first, then quiet ones, then work done ahead of time. */

import { type ReadonlySignal, signal } from "@preact/signals";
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

/**
 * `quiet` calls leave the status alone. `until` tells when the reply is no longer wanted.
 * While `onShow` is false nobody is looking, so the call makes way for others and waits to be looked at again.
 */
export interface Options {
  quiet?: boolean;
  until?: AbortSignal;
  onShow?: ReadonlySignal<boolean>;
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

/** Their counts and fits serve later calls, and a new worker would have to do them again. */
const GROUNDWORK: readonly string[] = ["read", "openProject", "count", "getReady", "attribute"];

export const status = signal(LOADING);
/** Python is up and has nothing to do, not even ahead of time. */
export const isAtRest = signal(false);

let connection: Connection | null = new Connection(receive);
let waiting: Job[] = [];
let running: Job | undefined;
let startedAt = 0;
let groundworkMs = 0;
let makingWay: number | undefined;
let idleWork: IdleWork = () => [].values();
let idleSteps: ReturnType<IdleWork> | undefined;

export function call<Task extends keyof Tasks>(
  task: Task,
  request: Tasks[Task]["request"],
  options: Options = {},
): Promise<Tasks[Task]["result"]> {
  if (options.until?.aborted) return Promise.reject(CANCELLED);
  let giveUp: () => void;
  const stopWatching = options.onShow?.subscribe(advanceSoon);
  return new Promise<Tasks[Task]["result"]>((resolve, reject) => {
    const job = { task, request, ...options, resolve: resolve as Job["resolve"], reject };
    giveUp = () => abandon(job);
    waiting.push(job);
    options.until?.addEventListener("abort", giveUp);
    if (!connection && !options.quiet) retry();
    advance();
  }).finally(() => {
    options.until?.removeEventListener("abort", giveUp);
    stopWatching?.();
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
  advanceSoon();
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

const isOnShow = (job: Job) => job.onShow?.peek() ?? true;
const isAwaited = (job: Job | undefined) => job !== undefined && !job.quiet && isOnShow(job);

/** Calls that have not begun, and that nobody is waiting on, are left for the next worker. */
function stop(reason: Refusal): void {
  for (const job of [running, ...waiting.filter(isAwaited)]) job?.reject(reason);
  waiting = waiting.filter((job) => !isAwaited(job));
  disconnect();
}

/** Idle work is dropped, as it may be what went wrong. */
function disconnect(): void {
  connection?.end();
  connection = null;
  running = undefined;
  groundworkMs = 0;
  idleSteps = [].values();
}

function advance(): void {
  if (!connection?.ready) return;
  if (!running) {
    running = waiting.find(isAwaited) ?? waiting.find(isOnShow) ?? nextIdleJob(connection);
    waiting = waiting.filter((job) => job !== running);
    startedAt = Date.now();
    if (running) connection.send(running.task, running.request);
  }
  isAtRest.value = !running;
  watchForBlocking();
  if (![running, ...waiting].some(isAwaited)) status.value = READY;
  else if (status.peek().state !== "working") status.value = WORKING;
}

/** A call that nobody is looking at may hold up another for as long as it would take a new worker to catch up. */
function watchForBlocking(): void {
  const job = running;
  if (!job || isOnShow(job) || GROUNDWORK.includes(job.task) || !waiting.some(isAwaited)) {
    clearTimeout(makingWay);
    makingWay = undefined;
    return;
  }
  makingWay ??= setTimeout(() => {
    makingWay = undefined;
    if (running !== job) return;
    if (!job.until?.aborted) waiting.push(job);
    disconnect();
    retry();
  }, GRACE_MS + groundworkMs);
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
  } else if (message.type === "refusal" && message.code === "memory") {
    // A heap never shrinks, so only a new worker gives the memory back.
    running?.reject(new Refusal(message.code, message.message));
    disconnect();
    retry();
  } else {
    if (message.type === "result") running?.resolve(connection?.open(message));
    if (message.type === "refusal") running?.reject(new Refusal(message.code, message.message));
    if (running && GROUNDWORK.includes(running.task)) groundworkMs += Date.now() - startedAt;
    running = undefined;
    // Whoever awaited the result may have a next call, which should go before any idle work.
    advanceSoon();
  }
}

const afterMicrotasks = new MessageChannel();
afterMicrotasks.port1.onmessage = advance;

function advanceSoon(): void {
  afterMicrotasks.port2.postMessage(null);
}

function fail(cause: string): void {
  console.error(cause);
  const message = connection?.ready
    ? "Python stopped, perhaps for lack of memory. Your texts are safe. Try again, with fewer texts if it recurs."
    : "Python could not be loaded. Your texts are safe. Check the connection and try again.";
  stop(new Refusal("crashed", message));
  status.value = { state: "failed", message, progress: null };
}
