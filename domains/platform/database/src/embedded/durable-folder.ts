import fs from 'node:fs';
import { join } from 'node:path';
import { NodeFS } from '@electric-sql/pglite/nodefs';

/** The little of Emscripten's file system that we reach into. */
interface EmscriptenNodeFs {
  realPath(node: unknown): string;
  stream_ops: { fsync?: (stream: { nfd?: number; flags: number; node: unknown }) => number };
}

/** The bits of Emscripten's open flags that give write access. They are Linux's on every system. */
const WRITE_ACCESS = 0b11;

/** Windows only syncs a handle with write access, so a file is opened for writing. A folder there cannot be synced. */
export function syncPath(path: string): void {
  const isFolder = fs.statSync(path).isDirectory();
  let descriptor: number | undefined;
  try {
    descriptor = fs.openSync(path, isFolder ? 'r' : 'r+');
    fs.fsyncSync(descriptor);
  } catch (error) {
    if (!isFolder || (error as NodeJS.ErrnoException).code !== 'EPERM') throw error;
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

export function syncTree(folder: string): void {
  for (const name of fs.readdirSync(folder, { recursive: true, encoding: 'utf8' })) syncPath(join(folder, name));
  syncPath(folder);
}

function addFsync(module: object): void {
  const { NODEFS } = module as { NODEFS: EmscriptenNodeFs };
  NODEFS.stream_ops.fsync = ({ nfd, flags, node }) => {
    if (nfd !== undefined && flags & WRITE_ACCESS) fs.fsyncSync(nfd);
    else syncPath(NODEFS.realPath(node));
    return 0;
  };
}

/** PGlite's own folder ignores fsync, so a power cut could lose commits that were acknowledged. */
export class DurableFolder extends NodeFS {
  override async init(...parameters: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...parameters);
    return { emscriptenOpts: { ...emscriptenOpts, preRun: [...(emscriptenOpts.preRun ?? []), addFsync] } };
  }
}
