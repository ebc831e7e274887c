/** Stores one whole release, so that the page works offline. File names hold hashes, so releases cannot mix. */

import { cacheName } from "./site";

/** Given by the build: the files to store now, with their integrity, and those that the page stores once used. */
declare const RELEASE_FILES: { release: string; required: Record<string, string>; optional: string[] };

// TypeScript cannot load the page's and the service worker's libraries in one project.
interface Extendable extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: Extendable) => void): void;
};

const { release, required, optional } = RELEASE_FILES;
const BASE = self.registration.scope;
const CACHE = cacheName(BASE, release);
const NETWORK_PATIENCE_MS = 3000;

/** A failure here leaves the earlier release in charge. */
async function store(): Promise<void> {
  const cache = await caches.open(CACHE);
  await Promise.all(
    [...Object.keys(required), ...optional].map(async (path) => {
      const integrity = required[path];
      const isPage = path === "index.html";
      const earlier = /-\w{8,}[./]/.test(path) && (await caches.match(path));
      if (earlier) await cache.put(path, earlier);
      else if (integrity) await cache.add(new Request(path, { integrity, cache: isPage ? "reload" : "default" }));
    }),
  );
  await self.skipWaiting();
}

/** Delete the releases that no open tab uses. */
async function tidy(): Promise<void> {
  if (self.registration.installing) return;
  const inUse = new Set((await navigator.locks.query()).held?.map((lock) => lock.name));
  for (const name of await caches.keys()) {
    if (name.startsWith(cacheName(BASE, "")) && name !== CACHE && !inUse.has(name)) await caches.delete(name);
  }
}

/** The newest release if the network answers, and otherwise the stored one. */
async function page(request: Request): Promise<Response> {
  const stored = await caches.match("index.html", { cacheName: CACHE });
  const newest = fetch(request, { cache: "no-cache" });
  if (!stored) return newest;
  return Promise.race([
    newest.then(
      (response) => (response.status < 400 ? response : stored),
      () => stored,
    ),
    new Promise<Response>((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS, stored)),
  ]);
}

async function file(request: Request): Promise<Response> {
  const stored = await caches.match(request, { cacheName: CACHE, ignoreVary: true });
  return stored ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim().then(tidy)));
self.addEventListener("message", (event) => event.waitUntil(tidy()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(BASE)) return;
  const isPage = [BASE, `${BASE}index.html`].includes(request.url.replace(/[?#].*/, ""));
  event.respondWith(isPage ? page(request) : file(request));
});
