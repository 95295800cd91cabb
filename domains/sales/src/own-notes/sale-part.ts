import { pluck } from '@webgestor/contract';
import { allocate, type FiscalNote, linePayable, lineTotal, ownNature, sum } from '@webgestor/core';

/** A store's own NF-e with only the lines that are sales. Payments that also cover its gifts shrink to those lines. */
export function salePart(note: FiscalNote): FiscalNote | null {
  const items = note.items.filter(({ cfop }) => ownNature(note, cfop) === 'sale');
  if (items.length === 0) return null;
  if (items.length === note.items.length) return note;
  const [total, payable] = [sum(items.map(lineTotal)), sum(items.map(linePayable))];
  const stated = pluck(note.payments, 'amount');
  const amounts = sum(stated).gt(payable) ? allocate(payable, stated).map((share) => share.toFixed(2)) : stated;
  const payments = note.payments.map((payment, index) => ({ ...payment, amount: amounts[index]! }));
  return { ...note, items, payments, change: '0.00', total: total.toFixed(2), payable: payable.toFixed(2) };
}
