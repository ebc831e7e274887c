/** Once Python is ready, has the service worker store the rest of the site. */

import { effect, signal } from "@preact/signals";
import { cacheName } from "../site";
import { status } from "./queue";
import { site } from "./site";

/** Whether the whole site is stored. */
export const worksOffline = signal(false);

navigator.serviceWorker?.ready.then(() => {
  worksOffline.value = true;
});

// While this lock is held, the service worker of a later release keeps the files that this tab may still need.
navigator.locks
  ?.request(cacheName(site.base, site.release), { mode: "shared" }, () => new Promise(() => {}))
  .catch(() => {});

effect(function (this: { dispose(): void }) {
  if (status.value.state !== "ready") return;
  this.dispose();
  navigator.serviceWorker?.register("service-worker.js").then(
    (registration) => registration?.active?.postMessage("tidy"),
    (error) => console.warn("The site cannot be stored for use offline.", error),
  );
});
