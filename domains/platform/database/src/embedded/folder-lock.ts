import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, lstatSync, mkdirSync, readdirSync, realpathSync } from 'node:fs';
import { unlink } from 'node:fs/promises';
import { connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { refusal } from '@webgestor/contract';

/** A socket's whole path may have about 100 bytes. */
const MAX_FOLDER_BYTES = 80;

export interface FolderLock {
  release: () => void;
  /** From now on, hands over each process that connects, where it would hang up. */
  receive(visitor: (socket: Socket) => void): void;
}

function answers(socketPath: string): Promise<boolean> {
  const socket = connect(socketPath);
  return once(socket, 'connect')
    .then(
      () => true,
      (error: NodeJS.ErrnoException) => error.code !== 'ECONNREFUSED' && error.code !== 'ENOENT',
    )
    .finally(() => socket.destroy());
}

/** Whoever can open the socket can read the database, so its folder is the owner's alone. */
function privateFolder(path: string): string {
  mkdirSync(path, { recursive: true, mode: 0o700 });
  if (lstatSync(path).uid !== process.getuid?.() && process.getuid?.() !== 0)
    throw refusal('foreign-folder', `A pasta ${path} pertence a outro usuário. Rode o WebGestor com o dono dela.`);
  chmodSync(path, 0o700);
  return path;
}

/**
 * Keeps other processes out of a database folder, which PGlite does not. The lock is a listening socket, so the system
 * releases it the moment its holder dies. Each taker listens first and then looks for others, so two never both win.
 * When another has it, this gives the path of that one's socket.
 */
export async function lockFolder(folder: string): Promise<FolderLock | { holder: string }> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const isWindows = process.platform === 'win32';
  // Windows reaches one folder in any case, and by short names and substituted drives, which only `native` resolves.
  const real = isWindows ? realpathSync.native(folder).toLowerCase() : realpathSync(folder);
  const alias = `webgestor-${createHash('sha256').update(real).digest('hex').slice(0, 12)}`;
  const visitors = new Set<Socket>();
  let onVisit = (socket: Socket): void => void socket.destroy();
  const server = createServer((socket) => {
    visitors.add(socket.on('error', () => undefined).on('close', () => visitors.delete(socket)));
    onVisit(socket);
  }).unref();

  const lock: FolderLock = {
    release() {
      server.close();
      for (const socket of visitors) socket.destroy();
    },
    receive: (visitor) => void (onVisit = visitor),
  };

  if (isWindows) {
    const pipe = `\\\\.\\pipe\\${alias}`;
    return once(server.listen(pipe), 'listening').then(
      () => lock,
      () => ({ holder: pipe }),
    );
  }

  const home = privateFolder(Buffer.byteLength(real) > MAX_FOLDER_BYTES ? join(tmpdir(), alias) : real);
  const own = join(home, `${randomBytes(4).toString('hex')}.lock`);
  await once(server.listen(own), 'listening');
  chmodSync(own, 0o600);
  for (const other of readdirSync(home).map((name) => join(home, name))) {
    if (!other.endsWith('.lock') || other === own) continue;
    if (await answers(other)) return (server.close(), { holder: other });
    // `rm` would stat it, and after the stat of a socket Node 20 stops following links for the next module that it loads.
    await unlink(other).catch(() => undefined);
  }
  return lock;
}
