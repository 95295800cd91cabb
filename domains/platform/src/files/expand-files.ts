import type { FileEntry } from '@zip.js/zip.js';

const MB = 1024 * 1024;

/** Each is well above what a chain brings at once: a year of one store's receipts is about 100,000 files and 300 MB zipped. */
export const FILE_LIMITS = { zipBytes: 1024 * MB, expandedBytes: 4096 * MB, entries: 500_000, nesting: 3 };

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
  /** What the outermost ZIP may still expand to. */
  budget: { bytes: number; entries: number };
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

function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b;
}

/** The ZIP's files, or why it is refused whole. */
async function openZip(zip: Uint8Array, { depth, budget }: Expansion): Promise<FileEntry[] | string> {
  if (depth >= FILE_LIMITS.nesting) return `Há mais de ${FILE_LIMITS.nesting} níveis de ZIP dentro de ZIP.`;
  const { Uint8ArrayReader, ZipReader } = await import('@zip.js/zip.js/lib/zip-core-native.js');
  const entries: FileEntry[] = [];
  try {
    const reader = new ZipReader(new Uint8ArrayReader(zip), { checkSignature: true, useWebWorkers: false });
    for await (const entry of reader.getEntriesGenerator()) {
      budget.entries -= 1;
      budget.bytes -= entry.uncompressedSize;
      if (budget.entries < 0)
        return `O ZIP passa do limite de ${FILE_LIMITS.entries.toLocaleString('pt-BR')} arquivos.`;
      if (budget.bytes < 0)
        return `Descompactado, o ZIP passa do limite de ${FILE_LIMITS.expandedBytes / MB / 1024} GB.`;
      if (entry.encrypted) return 'O ZIP é protegido por senha. Extraia os arquivos e envie-os.';
      if (!entry.directory && !isSystemFile(entry.filename)) entries.push(entry);
    }
  } catch {
    return 'O ZIP está danificado ou incompleto.';
  }
  return entries.length === 0 ? 'O ZIP está vazio.' : entries;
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
  const entries = await openZip(bytes, expansion);
  if (typeof entries === 'string') return yield { name, problem: entries };
  expansion.onFound(entries.length - 1);
  for (const entry of entries) {
    const [path, content] = [`${name}/${entry.filename}`, await unpack(entry, expansion.maxFileBytes)];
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
    const { name } = source;
    const content = sizeProblem(name, source.size, maxFileBytes) ?? (await readOrExplain(source));
    const budget = { bytes: FILE_LIMITS.expandedBytes, entries: FILE_LIMITS.entries };
    if (typeof content === 'string') yield { name, problem: content };
    else yield* expand(name, content, { maxFileBytes, budget, depth: 0, onFound });
  }
}

async function readOrExplain(source: FileSource): Promise<Uint8Array | string> {
  try {
    return await source.read();
  } catch {
    return 'O arquivo não existe ou não pôde ser lido.';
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
