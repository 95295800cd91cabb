import { createHash } from 'node:crypto';

/** Repeatable chance: the same name always gives the same sequence. */
export class Random {
  private state: number;

  constructor(name: string) {
    this.state = createHash('md5').update(name).digest().readUInt32LE() || 1;
  }

  /** From 0 up to 1, by a 32-bit xorshift. */
  next(): number {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return (this.state >>> 0) / 2 ** 32;
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  /** A whole number, both ends included. */
  between(min: number, max: number): number {
    return min + Math.floor(this.next() * (max - min + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)]!;
  }
}

/** A function that draws an item, each as often as its weight says. */
export function weighted<Item>(
  items: readonly Item[],
  weightOf: (item: Item, index: number) => number,
): (random: Random) => Item {
  let total = 0;
  const limits = items.map((item, index) => (total += weightOf(item, index)));
  return (random) => {
    const target = random.next() * total;
    let [low, high] = [0, items.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (limits[middle]! < target) low = middle + 1;
      else high = middle;
    }
    return items[low]!;
  };
}
