import { unzipSync } from 'fflate';

const MB = 1024 * 1024;

/** Each is well above what a chain brings at once: a year of one store's receipts is about 100,000 files and 300 MB zipped. */
export const FILE_LIMITS = { zipBytes: 1024 * MB, expandedBytes: 4096 * MB, entries: 500_000, nesting: 3 };

/** How much is unpacked at a time. */
const STEP_BYTES = 32 * MB;

/** A file that has not been read yet. */
export interface FileSource {
  name: string;
  size: number;
  read(): Uint8Array | Promise<Uint8Array>;
}

/** A file's bytes, or why they cannot be had. */
export type ExpandedFile = { name: string; bytes: Uint8Array } | { name: string; problem: string };

interface Entry {
  index: number;
  name: string;
  size: number;
}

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

function listEntries(zip: Uint8Array): Entry[] {
  const entries: Entry[] = [];
  unzipSync(zip, {
    filter({ name, originalSize }) {
      if (entries.push({ index: entries.length, name, size: originalSize }) > FILE_LIMITS.entries + 1)
        throw new RangeError();
      return false;
    },
  });
  return entries.filter(({ name }) => !name.endsWith('/') && !isSystemFile(name));
}

/** Unpacking never writes past an entry's declared size. A damaged entry is found by halves, and spares the others. */
function unpack(zip: Uint8Array, entries: Entry[]): (Uint8Array | undefined)[] {
  const wanted = new Set(entries.map(({ index }) => index));
  let index = 0;
  try {
    const files = unzipSync(zip, { filter: () => wanted.has(index++) });
    return entries.map(({ name }) => files[name]);
  } catch {
    const half = entries.length >> 1;
    return half === 0 ? [undefined] : [...unpack(zip, entries.slice(0, half)), ...unpack(zip, entries.slice(half))];
  }
}

/** Groups entries to unpack together. A name that repeats starts another group, since results come back by name. */
function* inSteps(entries: Entry[]): Generator<Entry[]> {
  let step = new Map<string, Entry>();
  let bytes = 0;
  for (const entry of entries) {
    if (bytes > STEP_BYTES || step.has(entry.name)) {
      yield [...step.values()];
      [step, bytes] = [new Map<string, Entry>(), 0];
    }
    step.set(entry.name, entry);
    bytes += entry.size;
  }
  yield [...step.values()];
}

/** The ZIP's entries, or why it is refused whole. */
function openZip(zip: Uint8Array, { depth, budget }: Expansion): Entry[] | string {
  if (depth >= FILE_LIMITS.nesting) return `Há mais de ${FILE_LIMITS.nesting} níveis de ZIP dentro de ZIP.`;
  if (zip[2] === 3 && (zip[6] ?? 0) & 1) return 'O ZIP é protegido por senha. Extraia os arquivos e envie-os.';
  const tooMany = `O ZIP passa do limite de ${FILE_LIMITS.entries.toLocaleString('pt-BR')} arquivos.`;
  let entries: Entry[];
  try {
    entries = listEntries(zip);
  } catch (error) {
    return error instanceof RangeError ? tooMany : 'O ZIP está danificado ou incompleto.';
  }
  budget.entries -= entries.length;
  budget.bytes -= entries.reduce((total, { size }) => total + size, 0);
  if (budget.entries < 0) return tooMany;
  if (budget.bytes < 0) return `Descompactado, o ZIP passa do limite de ${FILE_LIMITS.expandedBytes / MB / 1024} GB.`;
  return entries.length === 0 ? 'O ZIP está vazio.' : entries;
}

function* expand(name: string, bytes: Uint8Array, expansion: Expansion): Generator<ExpandedFile, void, void> {
  if (!isZip(bytes)) return yield { name, bytes };
  const entries = openZip(bytes, expansion);
  if (typeof entries === 'string') return yield { name, problem: entries };
  expansion.onFound(entries.length - 1);

  const fitting: Entry[] = [];
  for (const entry of entries) {
    const problem = sizeProblem(entry.name, entry.size, expansion.maxFileBytes);
    if (problem) yield { name: `${name}/${entry.name}`, problem };
    else fitting.push(entry);
  }
  for (const step of inSteps(fitting)) {
    for (const [index, content] of unpack(bytes, step).entries()) {
      const path = `${name}/${step[index]!.name}`;
      if (content) yield* expand(path, content, { ...expansion, depth: expansion.depth + 1 });
      else yield { name: path, problem: 'O arquivo está danificado dentro do ZIP.' };
    }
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
