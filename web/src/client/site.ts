import type { Manifest, Site } from "../site";

const manifest: Manifest = JSON.parse(document.getElementById("site")?.textContent ?? "");

export const site: Site = { ...manifest, base: new URL(".", location.href).href };
