/** Starts Python, and passes the page's calls to whowrote.browser. */

import { loadPyodide, type PyodideAPI } from "pyodide";
import { download, type Site } from "../site";
import { readable } from "./attachments";
import { OnDemandFiles } from "./files";
import { limitHeap } from "./heap";
import type { Call, FromWorker, ToWorker } from "./messages";
import { gunzipped, inflate, LIBRARY, unpack } from "./packs";

/** Each report makes the page draw, which takes the processor from Python. */
const MS_BETWEEN_REPORTS = 200;

let site: Site;
let onDemand: OnDemandFiles;
let pyodide: PyodideAPI;
let bridge: ReturnType<PyodideAPI["pyimport"]>;
/** The modules that starting does not need. They download while Python starts, and the first call unpacks them. */
let later: Promise<Response> | null;

function post(message: FromWorker): void {
  postMessage(message, { transfer: "attached" in message ? message.attached.map((data) => data.buffer) : [] });
}

const fail = (cause: unknown) => post({ type: "failure", cause: String(cause) });

async function start(): Promise<void> {
  const total = site.packs.reduce((sum, pack) => sum + pack.size, site.wasm.size);
  let received = 0;
  let lastReport = 0;
  const count = (bytes: number) => {
    received += bytes;
    if (performance.now() - lastReport < MS_BETWEEN_REPORTS) return;
    lastReport = performance.now();
    post({ type: "progress", stage: "Loading Python", share: (0.9 * received) / total });
  };
  // Pyodide waits for ever when one of its own downloads fails, so they go through ours.
  const wasm = download(site, site.wasm.path).then((packed) => gunzipped(packed, count));
  wasm.then((response) => response.clone().body?.pipeTo(new WritableStream())).catch(fail);
  globalThis.fetch = (url) => {
    const response = String(url).endsWith(".wasm") ? wasm : download(site, String(url));
    response.catch(fail);
    return response;
  };
  const packs = Promise.all(site.packs.map(async (pack) => inflate(await download(site, pack.path), count)));
  later = packs.then(() => download(site, site.later.path));
  later.catch(fail);
  const indexURL = new URL(site.pyodide, site.base).href;
  pyodide = await loadPyodide({
    indexURL,
    packageBaseUrl: indexURL,
    lockFileContents: JSON.stringify(site.lock),
    env: { PYTHONPATH: LIBRARY, PYTHONOPTIMIZE: "2", PYTHONHASHSEED: "0" },
    async fsInit(files) {
      for (const pack of await packs) unpack(files, pack);
    },
  });
  bridge = pyodide.pyimport("whowrote.browser.bridge");
  onDemand = new OnDemandFiles(site);
  const report = (stage: string, share: number) => post({ type: "progress", stage, share });
  bridge.start(site.wheels.flatMap((wheel) => wheel.modules).join(" "), LIBRARY, onDemand.read, report);
  post({ type: "ready" });
}

async function answer({ task, json, attached }: Call): Promise<FromWorker> {
  if (later) {
    unpack(pyodide.FS, await inflate(await later));
    pyodide.pyimport("importlib").invalidate_caches();
    later = null;
  }
  // Where storage is full or blocked, the network serves alone.
  await onDemand.findStored().catch(console.warn);
  const proxy = bridge.handle(task, json, readable(attached));
  const reply: FromWorker = proxy.toJs({ dict_converter: Object.fromEntries, create_pyproxies: false });
  proxy.destroy();
  await onDemand.store().catch(console.warn);
  return reply;
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "start") {
    site = data.site;
    limitHeap(data.heapLimit);
    start().catch(fail);
  } else {
    answer(data).then(post, fail);
  }
};
