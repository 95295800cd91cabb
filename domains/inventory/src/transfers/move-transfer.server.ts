import { someOf } from '@webgestor/catalog/contract';
import { notFound, pluck, refusal, requireAccepted, type Warning } from '@webgestor/contract';
import { addDays, type IsoDate, type StockBatch, toLocalTime } from '@webgestor/core';
import { among, type Database, insertRows } from '@webgestor/database';
import { announceChanges, audit, requireStore, type Stored, type Work } from '@webgestor/server';
import { lockStores, requireStoreRow, type Store } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { documentName } from '../ledger/documents.server.ts';
import { moveStock } from '../ledger/move-stock.server.ts';
import type { StockMovement } from '../ledger/movement-rows.ts';
import { pickGoods } from '../shelves/shelves.server.ts';
import { type NewTransfer, transfersFeed } from './transfers.contract.ts';

export type StoredTransfer = Stored<'transferencias'>;

/** One end of a transfer, as the ledger has it or is to have it. */
async function movementsOf(
  tx: Database,
  transfer: StoredTransfer,
  kind: 'transferOut' | 'transferIn',
): Promise<StockMovement[]> {
  const { transferencia_id, origem_id, destino_id, enviada_em, recebida_em } = transfer;
  const lines = await tx
    .selectFrom('itens_transferencia')
    .selectAll()
    .where('transferencia_id', '=', transferencia_id)
    .execute();
  return lines.map(({ linha, produto_id, quantidade, valor, lotes, recebido, lotes_recebidos }) => ({
    kind,
    produto_id,
    document: documentName('transfer', transferencia_id),
    line: linha,
    quantity: quantidade,
    batches: lotes as StockBatch[],
    ...(kind === 'transferOut'
      ? { filial_id: origem_id, at: enviada_em.toISOString() }
      : { filial_id: destino_id, at: recebida_em!.toISOString(), value: valor }),
    ...(kind === 'transferIn' &&
      recebido !== null && { quantity: recebido, sentQuantity: quantidade, batches: lotes_recebidos as StockBatch[] }),
  }));
}

async function announce(tx: Database, { transferencia_id, origem_id, destino_id }: StoredTransfer): Promise<void> {
  for (const storeId of [origem_id, destino_id])
    await announceChanges(tx, transfersFeed.name, sql`select ${transferencia_id}::integer`, storeId);
}

export async function updateTransfer(
  tx: Database,
  { transferencia_id }: StoredTransfer,
  changes: Partial<StoredTransfer>,
): Promise<StoredTransfer> {
  const updated = await tx
    .updateTable('transferencias')
    .set(changes)
    .where('transferencia_id', '=', transferencia_id)
    .returningAll()
    .executeTakeFirstOrThrow();
  await announce(tx, updated);
  return updated;
}

function auditTransfer(
  work: Work,
  action: string,
  { transferencia_id }: StoredTransfer,
  storeId: number,
): Promise<void> {
  return audit(work, {
    action,
    entity: 'transferencias',
    record: transferencia_id,
    storeId,
    description: `Transferência ${transferencia_id}`,
  });
}

/** An NF-e that came first has already taken its goods out. */
async function sentByInvoice(
  { tx, now, callbacks }: Work,
  { filial_id, item }: NewTransfer,
  recipient: Store,
): Promise<Warning[]> {
  const note = await tx
    .selectFrom(callbacks.transferNotes.as('n'))
    .select('n.nota_fiscal')
    .where('n.filial_id', '=', filial_id)
    .where('n.destinatario_cnpj', '=', recipient.cnpj)
    .where('n.dia', '>=', addDays(toLocalTime(now, recipient.fuso).date, -7))
    .where(among('n.produto_id', pluck(item, 'produto_id')))
    .executeTakeFirst();
  const message = `A NF-e ${note?.nota_fiscal} já transferiu algum destes produtos para ${recipient.fantasia}. Se forem as mesmas unidades, elas sairão duas vezes.`;
  return note ? [{ code: 'sent-by-invoice', message }] : [];
}

function expiredAmong(batches: readonly StockBatch[], today: IsoDate): Warning[] {
  const expired = batches
    .filter(({ expiresOn }) => expiresOn !== null && expiresOn < today)
    .map(({ number }) => number);
  return expired.length > 0
    ? [{ code: 'expired-batch', message: `Há lote vencido entre os que saem: ${someOf(expired)}.` }]
    : [];
}

