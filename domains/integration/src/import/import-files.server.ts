import { MAX_XML_BYTES } from '@webgestor/core/xml';
import { MAY_LAUNCH } from '@webgestor/invoices/contract';
import { expandFiles, type FileSource, inChunks, indexBy, refusalOrThrow } from '@webgestor/platform/contract';
import {
  type Actor,
  audit,
  handleInSteps,
  requirePermission,
  type Runtime,
  transact,
  type Work,
} from '@webgestor/platform/server';
import type { Receipt } from '@webgestor/sales/server';
import { allStores, requireNetwork, type Store } from '@webgestor/stores/server';
import { countResults, type FileResult, importContract, type ImportOptions } from './import.contract.ts';
import {
  type Outcome,
  postInvoice,
  postInvoiceCancellation,
  postReceipts,
  postSaleCancellations,
} from './post-files.server.ts';
import { type Routed, routeFile } from './route-file.server.ts';

/** Files wait to be posted oldest first, which spares the ledger from replaying. This is how much may wait. */
const WAITING_BYTES = 96 * 1024 * 1024;

/** Short transactions let other users in between them, and an interrupted import keeps what it did. */
const RECEIPTS_PER_TRANSACTION = 1000;

/** A file is two steps, reading and posting. */
export type ImportProgress = (steps: { done: number; total: number }) => void;

/** What has been read and not yet posted. `position` is the file's place among the results. */
class Waiting {
  bytes = 0;
  readonly receipts: { position: number; at: string; cancelled: boolean; json: string }[] = [];
  readonly saleCancellations: { position: number; documento: string; filial_id: number }[] = [];
  readonly invoices: { position: number; at: string; bytes: Uint8Array; issuer?: Store; received: boolean }[] = [];
  readonly invoiceCancellations: { position: number; key: string; issuer?: Store }[] = [];

  add(position: number, routed: Exclude<Routed, { to: 'nowhere' }>): void {
    if (routed.to === 'sales') {
      // As text it is small, and no longer holds on to the XML that its strings were cut from.
      const json = JSON.stringify(routed.receipt);
      this.receipts.push({ position, at: routed.receipt.at, cancelled: routed.cancelled, json });
      this.bytes += json.length;
    } else if (routed.to === 'invoices') {
      const { note, ...file } = routed;
      this.invoices.push({ ...file, position, at: new Date(note.issuedAt).toISOString() });
      this.bytes += routed.bytes.length;
    } else if (routed.to === 'saleCancellations') this.saleCancellations.push({ position, ...routed });
    else this.invoiceCancellations.push({ position, ...routed });
  }

  /** The transactions that post it all: cancellations first, so that nothing cancelled is launched, and goods before sales. */
  *transactions(
    options: ImportOptions,
  ): Generator<{ files: { position: number }[]; post: (work: Work) => Promise<Outcome[]> }> {
    const oldestFirst = (a: { at: string }, b: { at: string }): number => Number(a.at > b.at) - Number(a.at < b.at);
    for (const file of this.invoiceCancellations)
      yield { files: [file], post: async (work) => [await postInvoiceCancellation(work, file)] };
    for (const files of inChunks(this.saleCancellations, RECEIPTS_PER_TRANSACTION))
      yield { files, post: (work) => postSaleCancellations(work, files) };
    for (const file of this.invoices.sort(oldestFirst))
      yield { files: [file], post: async (work) => [await postInvoice(work, file, options)] };
    for (const files of inChunks(this.receipts.sort(oldestFirst), RECEIPTS_PER_TRANSACTION)) {
      const receipts = files.map(({ json, cancelled }) => ({ receipt: JSON.parse(json) as Receipt, cancelled }));
      yield { files, post: (work) => postReceipts(work, receipts) };
    }
  }
}

/** A refused transaction refuses its own files, and no others. */
function refusing(files: readonly unknown[]): (error: unknown) => Outcome[] {
  return (error) => {
    const { message } = refusalOrThrow(error);
    return files.map(() => ({ situacao: 'recusado', msg: message }));
  };
}

/** Loads fiscal XML files and ZIPs of them, and gives one result per file. Running it again changes nothing. */
export async function loadFiles(
  runtime: Runtime,
  actor: Actor,
  sources: readonly FileSource[],
  { onProgress, ...options }: ImportOptions & { onProgress?: ImportProgress },
): Promise<FileResult[]> {
  if (options.lancar) requirePermission(actor, MAY_LAUNCH);
  const { demonstracao } = await requireNetwork(runtime.database);
  const storesByCnpj = indexBy(await allStores(runtime.database), ({ cnpj }): string | null => cnpj);
  const names: string[] = [];
  const results: FileResult[] = [];
  const steps = { done: 0, total: 2 * sources.length };
  let waiting = new Waiting();

  function settle(position: number, outcome: Outcome): void {
    results[position] = { arquivo: names[position]!, ...outcome };
    steps.done += 1;
    onProgress?.(steps);
  }

  async function postWaiting(): Promise<void> {
    for (const { files, post } of waiting.transactions(options)) {
      const outcomes = await transact(runtime, actor, post).catch(refusing(files));
      for (const [index, { position }] of files.entries()) settle(position, outcomes[index]!);
    }
    waiting = new Waiting();
  }

  for await (const file of expandFiles(sources, {
    maxFileBytes: MAX_XML_BYTES,
    onFound: (more) => (steps.total += 2 * more),
  })) {
    const position = names.push(file.name) - 1;
    const routed = routeFile(file, { actor, storesByCnpj, acceptTestEnvironment: demonstracao });
    steps.done += 1;
    onProgress?.(steps);
    if (routed.to === 'nowhere')
      settle(position, { situacao: 'recusado', msg: routed.reason, loja: routed.unknownStore });
    else waiting.add(position, routed);
    if (waiting.bytes > WAITING_BYTES) await postWaiting();
  }
  await postWaiting();
  return results;
}

/** The same, when a person does it. */
export async function importFiles(...call: Parameters<typeof loadFiles>): Promise<FileResult[]> {
  const [runtime, actor] = call;
  const results = await loadFiles(...call);
  const { carregado } = countResults(results);
  const description = `Arquivos carregados: ${carregado} de ${results.length}`;
  if (carregado > 0)
    await transact(runtime, actor, (work) => audit(work, { action: 'importar', entity: 'vendas', description }));
  return results;
}

export function sourcesOf(uploads: readonly { nome: string; conteudo: Uint8Array }[]): FileSource[] {
  return uploads.map(({ nome, conteudo }) => ({ name: nome, size: conteudo.length, read: () => conteudo }));
}

export const importRoutes = [
  handleInSteps(importContract.load, async ({ arquivos, ...options }, { runtime, actor }) => ({
    lista: await importFiles(runtime, actor, sourcesOf(arquivos), options),
  })),
];
