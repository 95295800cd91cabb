import { readdir, readFile, stat } from 'node:fs/promises';
import { join, relative } from 'node:path';
import type { Api } from '@webgestor/contract';
import { MAX_XML_BYTES } from '@webgestor/core/xml';
import { countResults } from '../import/import.contract.ts';
import { storeApi } from '../store-api/store-api.contract.ts';
import type { Journal } from './journal.server.ts';

/** Small enough to cross a poor link well within the agent's time-out. */
const FILES_PER_CALL = 100;
const BYTES_PER_CALL = 1024 * 1024;

/** A file that changed this recently may still be being written. */
const SETTLING_MS = 2000;

export interface Sending {
  api: Api;
  journal: Journal;
  folder: string;
  clock: () => Date;
  log: (line: string) => void;
  /** The files that could not be read, so that the log names each once. */
  unreadable: Set<string>;
}

interface Found {
  name: string;
  size: number;
  modified: number;
}

/** A file that changes is sent again, so one that was caught half-written arrives whole in the end. */
const versionOf = ({ size, modified }: Found): string => `${size}@${modified}`;

/** A file or a subfolder that vanishes, or that the till has locked, is left for the next round. */
async function* xmlFilesIn(root: string, folder = root): AsyncGenerator<Found> {
  const listing = readdir(folder, { withFileTypes: true });
  for (const entry of await (folder === root ? listing : listing.catch(() => []))) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) yield* xmlFilesIn(root, path);
    else if (/^[^.].*\.xml$/i.test(entry.name)) {
      const found = await stat(path).catch(() => null);
      if (found?.isFile()) yield { name: relative(root, path), size: found.size, modified: found.mtimeMs };
    }
  }
}

/** On Windows a till may keep a file to itself. Such a file is tried again in every round. */
async function contentOf({ folder, log, unreadable }: Sending, { name }: Found): Promise<Uint8Array | null> {
  try {
    const content = await readFile(join(folder, name));
    unreadable.delete(name);
    return content;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'ENOENT' && !unreadable.has(name))
      log(`Não foi possível ler ${name} (${code}). Ele será enviado assim que puder ser lido.`);
    unreadable.add(name);
    return null;
  }
}

async function sendBatch(sending: Sending, files: readonly Found[]): Promise<void> {
  const { api, journal, log } = sending;
  const uploads = [];
  for (const file of files) {
    // Of a file past the limit only the name and the size go, so that the panel shows its refusal too.
    const tamanho = file.size > MAX_XML_BYTES ? file.size : undefined;
    const conteudo = tamanho ? new Uint8Array() : await contentOf(sending, file);
    if (conteudo) uploads.push({ file, nome: file.name.slice(-1000), conteudo, tamanho });
  }
  if (uploads.length === 0) return;
  const { lista } = await api(storeApi.files, { arquivos: uploads });
  await journal.set(uploads.map(({ file }) => [file.name, versionOf(file)]));
  for (const { arquivo, situacao, msg } of lista) if (situacao === 'recusado') log(`Recusado: ${arquivo}: ${msg}`);
  const { carregado, repetido, recusado } = countResults(lista);
  log(`Enviados: ${lista.length} (novos: ${carregado}, repetidos: ${repetido}, recusados: ${recusado}).`);
}

/** Sends, oldest first, the XML files of a folder that the server has not answered for. It only ever reads them. */
export async function sendFolder(sending: Sending): Promise<void> {
  const { journal, folder, clock } = sending;
  const waiting: Found[] = [];
  for await (const file of xmlFilesIn(folder)) {
    // A share's clock may be ahead of ours, so a time in the future counts as settled.
    const isSettled = Math.abs(clock().getTime() - file.modified) >= SETTLING_MS;
    if (isSettled && file.size > 0 && journal.get(file.name) !== versionOf(file)) waiting.push(file);
  }

  let batch = { files: [] as Found[], bytes: 0 };
  for (const file of waiting.sort((a, b) => a.modified - b.modified)) {
    batch.bytes += file.size;
    if (batch.files.push(file) < FILES_PER_CALL && batch.bytes < BYTES_PER_CALL) continue;
    await sendBatch(sending, batch.files);
    batch = { files: [], bytes: 0 };
  }
  await sendBatch(sending, batch.files);
}
