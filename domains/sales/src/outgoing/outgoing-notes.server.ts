import { exitNature, type FiscalNote, lineTotal, roundQuantity, sum, toInstant } from '@webgestor/core';
import {
  moveStock,
  releaseFromInvoice,
  returnedAlready,
  sentByTransfer,
  type StockMovement,
} from '@webgestor/inventory/server';
import { among, insertRows, type Work } from '@webgestor/platform/server';
import { lockStores, type Store } from '@webgestor/stores/server';
import { loadReceipts } from '../receipts/load-receipts.server.ts';
import { matchLines, productFinder } from '../receipts/match-lines.server.ts';
import { receiptLine, toReceipt } from '../receipts/to-receipt.server.ts';
import { cancelledAmong, cancelSales } from '../recording/cancel-sales.server.ts';
import { conflict, type LoadOutcome } from '../recording/repeats.ts';
import { storeClocks } from '../recording/store-clocks.server.ts';

const MOVEMENTS = { supplierReturn: 'supplierReturn', transfer: 'transferOut', sale: null, other: null } as const;

/** A transfer's key also names its entry in the other store's ledger, so its dispatch goes by another name. */
const ledgerName = (key: string): string => `S${key}`;

async function storedMovements({ tx }: Work, keys: readonly string[]): Promise<StockMovement[]> {
  const lines = await tx
    .selectFrom('notas_saida as n')
    .innerJoin('itens_nota_saida as i', 'i.chave', 'n.chave')
    .select(['n.chave', 'n.filial_id', 'n.emissao', 'i.linha', 'i.produto_id', 'i.tipo', 'i.quantidade'])
    .where(among('n.chave', keys))
    .where('n.cancelado', '=', false)
    .execute();
  return lines.flatMap(({ chave, filial_id, emissao, linha, produto_id, tipo, quantidade }) => {
    const place = { filial_id, produto_id, at: emissao.toISOString(), document: ledgerName(chave), line: linha };
    return tipo ? { ...place, kind: tipo, quantity: quantidade } : [];
  });
}

/** The products of an NF-e that a transfer or a return made in the panel has already taken out, by kind of exit. */
async function goneAlready(
  work: Work,
  note: FiscalNote,
  store: Store,
  lines: readonly { produto_id: number; quantity: string; tipo: string | null }[],
) {
  const invoice = {
    ...note,
    chave: note.key,
    filial_id: store.filial_id,
    issuedAt: toInstant(note.issuedAt, store.fuso),
  };
  const ofKind = (kind: string) => lines.filter(({ tipo }) => tipo === kind);
  return {
    transferOut: await sentByTransfer(work, invoice, ofKind('transferOut')),
    supplierReturn: await returnedAlready(work, invoice, ofKind('supplierReturn')),
  };
}

/** Goods that leave stock are registered if they are unknown. Other lines, which may not be goods, are kept if known. */
async function insertLines(work: Work, note: FiscalNote, store: Store, cancelled: boolean): Promise<void> {
  const { filial_id } = store;
  const lines = note.items.flatMap((item) => {
    const nature = exitNature(note, item.cfop);
    return nature === 'sale' ? [] : { ...receiptLine(item, lineTotal(item)), tipo: MOVEMENTS[nature] };
  });
  const productOf = await productFinder(work.tx, filial_id, lines);
  const kept = lines
    .map((line) => ({ ...line, produto_id: productOf(line) }))
    .filter(({ tipo, produto_id }) => tipo ?? produto_id);
  const [matched] = await matchLines(work, [{ filial_id, lines: kept }]);
  const gone = await goneAlready(work, note, store, cancelled ? [] : matched!.lines);
  const rows = matched!.lines.map(({ linha, produto_id, cfop, tipo, quantity, net }) => ({
    chave: note.key,
    linha,
    produto_id,
    cfop: cfop ?? '',
    tipo: tipo && !gone[tipo].has(produto_id) ? tipo : null,
    quantidade: roundQuantity(quantity).toString(),
    valor: net,
  }));
  await insertRows(work.tx, 'itens_nota_saida', rows).execute();
}

function salePart(note: FiscalNote): FiscalNote | null {
  const items = note.items.filter(({ cfop }) => exitNature(note, cfop) === 'sale');
  if (items.length === 0) return null;
  return items.length === note.items.length ? note : { ...note, items, total: sum(items.map(lineTotal)).toFixed(2) };
}

/** Records an NF-e that a store issued: its sales as a sale, and its returns to a supplier and transfers as goods out. */
export async function loadOutgoingNote(work: Work, note: FiscalNote, store: Store): Promise<LoadOutcome> {
  const { tx } = work;

  await lockStores(tx, [store.filial_id]);
  const stored = await tx
    .selectFrom('notas_saida')
    .select('valor_total')
    .where('chave', '=', note.key)
    .executeTakeFirst();
  if (stored && stored.valor_total !== note.total)
    return conflict('Já existe uma NF-e com esta chave, com outro total.');

  if (!stored) {
    const cancelado = (await cancelledAmong(tx, [note.key])).size > 0;
    const { instante, dia } = (await storeClocks(tx))(store.filial_id, toInstant(note.issuedAt, store.fuso));
    await tx
      .insertInto('notas_saida')
      .values({
        chave: note.key,
        filial_id: store.filial_id,
        nota_fiscal: note.number,
        destinatario_cnpj: note.recipientTaxId?.length === 14 ? note.recipientTaxId : null,
        emissao: instante,
        dia,
        valor_total: note.total,
        cancelado,
      })
      .execute();
    await insertLines(work, note, store, cancelado);
    await moveStock(work, { added: await storedMovements(work, [note.key]) });
  }
  const sale = salePart(note);
  const [outcome] = sale ? await loadReceipts(work, [toReceipt(sale, store)]) : [];
  return stored ? (outcome ?? 'repeat') : 'loaded';
}

/** Cancels a store's NF-e, recorded or still to come, and tells whether that was news. */
export async function cancelOutgoingNote(work: Work, key: string, storeId: number): Promise<boolean> {
  const cancelled = await cancelSales(work, [{ documento: key, filial_id: storeId }]);
  await moveStock(work, { reversed: await storedMovements(work, [key]) });
  await work.tx.updateTable('notas_saida').set({ cancelado: true }).where('chave', '=', key).execute();
  await releaseFromInvoice(work, key);
  return cancelled.size > 0;
}
