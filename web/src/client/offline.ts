/** Once Python is at rest, has the service worker store the rest of the site. */

import { computed, effect, signal } from "@preact/signals";
import { cacheName, openCache } from "../site";
import { isAtRest, status } from "./queue";
import { site } from "./site";

/** The files that an answer needs should have the line to themselves. */
const REST_MS = 500;

const isSiteStored = signal(false);
const hasStatistics = signal(false);

/** A language's statistics are stored only once they have been used, so "partly" lasts until a first answer. */
export const worksOffline = computed(() => isSiteStored.value && (hasStatistics.value ? "fully" : "partly"));

navigator.serviceWorker?.ready.then(() => {
  isSiteStored.value = true;
});

async function lookForStatistics(): Promise<void> {
  const stored = new Set((await (await openCache(site))?.keys())?.map(({ url }) => url));
  hasStatistics.value = Object.values(site.reference).some((path) => stored.has(new URL(path, site.base).href));
}

effect(() => {
  if (status.value.state === "ready" && !hasStatistics.peek()) lookForStatistics().catch(console.warn);
});

// While this lock is held, the service worker of a later release keeps the files that this tab may still need.
navigator.locks
  ?.request(cacheName(site.base, site.release), { mode: "shared" }, () => new Promise(() => {}))
  .catch(() => {});

effect(function (this: { dispose(): void }) {
  if (!isAtRest.value) return;
  const timer = setTimeout(() => {
    this.dispose();
    navigator.serviceWorker?.register("service-worker.js").then(
      (registration) => registration?.active?.postMessage("tidy"),
      (error) => console.warn("The site cannot be stored for use offline.", error),
    );
  }, REST_MS);
  return () => clearTimeout(timer);
});
