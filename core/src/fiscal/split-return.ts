import { allocate } from '../money/allocate.ts';
import { type Amount, type Decimal, decimal, lesser } from '../money/decimal.ts';

export interface GoodsLine {
  product: number;
  quantity: Amount;
  value: Amount;
}

export interface SoldLine extends GoodsLine {
  sale: string;
}

export interface ReturnedPart extends GoodsLine {
  /** Null for units that none of the sales had left. */
  sale: string | null;
  quantity: Decimal;
  value: Decimal;
}

const unitValue = ({ value, quantity }: GoodsLine): Decimal => decimal(value).dividedBy(quantity);

/**
 * A return note lists its sales apart from its lines. So each line goes to the sales that had its product, the nearest
 * in price first and then in the order given, up to what each sold. No unit and no cent is lost.
 */
export function splitReturn(returned: readonly GoodsLine[], sold: readonly SoldLine[]): ReturnedPart[] {
  const held = sold.map((line) => ({ line, left: decimal(line.quantity) }));
  return returned.flatMap((back) => {
    const gap = ({ line }: { line: SoldLine }): Decimal => unitValue(line).minus(unitValue(back)).abs();
    const likeliest = held
      .filter(({ line, left }) => line.product === back.product && left.gt(0))
      .sort((a, b) => gap(a).comparedTo(gap(b)));

    const parts: Pick<ReturnedPart, 'sale' | 'quantity'>[] = [];
    let unplaced = decimal(back.quantity);
    for (const each of likeliest) {
      if (unplaced.isZero()) break;
      const quantity = lesser(unplaced, each.left);
      parts.push({ sale: each.line.sale, quantity });
      each.left = each.left.minus(quantity);
      unplaced = unplaced.minus(quantity);
    }
    if (unplaced.gt(0)) parts.push({ sale: null, quantity: unplaced });

    const values = allocate(
      back.value,
      parts.map(({ quantity }) => quantity),
    );
    return parts.map((part, index) => ({ ...part, product: back.product, value: values[index]! }));
  });
}