/** Takes goods out of a store at its average cost. Gives the transfer's id. */
export async function sendTransfer(work: Work, given: NewTransfer): Promise<number> {
  const { tx, actor, now } = work;
  const { filial_id, destino_id, item } = given;
  if (filial_id === destino_id)
    throw refusal('same-store', 'Escolha outra loja como destino.', { field: 'destino_id' });
  await lockStores(tx, [filial_id]);
  const recipient = await requireStoreRow(tx, destino_id);
  const { batches, warnings } = await pickGoods(tx, filial_id, item);
  const expired = expiredAmong(batches.flat(), toLocalTime(now, recipient.fuso).date);
  requireAccepted([...warnings, ...expired, ...(await sentByInvoice(work, given, recipient))], given.avisos_aceitos);

  const transfer = await tx
    .insertInto('transferencias')
    .values({
      origem_id: filial_id,
      destino_id,
      observacao: given.observacao || null,
      usuario_id: actor.userId,
      enviada_em: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const { transferencia_id } = transfer;
  const lines = item.map(({ produto_id, quantidade }, index) => ({
    transferencia_id,
    linha: index + 1,
    produto_id,
    quantidade,
    lotes: batches[index]!,
  }));
  await insertRows(tx, 'itens_transferencia', lines).execute();
  await moveStock(work, { added: await movementsOf(tx, transfer, 'transferOut') });
  await announce(tx, transfer);
  await auditTransfer(work, 'enviar', transfer, filial_id);
  return transferencia_id;
}

/** Locks the store at one end, which must be the actor's, and then the transfer. */
export async function lockTransfer(
  { tx, actor }: Work,
  id: number,
  end: 'origem_id' | 'destino_id',
): Promise<StoredTransfer> {
  const query = tx.selectFrom('transferencias').selectAll().where('transferencia_id', '=', id);
  const storeId = (await query.executeTakeFirstOrThrow(() => notFound('Transferência não encontrada.')))[end];
  requireStore(actor, storeId);
  await lockStores(tx, [storeId]);
  return query.forNoKeyUpdate().executeTakeFirstOrThrow();
}

/** The transfer and its destination must be locked. Goods never arrive before they left. */
export async function enterGoods(work: Work, transfer: StoredTransfer, at: Date, byInvoice: boolean): Promise<void> {
  const recebida_em = at > transfer.enviada_em ? at : transfer.enviada_em;
  const received = await updateTransfer(work.tx, transfer, { recebida_em, recebida_pela_nota: byInvoice });
  await moveStock(work, { added: await movementsOf(work.tx, received, 'transferIn') });
  await auditTransfer(work, 'receber', transfer, transfer.destino_id);
}

export async function backInTransit(work: Work, transfer: StoredTransfer): Promise<void> {
  await moveStock(work, { reversed: await movementsOf(work.tx, transfer, 'transferIn') });
  await updateTransfer(work.tx, transfer, { recebida_em: null, recebida_pela_nota: false });
}

/** Tells whether it was still in transit. */
export async function receiveTransfer(work: Work, id: number): Promise<boolean> {
  const transfer = await lockTransfer(work, id, 'destino_id');
  if (transfer.cancelada_em) throw refusal('transfer-cancelled', 'Esta transferência foi cancelada.', { status: 409 });
  if (transfer.recebida_em) return false;
  await enterGoods(work, transfer, work.now, false);
  return true;
}

export async function cancelTransfer(work: Work, id: number): Promise<void> {
  const transfer = await lockTransfer(work, id, 'origem_id');
  if (transfer.cancelada_em) return;
  if (transfer.recebida_em)
    throw refusal(
      'transfer-received',
      'Esta transferência já foi recebida. Para desfazê-la, transfira os produtos de volta.',
      { status: 409 },
    );
  if (transfer.chave)
    throw refusal('transfer-invoiced', 'Esta transferência tem uma NF-e. Importe antes o cancelamento da nota.', {
      status: 409,
    });
  await undoDispatch(work, transfer);
}

/** The transfer and its sender must be locked, and its goods in transit. */
export async function undoDispatch(work: Work, transfer: StoredTransfer): Promise<void> {
  await moveStock(work, { reversed: await movementsOf(work.tx, transfer, 'transferOut') });
  await updateTransfer(work.tx, transfer, { cancelada_em: work.now });
  await auditTransfer(work, 'cancelar', transfer, transfer.origem_id);
}
