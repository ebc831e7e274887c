/** What a call brings, as Python reads it. A file is read only then, so that one past the limits costs no memory. */

import { readBlob } from "./files";
import type { Call } from "./messages";

export function readable(attached: Call["attached"]) {
  const bundles = new Map<Blob, Uint8Array | undefined>();
  return attached.map((one) => {
    if (one instanceof Uint8Array) return { size: one.length, read: (...span: number[]) => one.subarray(...span) };
    if (one instanceof Blob)
      return { size: one.size, read: (...span: number[]) => readBlob(span.length ? one.slice(...span) : one) };
    const { bundle, start, size } = one;
    const read = (...span: number[]) => {
      if (!bundles.has(bundle)) bundles.set(bundle, readBlob(bundle));
      // A file that has gone fails its bundle, and must not cost the others in it.
      const file = bundles.get(bundle)?.subarray(start, start + size) ?? readBlob(bundle.slice(start, start + size));
      return file?.subarray(...span);
    };
    return { size, read };
  });
}
