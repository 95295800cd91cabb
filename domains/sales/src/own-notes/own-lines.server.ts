import { findSupplierId } from '@webgestor/catalog/server';
import { type FiscalNote, linePayable, type OwnNature, ownNature } from '@webgestor/core';
import { codesOf, matchProducts } from '@webgestor/invoices/server';
import type { Work } from '@webgestor/server';
import { matchLines, productFinder } from '../receipts/match-lines.server.ts';
import { type ReceiptLine, receiptLine } from '../receipts/to-receipt.server.ts';

export type OwnLine = ReceiptLine & { produto_id: number; nature: OwnNature };

/**
 * The lines of a store's own NF-e that are not sales, with their products and in selling units. Goods that move are
 * registered if they are unknown. Other lines, which may not be goods, are kept only if known.
 */
export async function ownLines(work: Work, note: FiscalNote, storeId: number): Promise<OwnLine[]> {
  const { tx } = work;
  const items = note.items.filter(({ cfop }) => ownNature(note, cfop) !== 'sale');
  const lines = items.map((item) => ({ ...receiptLine(item, linePayable(item)), nature: ownNature(note, item.cfop) }));
  const productOf = await productFinder(tx, storeId, lines);

  // A return often copies the supplier's invoice, codes and all.
  const isReturn = lines.some(({ nature }) => nature === 'supplierReturn');
  const supplierId = isReturn && note.recipientTaxId ? await findSupplierId(tx, note.recipientTaxId) : undefined;
  const bought = supplierId ? await matchProducts(work, { storeId, supplierId }, items.map(codesOf)) : [];

  const kept = lines
    .map((line, index) => ({ ...line, produto_id: bought[index]?.produto_id ?? productOf(line)?.produto_id }))
    .filter(({ nature, produto_id }) => nature !== 'nothing' || produto_id);
  const [matched] = await matchLines(work, [{ filial_id: storeId, lines: kept, supplierId, atCost: note.outgoing }]);
  return matched!.lines;
}
