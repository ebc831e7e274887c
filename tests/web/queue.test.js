import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { signal } from "@preact/signals";
import { workers } from "./browser.js";

const { call, cancel, status, whenIdle } = await import("../../web/src/client/queue.ts");

const worker = () => workers.at(-1);

async function settle() {
  for (let turn = 0; turn < 3; turn++) await new Promise(setImmediate);
}

async function reply(value = null) {
  worker().reply(value);
  await settle();
}

async function pass(milliseconds) {
  await settle();
  mock.timers.tick(milliseconds);
  await settle();
}

/** The result, or the code of the refusal. */
const outcome = (task, options) => call(task, {}, options).catch((error) => error.code);

await settle();
mock.timers.enable({ apis: ["setTimeout", "Date"] });

beforeEach(async () => {
  cancel();
  await settle();
});

test("the user's calls go first, then quiet ones, then idle work", async () => {
  outcome("preview");
  whenIdle(() => [{ task: "warmUp", request: {} }].values());
  outcome("count", { quiet: true });
  outcome("attribute");
  await reply();
  assert.equal(status.value.state, "working");
  await reply();
  assert.equal(status.value.state, "ready");
  await reply();
  assert.deepEqual(worker().calls, ["preview", "attribute", "count", "warmUp"]);
});

test("Cancel ends what the user waits for, and leaves quiet calls to the next worker", async () => {
  const [first, ended, count] = [
    worker(),
    [outcome("attribute"), outcome("rolling")],
    outcome("count", { quiet: true }),
  ];
  cancel();
  assert.deepEqual(await Promise.all(ended), ["cancelled", "cancelled"]);
  await settle();
  await reply([7]);
  assert.deepEqual([first.isEnded, await count], [true, [7]]);
});

test("a call that is given up costs its worker only if it runs on", async () => {
  for (const isQuick of [true, false]) {
    const [first, ending] = [worker(), new AbortController()];
    const result = outcome("attribute", { until: ending.signal });
    ending.abort();
    assert.equal(await result, "cancelled");
    if (isQuick) await reply();
    await pass(2000);
    assert.equal(first.isEnded, !isQuick);
  }
});

test("a call given up beforehand is never sent", async () => {
  assert.equal(await outcome("read", { until: AbortSignal.abort() }), "cancelled");
  assert.deepEqual(worker().calls, []);
});

test("calls of a tab that was left make way, and go on when it is opened again", async () => {
  const onShow = signal(true);
  const left = [outcome("validate", { onShow }), outcome("rolling", { onShow })];
  onShow.value = false;
  await pass(60_000);
  assert.deepEqual([worker().calls, status.value.state], [["validate"], "ready"]);

  const keywords = outcome("keywords");
  await pass(2000);
  await reply("words");
  assert.deepEqual([await keywords, worker().calls], ["words", ["keywords"]]);

  onShow.value = true;
  await settle();
  await reply(1);
  await reply(2);
  assert.deepEqual((await Promise.all(left)).sort(), [1, 2]);
});

test("a long fit is not thrown away to save less time than it took", async () => {
  const [first, onShow] = [worker(), signal(true)];
  outcome("attribute", { onShow });
  outcome("opinions", { onShow });
  onShow.value = false;
  outcome("evidence");
  await pass(30_000);
  await reply();
  await reply();
  onShow.value = true;
  await settle();
  onShow.value = false;
  outcome("rolling");
  await pass(31_000);
  assert.deepEqual([first.isEnded, first.calls], [false, ["attribute", "evidence", "opinions"]]);
  await pass(1000);
  assert.deepEqual([first.isEnded, worker().calls], [true, ["rolling"]]);
  await reply();
});

test("a crash refuses the waiting calls, and the next call starts another worker", async (context) => {
  context.mock.method(console, "error", () => {});
  const result = outcome("attribute");
  worker().onerror({ message: "out of memory" });
  assert.deepEqual([await result, status.value.state], ["crashed", "failed"]);
  const again = outcome("attribute");
  await settle();
  await reply("answer");
  assert.equal(await again, "answer");
});
