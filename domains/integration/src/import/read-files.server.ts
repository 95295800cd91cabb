import { pluck, refusal } from '@webgestor/contract';
import { MAX_XML_BYTES } from '@webgestor/core/xml';
import type { WorkerPool, XmlReading } from '@webgestor/files';
import { type ExpandedFile, type FileSource, isZip, readSource } from '@webgestor/files/zip';
import type { OrderedFile } from './posting-order.server.ts';

/** What one job of another thread reads. Routing that many files then holds other requests up for a tenth of a second. */
const PER_JOB = { files: 300, bytes: 2 * 1024 * 1024 };

/** A file with what it says, or the error that reading it ran into. */
export type ReadFile = { file: OrderedFile } & ({ bytes: Uint8Array; reading: XmlReading } | { error: unknown });

/** The files of one request, with its ZIPs opened in another thread. */
export async function expandRequest(workers: WorkerPool, sources: readonly FileSource[]): Promise<ExpandedFile[]> {
  const files = await Promise.all(sources.map((source) => readSource(source, MAX_XML_BYTES)));
  const hasZip = files.some((file) => 'bytes' in file && isZip(file.bytes));
  return hasZip ? workers('expandUpload', { files, maxFileBytes: MAX_XML_BYTES }) : files;
}

type Readable = Extract<OrderedFile, { bytes: Uint8Array }>;

/** When a job fails, each of its files is read alone, so that only the one at fault is left out. */
async function readTogether(workers: WorkerPool, files: readonly Readable[]): Promise<ReadFile[]> {
  if (files.length === 0) return [];
  try {
    const readings = await workers('readXml', { files: pluck(files, 'bytes'), checkSignatures: false });
    return files.map((file, index) => ({ file, bytes: file.bytes, reading: readings[index]! }));
  } catch (error) {
    if (files.length === 1) return [{ file: files[0]!, error }];
    const read: ReadFile[] = [];
    for (const file of files) read.push(...(await readTogether(workers, [file])));
    return read;
  }
}

/** Reads files in other threads, which always have the next job at hand. */
export async function* readFiles(workers: WorkerPool, files: AsyncIterable<OrderedFile>): AsyncGenerator<ReadFile> {
  let [group, bytes]: [Readable[], number] = [[], 0];
  let ahead = readTogether(workers, []);
  for await (const file of files) {
    if ('problem' in file) {
      yield { file, error: refusal('unreadable-file', file.problem) };
      continue;
    }
    bytes += file.bytes.length;
    if (group.push(file) < PER_JOB.files && bytes < PER_JOB.bytes) continue;
    const earlier = ahead;
    ahead = readTogether(workers, group);
    [group, bytes] = [[], 0];
    yield* await earlier;
  }
  yield* (await Promise.all([ahead, readTogether(workers, group)])).flat();
}
