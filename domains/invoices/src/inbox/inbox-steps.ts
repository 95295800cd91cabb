import { type Api, type InputOf, messageOf, type Question } from '@webgestor/contract';
import { formatMoney, sum } from '@webgestor/core';
import { MAX_XML_BYTES } from '@webgestor/core/xml';
import { expandFiles, type FileSource } from '@webgestor/files/zip';
import type { InvoiceRow } from '../status/status.contract.ts';
import { inboxContract } from './inbox.contract.ts';

/** What became of one file, or of one invoice's launch. */
export interface Outcome {
  name: string;
  situacao: 'recebida' | 'repetida' | 'alerta' | 'lancada' | 'recusada';
  msg: string;
}

export type InboxFilter = Pick<InputOf<typeof inboxContract.list>, 'filial_id' | 'nota'>;

/** One failure is one outcome, and the others go on. */
function outcomeOf(name: string, attempt: Promise<Omit<Outcome, 'name'>>): Promise<Outcome> {
  return attempt.then(
    ({ situacao, msg }) => ({ name, situacao, msg }),
    (error: unknown) => ({ name, situacao: 'recusada', msg: messageOf(error) }),
  );
}

/** `onFound` is told how many more files a ZIP turned out to be. */
export async function* receiveFiles(
  api: Api,
  sources: readonly FileSource[],
  onFound: (more: number) => void,
): AsyncGenerator<Outcome> {
  for await (const file of expandFiles(sources, { maxFileBytes: MAX_XML_BYTES, onFound })) {
    yield 'problem' in file
      ? { name: file.name, situacao: 'recusada', msg: file.problem }
      : outcomeOf(file.name, api(inboxContract.receive, { xml_original: file.bytes }));
  }
}

const PER_CALL = 100;

/** The ready invoices of every page, oldest first. */
export async function findReady(api: Api, filter: InboxFilter): Promise<InvoiceRow[]> {
  const ready = [];
  for (let pagina = 1; ; pagina += 1) {
    const { retorno, total } = await api(inboxContract.list, { ...filter, pagina, porPagina: PER_CALL });
    ready.push(...retorno.filter(({ situacao }) => situacao === 'pronta'));
    if (pagina * PER_CALL >= total) return ready;
  }
}

export async function* launchEach(api: Api, invoices: readonly InvoiceRow[]): AsyncGenerator<Outcome> {
  for (const { chave, nota_fiscal, emitente } of invoices) {
    const launch = api(inboxContract.launch, { chave }).then(({ msg }) => ({ situacao: 'lancada' as const, msg }));
    yield await outcomeOf(`Nota ${nota_fiscal} de ${emitente}`, launch);
  }
}

export function launchQuestion(invoices: readonly InvoiceRow[]): Question {
  const total = formatMoney(sum(invoices.map(({ valor_total }) => valor_total)));
  const changes = invoices.flatMap(({ precos, fantasia }) =>
    precos.map(({ produto, de, para }) => `${fantasia}: ${produto}, de ${formatMoney(de)} para ${formatMoney(para)}`),
  );
  const prices = ['Nenhum preço de venda muda.', 'Muda 1 preço de venda:'][changes.length];
  return {
    title: invoices.length === 1 ? 'Lançar a nota pronta?' : `Lançar as ${invoices.length} notas prontas?`,
    message: `São ${total} em mercadorias, que entram agora no estoque. ${prices ?? `Mudam ${changes.length} preços de venda:`}`,
    details: changes.length > 0 ? changes : undefined,
    yes: 'Lançar',
  };
}
