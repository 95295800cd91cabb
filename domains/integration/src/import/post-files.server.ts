import { forbidden, pluck, Refusal } from '@webgestor/contract';
import { type FiscalNote, formatRange, MODEL_NAMES, ownNature } from '@webgestor/core';
import {
  cancelInvoice,
  type InvoiceFile,
  isLaunched,
  keepXml,
  type KeptXml,
  launchAsHistory,
  MOVED_NOTHING,
  receiveInvoice,
} from '@webgestor/invoices/server';
import {
  cancelledAmong,
  cancelOwnNote,
  cancelSales,
  keepDenied,
  loadOwnNote,
  loadReceipts,
  noteNumbers,
  type Receipt,
  type ReceiptOutcome,
  type Voiding,
  voidNumbers,
} from '@webgestor/sales/server';
import { canUseStore, type Work } from '@webgestor/server';
import { lockStores, type Store } from '@webgestor/stores/server';
import type { FileResult, ImportOptions } from './import.contract.ts';

// Each function posts some files of one sort, and words what became of them.

export type Outcome = Omit<FileResult, 'arquivo'>;

const MAYBE_TWICE = 'Pode ser a mesma venda que a loja enviou sem chave. Confira em Pendências das Lojas.';

const RECEIPT_OUTCOMES: Record<Exclude<ReceiptOutcome, Refusal>, Outcome> = {
  loaded: { situacao: 'carregado', msg: 'Venda registrada.' },
  repeat: { situacao: 'repetido', msg: 'Esta venda já estava registrada.' },
  replaced: { situacao: 'carregado', msg: 'Venda registrada no lugar da sua tentativa não autorizada.' },
  superseded: { situacao: 'repetido', msg: 'Tentativa não autorizada de uma venda que já está registrada.' },
  recognised: { situacao: 'carregado', msg: 'Cupom ligado à venda que a loja enviou sem chave.' },
  doubtful: { situacao: 'carregado', msg: 'Venda registrada.', avisos: [MAYBE_TWICE] },
  refilled: { situacao: 'carregado', msg: 'Venda já registrada, completada com os dados do XML.' },
  corrected: { situacao: 'carregado', msg: 'Venda já registrada, com quantidades ou valores corrigidos pelo XML.' },
};

const REPEATED_CANCELLATION: Outcome = { situacao: 'repetido', msg: 'Este cancelamento já estava registrado.' };

function withWarnings(outcome: Outcome, avisos: readonly string[]): Outcome {
  return avisos.length > 0 ? { ...outcome, avisos: [...avisos] } : outcome;
}

export async function postReceipts(
  work: Work,
  files: readonly { receipt: Receipt; cancelled: boolean }[],
): Promise<Outcome[]> {
  const outcomes = await loadReceipts(work, pluck(files, 'receipt'));
  const cancelledNow = await cancelSales(
    work,
    files.filter(({ cancelled }) => cancelled).map(({ receipt }) => receipt),
  );
  const allCancelled = await cancelledAmong(
    work.tx,
    files.map(({ receipt }) => receipt.documento),
  );
  await keepXml(
    work,
    files.flatMap(({ receipt, cancelled }) => (cancelled ? { ...receipt.facts!.xml, evento: 'cancelada' } : [])),
  );
  return outcomes.map((outcome, index) => {
    const { receipt, cancelled } = files[index]!;
    if (
      (cancelled && cancelledNow.delete(receipt.documento)) ||
      (outcome === 'loaded' && allCancelled.has(receipt.documento))
    )
      return { situacao: 'carregado', msg: 'Venda registrada como cancelada.' };
    if (outcome instanceof Refusal) return { situacao: 'recusado', msg: outcome.message };
    const { situacao, msg, avisos = [] } = RECEIPT_OUTCOMES[outcome];
    return withWarnings(
      { situacao, msg: allCancelled.has(receipt.documento) ? `${msg} Ela está cancelada.` : msg },
      situacao === 'carregado' ? [...avisos, ...(receipt.warnings ?? [])] : [],
    );
  });
}

export async function postSaleCancellations(
  work: Work,
  files: readonly { documento: string; filial_id: number; xml: KeptXml; ownKey?: string }[],
): Promise<Outcome[]> {
  const cancelledNow = await cancelSales(work, files);
  await keepXml(work, pluck(files, 'xml'));
  await noteNumbers(
    work.tx,
    files.flatMap(({ ownKey }) => ownKey ?? []),
  );
  return files.map(({ documento }) =>
    cancelledNow.delete(documento)
      ? { situacao: 'carregado', msg: 'Cancelamento de venda registrado.' }
      : REPEATED_CANCELLATION,
  );
}

export async function postVoiding(work: Work, voiding: Voiding): Promise<Outcome> {
  const { range } = voiding;
  const { isNew, overlaps } = await voidNumbers(work, voiding);
  const numbers = `${MODEL_NAMES[range.model]}, série ${range.series}, nº ${formatRange(range)}`;
  if (!isNew) return { situacao: 'repetido', msg: `Esta inutilização já estava registrada: ${numbers}.` };
  return withWarnings(
    { situacao: 'carregado', msg: `Inutilização registrada: ${numbers}.` },
    overlaps ? ['Há documento registrado com um destes números. Ele continua valendo: confira com o contador.'] : [],
  );
}

