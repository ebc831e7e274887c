/** The site's files that Python asks for in the middle of a call, where it cannot await anything. */

import { openCache, type Site } from "../site";

declare const FileReaderSync: new () => { readAsArrayBuffer(file: Blob): ArrayBuffer };

export function readBlob(blob: Blob): Uint8Array<ArrayBuffer> | undefined {
  try {
    return new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));
  } catch (error) {
    console.warn(error);
    return undefined;
  }
}

function fetchNow(url: string): Uint8Array<ArrayBuffer> | undefined {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", url, false);
    request.responseType = "arraybuffer";
    request.send();
  } catch (error) {
    console.warn(error);
  }
  return request.status === 200 ? new Uint8Array(request.response) : undefined;
}

/** A file's name is an asset's, or that of a module in a wheel. */
export class OnDemandFiles {
  readonly #urls: Map<string, string>;
  readonly #stored = new Map<string, Blob>();
  readonly #fetched = new Map<string, Uint8Array<ArrayBuffer>>();

  constructor(readonly site: Site) {
    const wheels = site.wheels.flatMap(({ modules, path }) => modules.map((module) => [module, path] as const));
    const paths = [...wheels, ...Object.entries(site.reference)];
    this.#urls = new Map(paths.map(([name, path]) => [name, new URL(path, site.base).href]));
  }

  /** Takes hold of what is stored, without reading it: no service worker controls the worker of a first visit. */
  async findStored(): Promise<void> {
    const cache = await openCache(this.site);
    const wanted = new Set(this.#urls.values());
    const found = ((await cache?.keys()) ?? []).filter(({ url }) => wanted.has(url) && !this.#stored.has(url));
    await Promise.all(
      found.map(async ({ url }) => {
        const response = await cache?.match(url);
        if (response) this.#stored.set(url, await response.blob());
      }),
    );
  }

  read = (name: string): Uint8Array | undefined => {
    const url = this.#urls.get(name);
    if (!url) return undefined;
    const stored = this.#stored.get(url);
    const known = this.#fetched.get(url) ?? (stored && readBlob(stored));
    if (known) return known;
    const data = fetchNow(url);
    if (data) this.#fetched.set(url, data);
    return data;
  };

  /** Keeps what was fetched for use offline. */
  async store(): Promise<void> {
    if (this.#fetched.size === 0) return;
    const cache = await openCache(this.site);
    const files = [...this.#fetched];
    this.#fetched.clear();
    await Promise.all(files.map(([url, data]) => cache?.put(url, new Response(data))));
  }
}
