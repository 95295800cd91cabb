import { expect } from 'vitest';
import { toEntry, toEntryCfop } from '../index.ts';
import { item, note } from './samples.ts';

export const BATCH = { number: 'A1', quantity: '10', madeOn: '2026-01-05', expiresOn: '2028-01-05' };

/** Matches a finding whose message holds this text. Amounts are written with a plain space. */
export const finding = (code, text, more) => ({
  code,
  message: expect.stringContaining(text.replaceAll('R$ ', 'R$\u00a0')),
  ...more,
});

/** Ten units of a controlled product, bought at R$ 10,00 as the last time, and sold at R$ 15,00. */
export function launchLine(changes = {}, itemChanges = {}) {
  const line = item(itemChanges);
  const { cfop = toEntryCfop(line.cfop), factor = '1' } = changes;
  return {
    item: line,
    name: 'DIPIRONA',
    product: { id: 1, active: true, controlled: true, price: '15', lastCost: '10', ceiling: null },
    cfop,
    factor,
    factorGuessed: false,
    entry: toEntry(note({ items: [line] }), line, { cfop, packFactor: factor }),
    salePrice: '15',
    batches: [BATCH],
    ...changes,
  };
}
