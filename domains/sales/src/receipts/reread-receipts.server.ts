import { findBarcodes } from '@webgestor/catalog/server';
import { groupBy, indexBy, pluck } from '@webgestor/contract';
import { decimal, isCaseBarcode, isFiscalNote, toGtin14 } from '@webgestor/core';
import { among, type Database, insertRows } from '@webgestor/database';
import { readKeptXml } from '@webgestor/invoices/server';
import type { Work } from '@webgestor/server';
import { requireStoreRow } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { salePart } from '../own-notes/sale-part.ts';
import { attributeSales } from '../receipt-rules/attribute-sales.server.ts';
import { discardCopies } from '../recording/cancel-sales.server.ts';
import { recordSales } from '../recording/record-sales.server.ts';
import type { Sale } from '../recording/sale.ts';
import { inSellingUnits } from './selling-units.server.ts';
import { type Receipt, toReceipt } from './to-receipt.server.ts';

export type Matched = Omit<Receipt, 'lines'> & Sale;

export async function keptReceipts(
  { tx, surroundings }: Work,
  storeId: number,
  keys: readonly string[],
): Promise<Receipt[]> {
  const store = await requireStoreRow(tx, storeId);
  const receipts: Receipt[] = [];
  for (const bytes of (await readKeptXml(tx, keys)).values()) {
    const [read] = await surroundings.workers('readXml', { files: [bytes], checkSignatures: false });
    const note = read?.ok && isFiscalNote(read.document) ? read.document : null;
    const sale = note?.kind === 'nfe' ? salePart(note) : note;
    if (sale) receipts.push(toReceipt(sale, bytes, store));
  }
  return receipts;
}

/** Of some stored sales, by id, those whose quantities or values their receipts now give otherwise. */
export async function misread(work: Work, receipts: Map<number, Receipt>): Promise<Map<number, Matched>> {
  const { tx } = work;
  if (receipts.size === 0) return new Map();
  const ids = [...receipts.keys()];
  const lines = await tx.selectFrom('itens_venda').selectAll().where(among('venda_id', ids)).orderBy('linha').execute();
  const stored = groupBy(lines, ({ venda_id }) => venda_id);
  const sales = await inSellingUnits(
    work,
    [...receipts].map(([id, receipt]) => ({
      ...receipt,
      id,
      lines: receipt.lines.map((line, index) => ({ ...line, produto_id: stored.get(id)![index]!.produto_id })),
    })),
  );
  const differing = sales.filter(({ id, lines }) =>
    stored
      .get(id)!
      .some(
        (old, index) =>
          !decimal(old.itemvend_quant).eq(lines[index]!.quantity) || old.itemvend_total !== lines[index]!.net,
      ),
  );
  return new Map(differing.map((sale) => [sale.id, sale]));
}

/** Notes the receipts that sold a case whose pieces no one has counted. */
export async function noteUncountedCases(tx: Database, receipts: readonly Receipt[]): Promise<void> {
  const cases = receipts.flatMap(({ documento, filial_id, lines }) =>
    lines.flatMap(({ barcode, packed }) =>
      packed && isCaseBarcode(barcode) ? { gtin: toGtin14(barcode!)!, chave: documento, filial_id } : [],
    ),
  );
  if (cases.length === 0) return;
  const known = await findBarcodes(tx, pluck(cases, 'gtin'));
  const uncounted = cases.filter(({ gtin }) => decimal(known(gtin)?.fator ?? '1').eq(1));
  await insertRows(tx, 'caixas_sem_fator', uncounted)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Corrects the sales of those of some cases that are now counted. Their stores must be locked. */
export async function recountCases(work: Work, gtins: readonly string[]): Promise<void> {
  const { tx } = work;
  const { rows } = await sql<{ venda_id: number; chave: string; filial_id: number }>`
    with counted as (
      delete from caixas_sem_fator c using codigos_barras b
      where b.gtin = c.gtin and b.fator <> 1 and ${among('c.gtin', gtins)} returning c.chave)
    select distinct venda_id, v.chave, filial_id from vendas v join counted on v.documento = counted.chave`.execute(tx);
  const saleOf = indexBy(rows, ({ chave }) => chave);
  for (const [storeId, sales] of groupBy(rows, ({ filial_id }) => filial_id)) {
    const receipts = await keptReceipts(work, storeId, pluck(sales, 'chave'));
    const corrected = await misread(
      work,
      new Map(receipts.map((each) => [saleOf.get(each.documento)!.venda_id, each])),
    );
    await discardCopies(work, [...corrected.keys()]);
    await recordSales(work, await attributeSales(work, [...corrected.values()]));
  }
}
