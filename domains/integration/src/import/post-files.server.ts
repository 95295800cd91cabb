import { cancelInvoice, isLaunched, launchAsHistory, readInvoice, receiveInvoice } from '@webgestor/invoices/server';
import { forbidden, pluck, Refusal } from '@webgestor/platform/contract';
import { canUseStore, type Work } from '@webgestor/platform/server';
import { cancelOutgoingNote, cancelSales, loadOutgoingNote, loadReceipts, type Receipt } from '@webgestor/sales/server';
import { lockStores, type Store } from '@webgestor/stores/server';
import type { FileResult, ImportOptions } from './import.contract.ts';

// Each function posts some files of one sort, and words what became of them.

export type Outcome = Omit<FileResult, 'arquivo'>;

const RECEIPT_OUTCOMES = {
  loaded: { situacao: 'carregado', msg: 'Venda registrada.' },
  repeat: { situacao: 'repetido', msg: 'Esta venda já estava registrada.' },
} as const;

const REPEATED_CANCELLATION: Outcome = { situacao: 'repetido', msg: 'Este cancelamento já estava registrado.' };

export async function postReceipts(
  work: Work,
  files: readonly { receipt: Receipt; cancelled: boolean }[],
): Promise<Outcome[]> {
  const outcomes = await loadReceipts(work, pluck(files, 'receipt'));
  const cancelledNow = await cancelSales(
    work,
    files.filter(({ cancelled }) => cancelled).map(({ receipt }) => receipt),
  );
  return outcomes.map((outcome, index) => {
    const { receipt, cancelled } = files[index]!;
    if (cancelled && cancelledNow.delete(receipt.documento))
      return { situacao: 'carregado', msg: 'Venda registrada como cancelada.' };
    return outcome instanceof Refusal ? { situacao: 'recusado', msg: outcome.message } : RECEIPT_OUTCOMES[outcome];
  });
}

export async function postSaleCancellations(
  work: Work,
  files: readonly { documento: string; filial_id: number }[],
): Promise<Outcome[]> {
  const cancelledNow = await cancelSales(work, files);
  return files.map(({ documento }) =>
    cancelledNow.delete(documento)
      ? { situacao: 'carregado', msg: 'Cancelamento de venda registrado.' }
      : REPEATED_CANCELLATION,
  );
}

export async function postInvoiceCancellation(
  work: Work,
  { key, issuer }: { key: string; issuer?: Store },
): Promise<Outcome> {
  const received = await work.tx
    .selectFrom('notas_recebidas')
    .select('filial_id')
    .where('chave', '=', key)
    .executeTakeFirst();
  if (!issuer && received && !canUseStore(work.actor, received.filial_id))
    throw forbidden('O cancelamento é de uma nota de outra loja, à qual você não tem acesso.');
  const undone = issuer && (await cancelOutgoingNote(work, key, issuer.filial_id));
  const { isNew, launched } = await cancelInvoice(work, key);
  const avisos = launched
    ? ['A nota cancelada já foi lançada: seu estoque e suas contas continuam valendo.']
    : undefined;
  return {
    ...(isNew || undone ? { situacao: 'carregado', msg: 'Cancelamento de NF-e registrado.' } : REPEATED_CANCELLATION),
    avisos,
  };
}

async function postReceived(
  work: Work,
  file: Parameters<typeof receiveInvoice>[1],
  { lancar, pagas_antes_de }: ImportOptions,
): Promise<Outcome> {
  const name = `Nota ${file.note.number} de ${file.note.issuer.name}`;
  if (await isLaunched(work, file.note.key)) return { situacao: 'repetido', msg: `${name} já lançada.` };
  if (lancar) {
    const avisos = await launchAsHistory(work, file, pagas_antes_de);
    return {
      situacao: 'carregado',
      msg: `${name} lançada como histórico.`,
      avisos: avisos.length > 0 ? avisos : undefined,
    };
  }
  return (await receiveInvoice(work, file))
    ? { situacao: 'carregado', msg: `${name} recebida, aguardando lançamento.` }
    : { situacao: 'repetido', msg: `${name} já recebida, aguardando lançamento.` };
}

/** An NF-e that one of our stores issued, or received, or both. */
export async function postInvoice(
  work: Work,
  { bytes, issuer, received }: { bytes: Uint8Array; issuer?: Store; received: boolean },
  options: ImportOptions,
): Promise<Outcome> {
  const file = { note: readInvoice(bytes), bytes };
  if (!issuer) return postReceived(work, file, options);
  // Both sides of a transfer are locked at once, since stores must be locked in order.
  await lockStores(work.tx, received ? work.actor.storeIds : [issuer.filial_id]);
  const issued = await loadOutgoingNote(work, file.note, issuer);
  if (issued instanceof Refusal) throw issued;
  const entry = received ? await postReceived(work, file, options) : undefined;
  const exit = `Nota de saída ${file.note.number} de ${issuer.fantasia} ${issued === 'loaded' ? '' : 'já '}registrada.`;
  return {
    ...entry,
    situacao: issued === 'loaded' ? 'carregado' : (entry?.situacao ?? 'repetido'),
    msg: entry ? `${exit} ${entry.msg}` : exit,
  };
}
