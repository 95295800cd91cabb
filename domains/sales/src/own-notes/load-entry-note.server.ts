import { decimal, type FiscalNote, lineTotal, ownNature, receiptNumberOf, toInstant } from '@webgestor/core';
import { among } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import type { Store } from '@webgestor/stores/server';
import { sql } from 'kysely';
import type { ReceiptOutcome } from '../receipts/plan-receipts.ts';
import { cancelledAmong } from '../recording/cancel-sales.server.ts';
import { recordReturnNote, withdrawReturnNote } from '../returns/return-notes.server.ts';
import { type OwnLine, ownLines } from './own-lines.server.ts';

/** Another issue of the same note, whose return stands. */
function twinOf({ tx }: Work, { key }: FiscalNote, storeId: number) {
  return tx
    .selectFrom('devolucoes as d')
    .innerJoin('arquivos_xml as x', (join) => join.onRef('x.chave', '=', 'd.chave').on('x.evento', '=', ''))
    .select(['x.chave', 'x.autorizado'])
    .where('d.filial_id', '=', storeId)
    .where('d.chave', '<>', key)
    .where(sql`substring(d.chave from 7 for 28)`, '=', receiptNumberOf(key))
    .executeTakeFirst();
}

/** A return has no payment to tell whether IBS and CBS are on top, so it follows its sale. */
async function loadValues({ tx }: Work, note: FiscalNote): Promise<(line: OwnLine) => string> {
  if (note.totalWithNewTaxes === null) return ({ net }) => net;
  const sold = await tx
    .selectFrom('vendas as v')
    .innerJoin('itens_venda as i', 'i.venda_id', 'v.venda_id')
    .select(['i.produto_id', 'i.itemvend_quant', 'i.itemvend_total'])
    .where(among('v.chave', note.references))
    .where('i.itemvend_quant', '>', '0')
    .execute();
  return ({ linha, produto_id, quantity, net }) => {
    const item = note.items.find(({ line }) => line === linha)!;
    const paid = sold
      .filter((line) => line.produto_id === produto_id)
      .map((line) => decimal(line.itemvend_total).times(quantity).dividedBy(line.itemvend_quant));
    const readings = [net, lineTotal(item).toFixed(2), item.taxes.itemValue ?? net];
    return readings.find((value) => paid.some((each) => each.minus(value).abs().lte('0.02'))) ?? net;
  };
}

/** Records the customer's return that a store's own entry note tells. The authorised issue replaces an attempt. */
export async function loadEntryNote(work: Work, note: FiscalNote, { filial_id, fuso }: Store): Promise<ReceiptOutcome> {
  const { key, references } = note;
  const isReturn = note.items.some(({ cfop }) => ownNature(note, cfop) === 'customerReturn');
  if (!isReturn || (await cancelledAmong(work.tx, [key])).size > 0) return 'loaded';
  const twin = await twinOf(work, note, filial_id);
  if (twin && note.status !== 'authorised') return 'superseded';
  const replaces = twin && !twin.autorizado;
  if (replaces) await withdrawReturnNote(work, twin.chave, filial_id);

  const valueOf = await loadValues(work, note);
  const lines = (await ownLines(work, note, filial_id))
    .filter(({ nature, quantity }) => nature === 'customerReturn' && quantity !== '0')
    .map((line) => ({ produto_id: line.produto_id, quantidade: line.quantity, valor: valueOf(line) }));
  if (lines.length > 0)
    await recordReturnNote(work, { key, references, filial_id, at: toInstant(note.issuedAt, fuso), lines });
  return replaces ? 'replaced' : 'loaded';
}
