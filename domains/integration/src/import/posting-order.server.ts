import { closeSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { glanceAtNote } from '@webgestor/core/xml';
import type { ExpandedFile } from '@webgestor/files/zip';
import { newToken } from '@webgestor/server';
import { sortBy } from 'es-toolkit';

export type OrderedFile = ExpandedFile & {
  /** Its place among the files as they were given. */
  position: number;
  /** Only receipts follow it. */
  isReceipt?: boolean;
};

const IN_MEMORY = 16 * 1024 * 1024;

/** Holds files until their turn: in memory, and past that in a temporary file that has no name for anyone to open. */
class Holding {
  private descriptor: number | undefined;
  private readonly bytes = { inMemory: 0, onDisk: 0 };

  hold(bytes: Uint8Array): () => Uint8Array {
    const { length } = bytes;
    if ((this.bytes.inMemory += length) <= IN_MEMORY) return constantly(bytes);
    const descriptor = (this.descriptor ??= openNameless());
    const offset = this.bytes.onDisk;
    writeFileSync(descriptor, bytes);
    this.bytes.onDisk += length;
    return () => {
      const read = new Uint8Array(length);
      readSync(descriptor, read, 0, length, offset);
      return read;
    };
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
  }
}

/** Apart, since any closure of `hold` that named the bytes would keep them in memory for all of them. */
const constantly = (bytes: Uint8Array) => () => bytes;

function openNameless(): number {
  const path = join(tmpdir(), `webgestor-${newToken()}`);
  const descriptor = openSync(path, 'wx+', 0o600);
  rmSync(path);
  return descriptor;
}

/** Gives the events and the like, then invoices and then receipts, each oldest first, which spares the ledger replays. */
export async function* inPostingOrder(
  files: AsyncIterable<ExpandedFile> | Iterable<ExpandedFile>,
): AsyncGenerator<OrderedFile> {
  const holding = new Holding();
  const notes = [];
  let position = -1;
  try {
    for await (const file of files) {
      position += 1;
      const note = 'bytes' in file && glanceAtNote(file.bytes);
      if (note) notes.push({ ...note, name: file.name, position, read: holding.hold(file.bytes) });
      else yield { ...file, position };
    }
    const ordered = sortBy(notes.splice(0), ['isReceipt', 'issued', 'position']).reverse();
    for (let note = ordered.pop(); note; note = ordered.pop())
      yield { name: note.name, position: note.position, isReceipt: note.isReceipt, bytes: note.read() };
  } finally {
    holding.close();
  }
}
