const PAGE_BYTES = 65_536;

/** Past this size the heap refuses to grow, which Python takes as a MemoryError. Pyodide has no setting for it. */
export function limitHeap(bytes: number): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > bytes) throw new RangeError("The heap is at its limit.");
    return grow.call(this, pages);
  };
}
