import { asRefusal, indexBy } from '@webgestor/contract';
import { MAX_XML_BYTES } from '@webgestor/core/xml';
import { databaseOutage, valueOutOfRange } from '@webgestor/database';
import { type ExpandedFile, expandFiles, type FileSource } from '@webgestor/files/zip';
import { MAY_LAUNCH } from '@webgestor/invoices/contract';
import { type Actor, audit, handleInSteps, requirePermission, type Runtime, transact } from '@webgestor/server';
import { allStores, requireNetwork } from '@webgestor/stores/server';
import { dryRunPosting } from './dry-run.server.ts';
import { countResults, type FileResult, importContract, type ImportOptions } from './import.contract.ts';
import type { Outcome } from './post-files.server.ts';
import { inPostingOrder } from './posting-order.server.ts';
import { expandRequest, type ReadFile, readFiles } from './read-files.server.ts';
import { type Routed, routeFile, type Routing } from './route-file.server.ts';
import { type Batch, WaitingFiles } from './waiting-files.server.ts';

/** A file is two steps, reading and posting. */
export type ImportProgress = (steps: { done: number; total: number }) => void;

interface Loading extends ImportOptions {
  /** The files are this machine's, and not a request's: ZIPs are opened as they are needed, up to their own limits. */
  isLocal?: boolean;
  /** Tells what would happen, and stores nothing. */
  dryRun?: boolean;
  onProgress?: ImportProgress;
  /** Is given each refused file, with its result. */
  onRefused?: (file: ExpandedFile, result: FileResult) => void;
  /** Logs a fault of ours that a file ran into. Without it, such a fault ends the import. */
  report?: (error: unknown) => void;
}

/** Why one file failed. The database's being away is no fault of the file's, and ends the import. */
function causeOf(error: unknown, { report }: Loading): string {
  const known = asRefusal(error) ?? valueOutOfRange(error);
  if (known) return known.message;
  if (!report || databaseOutage(error)) throw error;
  report(error);
  return 'Um erro inesperado impediu carregar este arquivo. Os outros não foram afetados.';
}

function routeOrRefuse(read: ReadFile, routing: Routing, loading: Loading): Routed {
  if ('error' in read) return { to: 'nowhere', reason: causeOf(read.error, loading) };
  try {
    return routeFile(read.bytes, read.reading, routing);
  } catch (error) {
    return { to: 'nowhere', reason: causeOf(error, loading) };
  }
}

/** A batch that fails is posted again by halves, until only the file at fault is left out. */
async function postBatch(
  post: (batch: Batch) => Promise<Outcome[]>,
  batch: Batch,
  loading: Loading,
): Promise<Outcome[]> {
  const { files } = batch;
  try {
    await batch.prepare?.();
    return await post(batch);
  } catch (error) {
    if (files.length === 1 || databaseOutage(error)) return [{ situacao: 'recusado', msg: causeOf(error, loading) }];
    const half = files.length >> 1;
    return [
      ...(await postBatch(post, { ...batch, files: files.slice(0, half) }, loading)),
      ...(await postBatch(post, { ...batch, files: files.slice(half) }, loading)),
    ];
  }
}

/** Loads fiscal XML files and ZIPs of them, and gives one result per file. Running it again changes nothing. */
export async function loadFiles(
  runtime: Runtime,
  actor: Actor,
  sources: readonly FileSource[],
  loading: Loading,
): Promise<FileResult[]> {
  const { onProgress, onRefused } = loading;
  if (loading.lancar) requirePermission(actor, MAY_LAUNCH);
  const { demonstracao } = await requireNetwork(runtime.database);
  const storesByCnpj = indexBy(await allStores(runtime.database), ({ cnpj }): string | null => cnpj);
  const routing = { actor, storesByCnpj, acceptTestEnvironment: demonstracao, now: runtime.clock() };
  const names: string[] = [];
  const unsettled = new Map<number, ExpandedFile>();
  const results: FileResult[] = [];
  const steps = { done: 0, total: 2 * sources.length };
  const { surroundings } = runtime;
  const post = loading.dryRun
    ? dryRunPosting(runtime, actor)
    : (batch: Batch) => transact(runtime, actor, (work) => batch.post(work, batch.files));

  function settle(position: number, outcome: Outcome): void {
    results[position] = { arquivo: names[position]!, ...outcome };
    if (outcome.situacao === 'recusado') onRefused?.(unsettled.get(position)!, results[position]);
    unsettled.delete(position);
    steps.done += 1;
    onProgress?.(steps);
  }

  async function postAll(waiting: WaitingFiles): Promise<void> {
    for (const batch of waiting.batches(surroundings, loading)) {
      const outcomes = await postBatch(post, batch, loading);
      for (const [index, { position }] of batch.files.entries()) settle(position, outcomes[index]!);
    }
  }

  const onFound = (more: number): number => (steps.total += 2 * more);
  const files = loading.isLocal
    ? expandFiles(sources, { maxFileBytes: MAX_XML_BYTES, onFound })
    : await expandRequest(surroundings.workers, sources);
  // While some files are being posted, the next are read.
  let [waiting, posting] = [new WaitingFiles(), Promise.resolve()];
  try {
    for await (const read of readFiles(surroundings.workers, inPostingOrder(files))) {
      const { file } = read;
      names[file.position] = file.name;
      if (onRefused) unsettled.set(file.position, file);
      const routed = routeOrRefuse(read, routing, loading);
      steps.done += 1;
      onProgress?.(steps);
      if (routed.to === 'nowhere')
        settle(file.position, { situacao: 'recusado', msg: routed.reason, loja: routed.unknownStore });
      else waiting.add(file, routed);
      if (!waiting.isFull) continue;
      await posting;
      [waiting, posting] = [new WaitingFiles(), postAll(waiting)];
      // Its failure is thrown where it is awaited.
      posting.catch(() => undefined);
    }
  } finally {
    await posting;
  }
  await postAll(waiting);
  return results;
}

/** The same, when a person does it. */
export async function importFiles(...call: Parameters<typeof loadFiles>): Promise<FileResult[]> {
  const [runtime, actor, , { dryRun }] = call;
  const results = await loadFiles(...call);
  const { carregado } = countResults(results);
  const description = `Arquivos carregados: ${carregado} de ${results.length}`;
  if (carregado > 0 && !dryRun)
    await transact(runtime, actor, (work) => audit(work, { action: 'importar', entity: 'vendas', description }));
  return results;
}

export function sourcesOf(uploads: readonly { nome: string; conteudo: Uint8Array; tamanho?: number }[]): FileSource[] {
  return uploads.map(({ nome, conteudo, tamanho = 0 }) => ({
    name: nome,
    size: Math.max(conteudo.length, tamanho),
    read: () => conteudo,
  }));
}

export const importRoutes = [
  handleInSteps(importContract.load, async ({ arquivos, ...options }, { runtime, actor, report }) => ({
    lista: await importFiles(runtime, actor, sourcesOf(arquivos), { ...options, report }),
  })),
];
