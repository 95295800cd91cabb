import { type Decimal, decimal, roundMoney } from '@webgestor/core';
import type { SmartPedCondition } from './client.server.ts';

const LARGEST_PACK = 1000;

/**
 * The price of one unit, and the units that are sold together. For a multipack, `Pliquido` is the pack's price and
 * `PliquidoUni` the unit's. SmartPed does not state the pack, so it is their ratio, where that is whole to the cent.
 */
export function unitPriceOf({ preco, pliquido, pliquidouni }: SmartPedCondition): { price: Decimal; pack: number } {
  const [whole, unit] = [decimal(pliquido), decimal(pliquidouni)];
  if (unit.isZero()) return { price: roundMoney(whole.isZero() ? preco : whole), pack: 1 };
  if (whole.gt(0) && whole.lte(unit)) return { price: roundMoney(whole), pack: 1 };
  const pack = whole.dividedBy(unit).round().toNumber();
  const isPack = pack > 1 && pack <= LARGEST_PACK && whole.dividedBy(pack).minus(unit).abs().lt('0.01');
  return { price: roundMoney(unit), pack: isPack ? pack : 1 };
}
