/** What the page and the worker say to each other. */

import type { Site } from "../site";

/** JSON, with texts and bytes beside it: Pyodide converts buffers far faster than long strings. */
export interface Parcel<Attachment = Uint8Array<ArrayBuffer>> {
  json: string;
  attached: Attachment[];
}

/** A small file, as its place among others. */
export interface Bundled {
  bundle: Blob;
  start: number;
  size: number;
}

export type Call = { type: "call"; task: string } & Parcel<Uint8Array | Blob | Bundled>;

export type ToWorker = { type: "start"; site: Site; heapLimit: number } | Call;

export type FromWorker =
  | { type: "progress"; stage: string; share: number }
  | { type: "ready" }
  | ({ type: "result" } & Parcel)
  | { type: "refusal"; code: string; message: string }
  | { type: "failure"; cause: string };
