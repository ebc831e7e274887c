/** One worker, from its start to its end, and the texts it has been sent. */

import { isPageText, utf8 } from "../texts";
import type { FromWorker, Parcel, ToWorker } from "../worker/messages";
import { bundled } from "./bundles";
import { heapLimit } from "./memory";
import { site } from "./site";

/** How long a starting worker may be silent. Downloads report as they go, so a slow line does not count. */
const PATIENCE_MS = 60_000;

/** The page's policy binds a worker only if it starts from a blob. Messages wait until its script has loaded. */
const LOADER = URL.createObjectURL(
  new Blob(
    [
      `onmessage = (event) => import(${JSON.stringify(new URL(site.worker, site.base))}).then(
        () => onmessage(event),
        (error) => postMessage({ type: "failure", cause: String(error) }),
      );`,
    ],
    { type: "text/javascript" },
  ),
);

export class Connection {
  ready = false;
  /** The sources that the worker holds, by id. */
  readonly held = new Map<string, string>();
  readonly #worker = new Worker(LOADER, { type: "module" });
  #watchdog: number | undefined;

  constructor(listener: (message: FromWorker) => void) {
    const watch = () => {
      clearTimeout(this.#watchdog);
      if (this.ready) return;
      this.#watchdog = setTimeout(() => listener({ type: "failure", cause: "nothing came for a minute" }), PATIENCE_MS);
    };
    this.#worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      this.ready ||= data.type === "ready";
      watch();
      listener(data);
    };
    this.#worker.onerror = (event) => listener({ type: "failure", cause: event.message ?? "the worker was blocked" });
    watch();
    this.#worker.postMessage({ type: "start", site, heapLimit: heapLimit() } satisfies ToWorker);
  }

  end(): void {
    clearTimeout(this.#watchdog);
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
  }

  send(task: string, request: object): void {
    const attached: (Uint8Array | Blob)[] = [];
    const attach = (data: Uint8Array | Blob) => attached.push(data) - 1;
    const json = JSON.stringify(request, (_, value) => {
      if (value instanceof Uint8Array || value instanceof Blob) return { $bytes: attach(value) };
      if (!isPageText(value)) return value;
      const { id, author, title, name, source, omissions } = value;
      const isNew = this.held.get(id) !== source;
      this.held.set(id, source);
      return { id, author, title, name, omissions, $source: isNew ? attach(utf8.encode(source)) : null };
    });
    this.#worker.postMessage({ type: "call", task, json, attached: bundled(attached) } satisfies ToWorker);
  }

  /** The value in a reply. Texts in it are new ones, which the worker already holds. */
  open({ json, attached }: Parcel): unknown {
    if (attached.length === 0) return JSON.parse(json);
    return JSON.parse(json, (_, value) => {
      if (value?.$bytes !== undefined) return attached[value.$bytes];
      if (value?.$source === undefined) return value;
      const { $source, ...text } = value;
      text.source = utf8.decode(attached[$source] as Uint8Array);
      this.held.set(text.id, text.source);
      return text;
    });
  }
}
