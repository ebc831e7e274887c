import type { Call } from "../worker/messages";
import { batches } from "./batches";

const SMALL_BYTES = 64_000;
const BUNDLE_BYTES = 1_000_000;

/** Small files are joined, since it takes a browser about a millisecond to hand over and read each one. */
export function bundled(attachments: readonly (Uint8Array | Blob)[]): Call["attached"] {
  const sent: Call["attached"] = [...attachments];
  const small = attachments.flatMap((file, place) =>
    file instanceof Blob && file.size > 0 && file.size <= SMALL_BYTES ? { file, place } : [],
  );
  for (const members of batches(small, ({ file }) => file.size, BUNDLE_BYTES)) {
    const bundle = new Blob(members.map(({ file }) => file));
    let start = 0;
    for (const { file, place } of members) {
      sent[place] = { bundle, start, size: file.size };
      start += file.size;
    }
  }
  return sent;
}
