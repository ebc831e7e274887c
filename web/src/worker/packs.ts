/** Packs of Python bytecode: gzip of a line of JSON that lists each file's path and size, then the files. */

import type { PyodideAPI } from "pyodide";

/** Where packs are unpacked, and Python looks first. */
export const LIBRARY = "/library";

/** Typed as WebAssembly, which the browser then compiles as it arrives. */
export function gunzipped({ body }: Response, onBytes?: (count: number) => void): Response {
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, next) {
      onBytes?.(chunk.length);
      next.enqueue(chunk);
    },
  });
  const unpacked = body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
}

export async function inflate(packed: Response, onBytes?: (count: number) => void): Promise<Uint8Array> {
  return new Uint8Array(await gunzipped(packed, onBytes).arrayBuffer());
}

export function unpack(files: PyodideAPI["FS"], pack: Uint8Array): void {
  let start = pack.indexOf(10) + 1;
  const index: [string, number][] = JSON.parse(new TextDecoder().decode(pack.subarray(0, start)));
  const folders = new Set(index.map(([path]) => path.slice(0, path.lastIndexOf("/") + 1)));
  for (const folder of folders) files.mkdirTree(`${LIBRARY}/${folder}`);
  for (const [path, size] of index) {
    files.writeFile(`${LIBRARY}/${path}`, pack.subarray(start, start + size), { canOwn: true });
    start += size;
  }
}
