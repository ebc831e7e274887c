/** The site's own files, and the cache that keeps them for use offline. Shared by the page and both workers. */

export interface Pack {
  path: string;
  size: number;
}

export interface Wheel {
  path: string;
  modules: string[];
}

/** The build writes this into index.html. Every path holds a hash of the file's content. */
export interface Manifest {
  release: string;
  worker: string;
  pyodide: string;
  /** Gzipped, as not every host would do that. */
  wasm: Pack;
  lock: object;
  packs: Pack[];
  later: Pack;
  wheels: Wheel[];
  reference: Record<string, string>;
  examples: Record<string, string>;
}

export interface Site extends Manifest {
  base: string;
}

/** Several sites can share an origin, as on GitHub Pages, so the name holds this one's address. */
export const cacheName = (base: string, release: string) => `whowrote ${base} ${release}`;

const fromNetwork = fetch.bind(globalThis);

/** The cache is missing outside a secure context, and refuses when storage is blocked; the network then serves alone. */
export async function openCache(site: Site): Promise<Cache | undefined> {
  return globalThis.caches?.open(cacheName(site.base, site.release)).catch(() => undefined);
}

/** One of the site's files. This reads the cache itself, as no service worker controls a first visit. */
export async function download(site: Site, path: string): Promise<Response> {
  const url = new URL(path, site.base);
  const response = (await (await openCache(site))?.match(url)) ?? (await fromNetwork(url));
  if (!response.ok) throw new Error(`${url.pathname} gave status ${response.status}`);
  return response;
}

/** A file that the service worker does not store ahead of time. */
export async function downloadAndStore(site: Site, path: string): Promise<Uint8Array<ArrayBuffer>> {
  const data = new Uint8Array(await (await download(site, path)).arrayBuffer());
  const cache = await openCache(site);
  await cache?.put(new URL(path, site.base), new Response(data)).catch(() => {});
  return data;
}
