import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

// A package may hold 200,000 files. fflate cannot write more than 65,535, and zip.js holds 5 kB for each until it ends.
// This holds only the directory, about 120 bytes a file. The layouts are those of PKWARE's APPNOTE, section 4.3.

/** A file as Node's `gzip` writes it. That holds the deflated bytes, CRC and size of a ZIP entry, so they are reused. */
export interface GzippedFile {
  name: string;
  gzipped: Uint8Array;
}

export async function gzippedFile(name: string, bytes: Uint8Array | string): Promise<GzippedFile> {
  return { name, gzipped: await promisify(gzip)(bytes) };
}

const [GZIP_HEAD, GZIP_TAIL] = [10, 8];
const [UTF8_NAMES, DEFLATE, ZIP64_VERSION] = [0x800, 8, 45];
const [MAX_16, MAX_32] = [0xffff, 0xffff_ffff];

/** Little-endian numbers, each after its size in bytes. */
function record(...fields: [size: 2 | 4 | 8, value: number][]): Buffer {
  const bytes = Buffer.allocUnsafe(fields.reduce((total, [size]) => total + size, 0));
  let at = 0;
  for (const [size, value] of fields)
    at = size === 8 ? bytes.writeBigUInt64LE(BigInt(value), at) : bytes.writeUIntLE(value, at, size);
  return bytes;
}

function dosTime(stamp: string): number {
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0] = stamp.split(/\D/).map(Number);
  return ((year - 1980) * 2 ** 9 + month * 2 ** 5 + day) * 2 ** 16 + hour * 2 ** 11 + minute * 2 ** 5;
}

function entryOf(
  { name, gzipped }: GzippedFile,
  time: number,
  offset: number,
): { local: Uint8Array[]; listed: Buffer[] } {
  if (gzipped[3] !== 0) throw new Error(`The gzip header of ${name} has optional fields.`);
  const [path, deflated] = [Buffer.from(name), gzipped.subarray(GZIP_HEAD, -GZIP_TAIL)];
  const tail = Buffer.from(gzipped.subarray(-GZIP_TAIL));
  const isFar = offset >= MAX_32;
  const extra = isFar ? record([2, 1], [2, 8], [8, offset]) : Buffer.alloc(0);
  const shared = record(
    [2, isFar ? ZIP64_VERSION : 20],
    [2, UTF8_NAMES],
    [2, DEFLATE],
    [4, time],
    [4, tail.readUInt32LE(0)],
    [4, deflated.length],
    [4, tail.readUInt32LE(4)],
    [2, path.length],
  );
  const placed = record([2, extra.length], [2, 0], [2, 0], [2, 0], [4, 0], [4, Math.min(offset, MAX_32)]);
  return {
    local: [record([4, 0x04034b50]), shared, record([2, 0]), path, deflated],
    listed: [record([4, 0x02014b50], [2, ZIP64_VERSION]), shared, placed, path, extra],
  };
}

function ending(count: number, start: number, end: number): Buffer {
  const size = end - start;
  const [few, small, near] = [Math.min(count, MAX_16), Math.min(size, MAX_32), Math.min(start, MAX_32)];
  const classic = record([4, 0x06054b50], [4, 0], [2, few], [2, few], [4, small], [4, near], [2, 0]);
  if (count < MAX_16 && end < MAX_32) return classic;
  return Buffer.concat([
    record([4, 0x06064b50], [8, 44], [2, ZIP64_VERSION], [2, ZIP64_VERSION], [8, 0]),
    record([8, count], [8, count], [8, size], [8, start]),
    record([4, 0x07064b50], [4, 0], [8, end], [4, 1]),
    classic,
  ]);
}

/** A ZIP's bytes, a piece for each group of files. `stamp` is the files' local time, as 2026-03-10T09:00. */
export async function* writeZip(
  groups: AsyncIterable<readonly GzippedFile[]> | Iterable<readonly GzippedFile[]>,
  stamp: string,
): AsyncGenerator<Uint8Array> {
  const time = dosTime(stamp);
  const directory: Buffer[] = [];
  let [count, offset] = [0, 0];
  for await (const files of groups) {
    const entries = files.map((file) => {
      const entry = entryOf(file, time, offset);
      for (const { length } of entry.local) offset += length;
      return entry;
    });
    if (entries.length === 0) continue;
    count += entries.length;
    directory.push(Buffer.concat(entries.flatMap(({ listed }) => listed)));
    yield Buffer.concat(entries.flatMap(({ local }) => local));
  }
  yield* directory;
  yield ending(count, offset, offset + directory.reduce((total, { length }) => total + length, 0));
}
