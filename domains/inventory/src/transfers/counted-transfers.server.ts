import { refusal } from '@webgestor/contract';
import type { Arrival } from '@webgestor/core';
import { updateRows } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { backInTransit, enterGoods, lockTransfer, sendTransfer, undoDispatch } from './move-transfer.server.ts';
import type { NewTransfer } from './transfers.contract.ts';

// What a receiving by scanner does to transfers. The stores at both ends must be locked.

/** Receives what arrived. A transfer that was received whole keeps its instant. Tells whether it was still in transit. */
export async function receiveCounted(
  work: Work,
  transferencia_id: number,
  lines: readonly (Arrival & { line: number })[],
): Promise<boolean> {
  const transfer = await lockTransfer(work, transferencia_id, 'destino_id');
  if (transfer.cancelada_em) throw refusal('transfer-cancelled', 'Esta transferência foi cancelada.', { status: 409 });
  if (transfer.recebida_em) await backInTransit(work, transfer);
  const rows = lines.map(({ line, units, batches }) => ({
    transferencia_id,
    linha: line,
    recebido: units.toString(),
    lotes_recebidos: batches,
  }));
  await updateRows(work.tx, 'itens_transferencia', ['transferencia_id', 'linha'], rows);
  await enterGoods(work, transfer, transfer.recebida_em ?? work.now, false);
  return transfer.recebida_em === null;
}

/** Leaves the transfer in transit again, or else received whole. */
export async function undoCounted(work: Work, id: number, inTransit: boolean): Promise<void> {
  const transfer = await lockTransfer(work, id, 'destino_id');
  await backInTransit(work, transfer);
  await work.tx
    .updateTable('itens_transferencia')
    .set({ recebido: null, lotes_recebidos: null })
    .where('transferencia_id', '=', id)
    .execute();
  if (!inTransit) await enterGoods(work, transfer, transfer.recebida_em!, false);
}

/** Goods that came beyond a transfer did leave its sender, so they are a transfer too. Gives its id. */
export async function transferExtras(work: Work, extras: NewTransfer): Promise<number> {
  const avisos_aceitos = ['negative-stock', 'expired-batch', 'sent-by-invoice'];
  const id = await sendTransfer(work, { ...extras, avisos_aceitos });
  await enterGoods(work, await lockTransfer(work, id, 'destino_id'), work.now, false);
  return id;
}

export async function undoExtras(work: Work, id: number): Promise<void> {
  const transfer = await lockTransfer(work, id, 'destino_id');
  await backInTransit(work, transfer);
  await undoDispatch(work, transfer);
}
