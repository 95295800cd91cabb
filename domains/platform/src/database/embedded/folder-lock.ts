import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { refusal } from '../../endpoints/refusal.ts';

/** A socket's whole path may have about 100 bytes. */
const MAX_FOLDER_BYTES = 80;

function answers(socketPath: string): Promise<boolean> {
  const socket = connect(socketPath);
  return once(socket, 'connect')
    .then(
      () => true,
      (error: NodeJS.ErrnoException) => error.code !== 'ECONNREFUSED' && error.code !== 'ENOENT',
    )
    .finally(() => socket.destroy());
}

/**
 * Keeps other processes out of a database folder, which PGlite does not. The lock is a listening socket, so the system
 * releases it the moment its holder dies. Each taker listens first and then looks for others, so two never both win.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const alias = `webgestor-${createHash('sha256').update(realpathSync(folder)).digest('hex').slice(0, 12)}`;
  const server = createServer((socket) => socket.destroy()).unref();
  const inUse = refusal(
    'folder-in-use',
    `A pasta de dados ${folder} está em uso por outro processo do WebGestor. Encerre-o e tente de novo.`,
  );

  if (process.platform === 'win32') {
    await once(server.listen(`\\\\.\\pipe\\${alias}`), 'listening').catch(() => Promise.reject(inUse));
    return () => server.close();
  }

  const home =
    Buffer.byteLength(realpathSync(folder)) > MAX_FOLDER_BYTES ? join(tmpdir(), alias) : realpathSync(folder);
  mkdirSync(home, { recursive: true, mode: 0o700 });
  const own = `${randomBytes(4).toString('hex')}.lock`;
  await once(server.listen(join(home, own)), 'listening');
  for (const other of readdirSync(home).filter((name) => name.endsWith('.lock') && name !== own)) {
    if (await answers(join(home, other))) {
      server.close();
      throw inUse;
    }
    rmSync(join(home, other), { force: true });
  }
  return () => server.close();
}
