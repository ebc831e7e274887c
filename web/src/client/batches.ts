/** Split items into runs of about `limit` in size, so that no one call is long. */
export function* batches<Item>(items: readonly Item[], size: (item: Item) => number, limit: number): Generator<Item[]> {
  let batch: Item[] = [];
  let total = 0;
  for (const item of items) {
    batch.push(item);
    total += size(item);
    if (total >= limit) {
      yield batch;
      batch = [];
      total = 0;
    }
  }
  if (batch.length > 0) yield batch;
}
