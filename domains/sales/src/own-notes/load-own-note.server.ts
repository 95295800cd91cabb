import { ensureSupplier } from '@webgestor/catalog/server';
import { pluck, Refusal } from '@webgestor/contract';
import { type FiscalNote, type OwnNature, receiptNumberOf, sum, toInstant } from '@webgestor/core';
import { insertRows } from '@webgestor/database';
import {
  documentName,
  moveStock,
  releaseFromInvoice,
  sentByTransfer,
  type StockMovement,
  takenOutAlready,
} from '@webgestor/inventory/server';
import { documentXml, isLaunched, keepXml } from '@webgestor/invoices/server';
import type { Stored, Work } from '@webgestor/server';
import { allStores, lockStores, type Store } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { noteNumbers } from '../numbering/used-numbers.server.ts';
import { loadReceipts } from '../receipts/load-receipts.server.ts';
import type { ReceiptOutcome } from '../receipts/plan-receipts.ts';
import { toReceipt } from '../receipts/to-receipt.server.ts';
import { cancelledAmong, cancelSales } from '../recording/cancel-sales.server.ts';
import { conflict } from '../recording/repeats.ts';
import { storeClocks } from '../recording/store-clocks.server.ts';
import { withdrawReturnNote } from '../returns/return-notes.server.ts';
import { loadEntryNote } from './load-entry-note.server.ts';
import { type OwnLine, ownLines } from './own-lines.server.ts';
import { salePart } from './sale-part.ts';

type Exit = NonNullable<Stored<'itens_nota_saida'>['tipo']>;

const EXITS: Partial<Record<OwnNature, Exit>> = {
  supplierReturn: 'supplierReturn',
  transfer: 'transferOut',
  writeOff: 'writeOff',
};

async function storedMovements({ tx }: Work, key: string): Promise<StockMovement[]> {
  const lines = await tx
    .selectFrom('notas_saida_vigentes as n')
    .innerJoin('itens_nota_saida as i', 'i.chave', 'n.chave')
    .select(['n.filial_id', 'n.emissao', 'i.linha', 'i.produto_id', 'i.tipo', 'i.quantidade'])
    .where('n.chave', '=', key)
    .orderBy('i.linha')
    .execute();
  return lines.flatMap(({ filial_id, emissao, linha, produto_id, tipo, quantidade }) => {
    const place = {
      filial_id,
      produto_id,
      at: emissao.toISOString(),
      document: documentName('outgoingNote', key),
      line: linha,
    };
    return tipo ? { ...place, kind: tipo, quantity: quantidade } : [];
  });
}

/** The products of an NF-e that a transfer, a return or a write-off made in the panel has already taken out. */
async function goneAlready(
  work: Work,
  note: FiscalNote,
  { filial_id, fuso }: Store,
  lines: readonly OwnLine[],
): Promise<Record<Exit, Set<number>>> {
  const invoice = { ...note, chave: note.key, filial_id, issuedAt: toInstant(note.issuedAt, fuso) };
  const leavingBy = (exit: Exit): OwnLine[] => lines.filter(({ nature }) => EXITS[nature] === exit);
  return {
    transferOut: await sentByTransfer(work, invoice, leavingBy('transferOut')),
    supplierReturn: await takenOutAlready(work, invoice, 'supplierReturn', leavingBy('supplierReturn')),
    writeOff: await takenOutAlready(work, invoice, 'writeOff', leavingBy('writeOff')),
  };
}

/** A note that only returns goods is owed whole, with the taxes that are outside its lines. */
async function creditReturn(work: Work, note: FiscalNote, lines: readonly OwnLine[]): Promise<void> {
  const returned = lines.filter(({ nature }) => nature === 'supplierReturn');
  if (returned.length === 0) return;
  const { recipient } = note;
  const isOurs = (await allStores(work.tx)).some(({ cnpj }) => cnpj === recipient?.taxId);
  if (recipient?.taxId && !isOurs)
    await ensureSupplier(work, { fornecedor: recipient.name.slice(0, 100), forn_cnpj: recipient.taxId });
  const valor_devolvido = returned.length === lines.length ? note.payable : sum(pluck(returned, 'net')).toFixed(2);
  await work.tx.updateTable('notas_saida').set({ valor_devolvido }).where('chave', '=', note.key).execute();
}

