export { groupBy } from '@webgestor/core';

/** When two items have the same key, the last one stays. */
export function indexBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item> {
  return new Map(items.map((item) => [keyOf(item), item]));
}

export function pluck<Item, Name extends keyof Item>(items: readonly Item[], name: Name): Item[Name][] {
  return items.map((item) => item[name]);
}

/** Cuts a list into runs of at most `most.items` and `most.bytes`. An item that is larger than that goes alone. */
export function* inChunksBySize<Item>(
  items: Iterable<Item>,
  sizeOf: (item: Item) => number,
  most: { items: number; bytes: number },
): Generator<Item[]> {
  let [run, bytes]: [Item[], number] = [[], 0];
  for (const item of items) {
    if (run.length === most.items || (run.length > 0 && bytes + sizeOf(item) > most.bytes)) {
      yield run;
      [run, bytes] = [[], 0];
    }
    run.push(item);
    bytes += sizeOf(item);
  }
  if (run.length > 0) yield run;
}

const TURN = 500;

/** As `map`, for a list so long that the page, or the server's other requests, must get a turn meanwhile. */
export async function mapInTurns<Item, Result>(
  items: readonly Item[],
  change: (item: Item, index: number) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const [index, item] of items.entries()) {
    if (index > 0 && index % TURN === 0) await new Promise((resume) => setTimeout(resume));
    results.push(change(item, index));
  }
  return results;
}
