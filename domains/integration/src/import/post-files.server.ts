import { cancelInvoice, isLaunched, launchAsHistory, readInvoice, receiveInvoice } from '@webgestor/invoices/server';
import type { Work } from '@webgestor/platform/server';
import { cancelSales, loadReceipts, type Receipt, type ReceiptOutcome } from '@webgestor/sales/server';
import type { FileResult, ImportOptions } from './import.contract.ts';

// Each function posts some files of one sort, and words what became of them.

export type Outcome = Omit<FileResult, 'arquivo'>;

const RECEIPT_OUTCOMES: Record<ReceiptOutcome, Outcome> = {
  loaded: { situacao: 'carregado', msg: 'Venda registrada.' },
  repeat: { situacao: 'repetido', msg: 'Esta venda já estava registrada.' },
  conflict: { situacao: 'recusado', msg: 'Já existe uma venda com esta chave, com outros itens ou outro total.' },
};

const REPEATED_CANCELLATION: Outcome = { situacao: 'repetido', msg: 'Este cancelamento já estava registrado.' };

export async function postReceipts(
  work: Work,
  files: readonly { receipt: Receipt; cancelled: boolean }[],
): Promise<Outcome[]> {
  const outcomes = await loadReceipts(
    work,
    files.map(({ receipt }) => receipt),
  );
  const cancelledNow = await cancelSales(
    work,
    files.filter(({ cancelled }) => cancelled).map(({ receipt }) => receipt),
  );
  return files.map(({ receipt, cancelled }, index) =>
    cancelled && cancelledNow.delete(receipt.documento)
      ? { situacao: 'carregado', msg: 'Venda registrada como cancelada.' }
      : RECEIPT_OUTCOMES[outcomes[index]!],
  );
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

export async function postInvoiceCancellation(work: Work, key: string): Promise<Outcome> {
  const { isNew, launched } = await cancelInvoice(work, key);
  const avisos = launched
    ? ['A nota cancelada já foi lançada: seu estoque e suas contas continuam valendo.']
    : undefined;
  return {
    ...(isNew ? { situacao: 'carregado', msg: 'Cancelamento de NF-e registrado.' } : REPEATED_CANCELLATION),
    avisos,
  };
}

export async function postInvoice(
  work: Work,
  bytes: Uint8Array,
  { lancar, pagas_antes_de }: ImportOptions,
): Promise<Outcome> {
  const file = { note: readInvoice(bytes), bytes };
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
