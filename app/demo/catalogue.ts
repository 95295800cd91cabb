import { completeGtin, type Decimal, decimal, roundMoney } from '@webgestor/core';
import { type Range, RANGES } from './product-ranges.ts';
import { Random } from './random.ts';

export interface SampleProduct {
  index: number;
  range: Range;
  name: string;
  size: string;
  /** Its name without variety and brand. */
  family: string;
  barcode: string;
  price: Decimal;
  cost: Decimal;
  /** How often it sells, against the others. */
  popularity: number;
}

function* namesIn(range: Range): Generator<{ name: string; size: string; sizeRank: number; family: string }> {
  for (const item of range.items) {
    const [base, varieties = ''] = item.split(': ');
    for (const [index, variety] of varieties.split(', ').entries()) {
      for (const brand of range.brands) {
        for (const [sizeRank, size] of range.sizes.entries()) {
          yield { name: `${base} ${variety} ${brand}`.trim(), size, sizeRank: sizeRank + index / 4, family: base! };
        }
      }
    }
  }
}

const MODELS = RANGES.flatMap((range) => [...namesIn(range)].map((naming) => ({ range, ...naming })));

/** The sample's products. Past its own 1,500 or so, they repeat as further lines of each brand. */
export function sampleCatalogue(count = MODELS.length): SampleProduct[] {
  return Array.from({ length: count }, (_, index) => {
    const { range, name, size, sizeRank, family } = MODELS[(index * 7919) % MODELS.length]!;
    const random = new Random(`product ${index}`);
    const lap = Math.floor(index / MODELS.length);
    const reais = Math.round(
      new Random(family).between(...range.price) * (1 + 0.7 * sizeRank) * (0.9 + random.next() / 5),
    );
    const price = decimal(`${reais}.${range.monitored ? random.between(10, 99) : random.pick([49, 90, 99])}`);
    return {
      index,
      range,
      name: lap > 0 ? `${name} Linha ${lap + 1}` : name,
      size,
      family,
      barcode: completeGtin(`78990${String(index + 1).padStart(7, '0')}`),
      price,
      cost: roundMoney(price.times(100).dividedBy(100 + range.markup + random.between(-8, 8))),
      // A few products make most of the sales, and cheap ones sell more.
      popularity: 1 / (0.02 + random.next()) / Math.sqrt(reais),
    };
  });
}
