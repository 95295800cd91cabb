import type { Entry, FileEntry } from '@zip.js/zip.js';

const MB = 1024 * 1024;

/** Each is well above what a chain brings at once: a year of one store's receipts is about 100,000 files and 300 MB zipped. */
export const FILE_LIMITS = { zipBytes: 1024 * MB, expandedBytes: 4096 * MB, entries: 500_000, nesting: 3 };

/** What all the ZIPs of one request may expand to. The panel opens ZIPs itself, and sends their files in parts. */
const UPLOAD_LIMITS = { expandedBytes: 64 * MB, entries: 10_000 };

type ZipLimits = typeof UPLOAD_LIMITS;

/** A ZIP may give a file a name of 64 kB, which each file inside that one would repeat. */
const MAX_PATH = 1000;

/** A file that has not been read yet. */
export interface FileSource {
  name: string;
  size: number;
  read(): Uint8Array | Promise<Uint8Array>;
}

/** A file's bytes, or why they cannot be had. */
export type ExpandedFile = { name: string; bytes: Uint8Array } | { name: string; problem: string };

interface Expansion {
  maxFileBytes: number;
  limits: ZipLimits;
  /** What is left of the limits. */
  budget: ZipLimits;
  depth: number;
  onFound: (moreFiles: number) => void;
}

/** What an operating system leaves in folders and archives. */
export function isSystemFile(path: string): boolean {
  return /(^|[\\/])(__MACOSX[\\/]|\._[^\\/]*$|(\.DS_Store|Thumbs\.db|desktop\.ini)$)/i.test(path);
}

function sizeProblem(name: string, size: number, maxFileBytes: number): string | null {
  const limit = /\.zip$/i.test(name) ? FILE_LIMITS.zipBytes : maxFileBytes;
  return size > limit ? `O arquivo passa do limite de ${limit / MB} MB.` : null;
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b;
}

/** An entry takes some kilobytes, so they are never all held at once. */
async function* entriesOf(zip: Uint8Array): AsyncGenerator<Entry> {
  const { Uint8ArrayReader, ZipReader } = await import('@zip.js/zip.js/lib/zip-core-native.js');
  yield* new ZipReader(new Uint8ArrayReader(zip), { checkSignature: true, useWebWorkers: false }).getEntriesGenerator();
}

function isWanted(entry: Entry): entry is FileEntry {
  return !entry.directory && !isSystemFile(entry.filename);
}

function sizeText(bytes: number): string {
  return bytes < 1024 * MB ? `${bytes / MB} MB` : `${bytes / MB / 1024} GB`;
}

/** How many files a ZIP has, or why it is refused whole. */
async function countFiles(zip: Uint8Array, { depth, limits, budget }: Expansion): Promise<number | string> {
  if (depth >= FILE_LIMITS.nesting) return `Há mais de ${FILE_LIMITS.nesting} níveis de ZIP dentro de ZIP.`;
  let [count, bytes] = [0, 0];
  try {
    for await (const entry of entriesOf(zip)) {
      budget.entries -= 1;
      bytes += entry.uncompressedSize;
      if (budget.entries < 0)
        return `O ZIP passa do limite de ${limits.entries.toLocaleString('pt-BR')} arquivos. Divida-o em partes.`;
      if (bytes > budget.expandedBytes)
        return `Descompactado, o ZIP passa do limite de ${sizeText(limits.expandedBytes)}. Divida-o em partes.`;
      if (entry.encrypted) return 'O ZIP é protegido por senha. Extraia os arquivos e envie-os.';
      if (isWanted(entry)) count += 1;
    }
  } catch {
    return 'O ZIP está danificado ou incompleto.';
  }
  budget.expandedBytes -= bytes;
  return count || 'O ZIP está vazio.';
}

/** The library refuses an entry whose checksum is wrong, or that grows past the size that it declares. */
async function unpack(entry: FileEntry, maxFileBytes: number): Promise<Uint8Array | string> {
  return (
    sizeProblem(entry.filename, entry.uncompressedSize, maxFileBytes) ??
    entry.arrayBuffer().then(
      (content) => new Uint8Array(content),
      () => 'O arquivo está danificado dentro do ZIP.',
    )
  );
}

async function* expand(
  name: string,
  bytes: Uint8Array,
  expansion: Expansion,
): AsyncGenerator<ExpandedFile, void, void> {
  if (!isZip(bytes)) return yield { name, bytes };
  const count = await countFiles(bytes, expansion);
  if (typeof count === 'string') return yield { name, problem: count };
  expansion.onFound(count - 1);
  for await (const entry of entriesOf(bytes)) {
    if (!isWanted(entry)) continue;
    const path = `${name}/${entry.filename}`.slice(-MAX_PATH);
    const content = await unpack(entry, expansion.maxFileBytes);
    if (typeof content === 'string') yield { name: path, problem: content };
    else yield* expand(path, content, { ...expansion, depth: expansion.depth + 1 });
  }
}

/** Reads files one by one, and what is inside each ZIP. `onFound` is told how many more files a ZIP turned out to be. */
export async function* expandFiles(
  sources: Iterable<FileSource>,
  { maxFileBytes, onFound = () => undefined }: { maxFileBytes: number; onFound?: Expansion['onFound'] },
): AsyncGenerator<ExpandedFile, void, void> {
  for (const source of sources) {
    const file = await readSource(source, maxFileBytes);
    if ('problem' in file) yield file;
    else
      yield* expand(file.name, file.bytes, {
        maxFileBytes,
        limits: FILE_LIMITS,
        budget: { ...FILE_LIMITS },
        depth: 0,
        onFound,
      });
  }
}

/** Opens the ZIPs among one request's files, which share one allowance. */
export async function expandUpload(upload: { files: ExpandedFile[]; maxFileBytes: number }): Promise<ExpandedFile[]> {
  const { files, maxFileBytes } = upload;
  const expansion = {
    maxFileBytes,
    limits: UPLOAD_LIMITS,
    budget: { ...UPLOAD_LIMITS },
    depth: 0,
    onFound: () => undefined,
  };
  const expanded: ExpandedFile[] = [];
  for (const file of files)
    for await (const inner of 'bytes' in file ? expand(file.name, file.bytes, expansion) : [file]) expanded.push(inner);
  return expanded;
}

export async function readSource(source: FileSource, maxFileBytes: number): Promise<ExpandedFile> {
  const { name, size } = source;
  const problem = sizeProblem(name, size, maxFileBytes);
  try {
    return problem ? { name, problem } : { name, bytes: await source.read() };
  } catch {
    return { name, problem: 'O arquivo não existe ou não pôde ser lido.' };
  }
}

/** A file that the user picked or dropped in the browser, named by its place in the folder that it came in. */
export function sourceOfFile(file: File & { relativePath?: string }): FileSource {
  const name = (file.relativePath || file.webkitRelativePath || file.name).replace(/^\.?\//, '');
  return { name, size: file.size, read: async () => new Uint8Array(await file.arrayBuffer()) };
}

/** The files that were dropped or picked, without those that an operating system leaves in a folder. */
export function sourcesOfFiles(files: readonly File[]): FileSource[] {
  return files.map(sourceOfFile).filter(({ name }) => !isSystemFile(name));
}