export async function postDenial(
  work: Work,
  { filial_id, xml }: { filial_id: number; xml: KeptXml },
): Promise<Outcome> {
  await keepDenied(work, filial_id, xml);
  return {
    situacao: 'recusado',
    msg: 'Esta nota teve o uso denegado pela SEFAZ. Não conta como venda: o XML fica guardado para o contador, e o número não fica faltando.',
  };
}

export async function postInvoiceCancellation(
  work: Work,
  { key, issuer, xml }: { key: string; issuer?: Store; xml: KeptXml },
): Promise<Outcome> {
  const received = await work.tx
    .selectFrom('notas_recebidas')
    .select('filial_id')
    .where('chave', '=', key)
    .executeTakeFirst();
  if (!issuer && received && !canUseStore(work.actor, received.filial_id))
    throw forbidden('O cancelamento é de uma nota de outra loja, à qual você não tem acesso.');
  const undone = issuer && (await cancelOwnNote(work, key, issuer.filial_id));
  const { isNew, launched } = await cancelInvoice(work, key);
  await keepXml(work, [xml]);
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
  file: InvoiceFile,
  { lancar, pagas_antes_de }: ImportOptions,
): Promise<Outcome> {
  const name = `Nota ${file.note.number} de ${file.note.issuer.name}`;
  if (await isLaunched(work, file.note.key)) return { situacao: 'repetido', msg: `${name} já lançada.` };
  if (lancar) {
    const { effect, doubts, registered, paid } = await launchAsHistory(work, file, pagas_antes_de);
    const outcome = {
      situacao: 'carregado' as const,
      msg: [`${name} lançada como histórico.`, effect].filter(Boolean).join(' '),
      ...(paid.count > 0 && { pagas: { quantidade: paid.count, valor: paid.amount } }),
      ...(doubts.length > 0 && { a_conferir: true }),
    };
    return withWarnings(outcome, [
      ...doubts,
      ...(registered > 0 ? [`Produtos cadastrados para revisão: ${registered}.`] : []),
    ]);
  }
  return (await receiveInvoice(work, file))
    ? { situacao: 'carregado', msg: `${name} recebida, aguardando lançamento.` }
    : { situacao: 'repetido', msg: `${name} já recebida, aguardando lançamento.` };
}

const OWN_NOTE_OUTCOMES: Partial<Record<Exclude<ReceiptOutcome, Refusal>, string>> = {
  repeat: 'já registrada',
  replaced: 'registrada no lugar da sua tentativa não autorizada',
  superseded: 'é uma tentativa não autorizada de outra, já registrada',
  refilled: 'já registrada, completada com os dados do XML',
  corrected: 'já registrada, com quantidades ou valores corrigidos pelo XML',
};

/** A CFOP that we do not know may be of goods that did move, so it is named. One that repeats a receipt is expected. */
function describeOwnNote(
  note: FiscalNote,
  store: Store,
  outcome: Exclude<ReceiptOutcome, Refusal>,
  cancelled: boolean,
): Outcome {
  const idle = note.items.filter(({ cfop }) => ownNature(note, cfop) === 'nothing');
  const cfops = [...new Set(pluck(idle, 'cfop'))].filter((cfop) => note.purpose === '1' && !cfop.endsWith('929'));
  const said = [
    `Nota de ${note.outgoing ? 'saída' : 'entrada'} ${note.number} de ${store.fantasia} ${OWN_NOTE_OUTCOMES[outcome] ?? 'registrada'}.`,
    cancelled && 'Ela está cancelada.',
    idle.length === note.items.length && MOVED_NOTHING,
  ];
  const { situacao, avisos = [] } = RECEIPT_OUTCOMES[outcome];
  const unmoved = cfops.map((cfop) => `Os itens com CFOP ${cfop} não movimentam o estoque.`);
  return withWarnings(
    { situacao, msg: said.filter(Boolean).join(' ') },
    situacao === 'carregado' ? [...avisos, ...unmoved] : [],
  );
}

/** An NF-e that one of our stores issued, or received, or both. */
export async function postInvoice(
  work: Work,
  { file, issuer, received }: { file: InvoiceFile; issuer?: Store; received: boolean },
  options: ImportOptions,
): Promise<Outcome> {
  if (!issuer) return postReceived(work, file, options);
  // Both sides of a transfer are locked at once, since stores must be locked in order.
  await lockStores(work.tx, received ? work.actor.storeIds : [issuer.filial_id]);
  const issued = await loadOwnNote(work, file.note, file.bytes, issuer);
  if (issued instanceof Refusal) throw issued;
  const own = describeOwnNote(file.note, issuer, issued, (await cancelledAmong(work.tx, [file.note.key])).size > 0);
  const entry = received && issued !== 'superseded' ? await postReceived(work, file, options) : undefined;
  if (!entry) return own;
  const situacao = own.situacao === 'carregado' ? own.situacao : entry.situacao;
  return withWarnings({ ...entry, situacao, msg: `${own.msg} ${entry.msg}` }, [
    ...(own.avisos ?? []),
    ...(entry.avisos ?? []),
  ]);
}