/** Writes a note's lines over any that it had, and takes its goods out. Tells whether that changed the stock. */
async function postExits(work: Work, note: FiscalNote, store: Store, cancelled: boolean): Promise<boolean> {
  const { tx } = work;
  const before = await storedMovements(work, note.key);
  const lines = await ownLines(work, note, store.filial_id);
  const gone = await goneAlready(work, note, store, cancelled ? [] : lines);
  const rows = lines.map(({ linha, produto_id, cfop, nature, quantity, net }) => {
    const exit = EXITS[nature];
    const tipo = exit && !gone[exit].has(produto_id) ? exit : null;
    return { chave: note.key, linha, produto_id, cfop: cfop ?? '', tipo, quantidade: quantity, valor: net };
  });
  await tx.deleteFrom('itens_nota_saida').where('chave', '=', note.key).execute();
  await insertRows(tx, 'itens_nota_saida', rows).execute();
  await creditReturn(work, note, lines);

  const after = await storedMovements(work, note.key);
  if (JSON.stringify(after) === JSON.stringify(before)) return false;
  const batchesOf = new Map(lines.map(({ linha, batches }) => [linha, batches]));
  await moveStock(work, {
    reversed: before,
    added: after.map((movement) => ({ ...movement, batches: batchesOf.get(movement.line) })),
  });
  return true;
}

async function withdrawExits(work: Work, key: string): Promise<void> {
  await moveStock(work, { reversed: await storedMovements(work, key) });
  await work.tx.updateTable('notas_saida').set({ cancelado: true }).where('chave', '=', key).execute();
  await releaseFromInvoice(work, key, () => isLaunched(work, key));
}

/** The standing notes that have this one's number: itself, or an attempt that was issued again under another key. */
function numberedAlike({ tx }: Work, note: FiscalNote, storeId: number) {
  return tx
    .selectFrom('notas_saida as n')
    .select(['chave', 'valor_total', 'autorizada', 'cancelado'])
    .select(sql<boolean>`exists (select from arquivos_xml x where x.chave = n.chave and evento = '')`.as('hasXml'))
    .where('filial_id', '=', storeId)
    .where('nota_fiscal', '=', note.number)
    .where(sql`substring(chave from 7 for 28)`, '=', receiptNumberOf(note.key))
    .execute();
}

async function loadOutgoing(work: Work, note: FiscalNote, bytes: Uint8Array, store: Store): Promise<ReceiptOutcome> {
  const { tx } = work;
  const autorizada = note.status === 'authorised';
  const alike = await numberedAlike(work, note, store.filial_id);
  const stored = alike.find(({ chave }) => chave === note.key);
  if (stored && stored.valor_total !== note.total)
    return conflict('Já existe uma NF-e com esta chave, com outro total.');
  const twin = stored?.hasXml
    ? undefined
    : alike.find((each) => each !== stored && !each.cancelado && !(each.autorizada && autorizada));
  const sale = salePart(note);
  if (twin && !autorizada) {
    if (!stored) return 'superseded';
    // Before schema 022, both issues were stored.
    await withdrawExits(work, note.key);
    if (sale) await loadReceipts(work, [toReceipt(sale, bytes, store)]);
    return 'superseded';
  }
  if (twin) await withdrawExits(work, twin.chave);

  const cancelado = stored?.cancelado ?? (await cancelledAmong(tx, [note.key])).size > 0;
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
      autorizada,
    })
    .onConflict((existing) =>
      existing.column('chave').doUpdateSet({ autorizada: autorizada || stored?.autorizada === true }),
    )
    .execute();
  const moved = !stored?.hasXml && (await postExits(work, note, store, cancelado));

  const [sold] = sale ? await loadReceipts(work, [toReceipt(sale, bytes, store)]) : [];
  if (sold instanceof Refusal || sold === 'corrected' || sold === 'doubtful') return sold;
  if (!stored) return twin ? 'replaced' : 'loaded';
  if (stored.hasXml) return 'repeat';
  return moved ? 'corrected' : 'refilled';
}

/**
 * Records an NF-e that a store issued: its sales as a sale, a customer's return as that return, and its returns to a
 * supplier, transfers, losses and gifts as goods out.
 */
export async function loadOwnNote(
  work: Work,
  note: FiscalNote,
  bytes: Uint8Array,
  store: Store,
): Promise<ReceiptOutcome> {
  await lockStores(work.tx, [store.filial_id]);
  const outcome = note.outgoing ? await loadOutgoing(work, note, bytes, store) : null;
  if (outcome instanceof Refusal) return outcome;
  await noteNumbers(work.tx, [note.key]);
  const isNews = (await keepXml(work, [documentXml(note, bytes)])).size > 0;
  return outcome ?? (isNews ? loadEntryNote(work, note, store) : 'repeat');
}

/** Cancels a store's NF-e, recorded or still to come, and tells whether that was news. */
export async function cancelOwnNote(work: Work, key: string, storeId: number): Promise<boolean> {
  const cancelled = await cancelSales(work, [{ documento: key, filial_id: storeId }]);
  await withdrawExits(work, key);
  await withdrawReturnNote(work, key, storeId);
  return cancelled.size > 0;
}
