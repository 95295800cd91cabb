import type { Api } from '@webgestor/contract';
import { glanceAtNote, MAX_XML_BYTES } from '@webgestor/core/xml';
import { expandFiles, type FileSource } from '@webgestor/files/zip';
import { type FileResult, FILES_PER_CALL, importContract, type ImportOptions } from './import.contract.ts';

const BYTES_PER_CALL = 4 * 1024 * 1024;

interface Upload {
  nome: string;
  conteudo: Uint8Array;
}

export interface Sending {
  api: Api;
  sources: readonly FileSource[];
  options: ImportOptions;
  signal: AbortSignal;
  /** `moreFiles` is how many more files a ZIP turned out to be. */
  onProgress: (progress: { results: FileResult[]; moreFiles: number }) => void;
}

/** Opens ZIPs here and sends their files a few hundred at a time, so that any amount shows progress and can be stopped. */
export async function sendFiles({ api, sources, options, signal, onProgress }: Sending): Promise<void> {
  let batch = { arquivos: [] as Upload[], bytes: 0 };

  async function flush(): Promise<void> {
    const { arquivos } = batch;
    batch = { arquivos: [], bytes: 0 };
    if (arquivos.length > 0)
      onProgress({
        results: (await api(importContract.load, { ...options, arquivos }, { signal })).lista,
        moreFiles: 0,
      });
  }

  async function add(upload: Upload): Promise<void> {
    batch.bytes += upload.conteudo.length;
    if (batch.arquivos.push(upload) === FILES_PER_CALL || batch.bytes > BYTES_PER_CALL) await flush();
  }

  // Invoices go last and oldest first, so that any cancellation is known by then, and a return follows its purchase.
  const invoices: (Upload & { issuedAt: string })[] = [];
  const onFound = (moreFiles: number): void => onProgress({ results: [], moreFiles });
  for await (const file of expandFiles(sources, { maxFileBytes: MAX_XML_BYTES, onFound })) {
    signal.throwIfAborted();
    if ('problem' in file) {
      onProgress({ results: [{ arquivo: file.name, situacao: 'recusado', msg: file.problem }], moreFiles: 0 });
      continue;
    }
    const upload = { nome: file.name, conteudo: file.bytes };
    const note = options.lancar && glanceAtNote(file.bytes);
    if (note && !note.isReceipt) invoices.push({ ...upload, issuedAt: note.issued });
    else await add(upload);
  }
  for (const invoice of invoices.sort((a, b) => a.issuedAt.localeCompare(b.issuedAt))) await add(invoice);
  await flush();
}
