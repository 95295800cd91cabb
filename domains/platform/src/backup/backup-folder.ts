import { randomBytes } from 'node:crypto';
import { createReadStream, existsSync, statSync } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PassThrough, type Readable } from 'node:stream';
import type { Database } from '../database/database.ts';
import { writeBackup, writeBackupFile } from './write-backup.ts';

/** Where the daily backups go, and when. */
export interface BackupPlan {
  folder: string;
  /** How many daily backups stay. Zero makes none. */
  keep: number;
  /** On the head office's clock. */
  hour: number;
  /** The database serves one caller at a time. */
  embedded: boolean;
}

export interface StoredBackup {
  nome: string;
  bytes: number;
  criado_em: Date;
}

const EXTENSION = '.wgbackup';
const DAY_MS = 86_400_000;

export function backupName(occasion: string, now: Date): string {
  return `${occasion}-${now.toISOString().slice(0, 19).replaceAll(':', '')}Z${EXTENSION}`;
}

/** The latest first. */
export async function storedBackups(folder: string): Promise<StoredBackup[]> {
  const names = existsSync(folder) ? await readdir(folder) : [];
  const files = names
    .filter((name) => name.endsWith(EXTENSION))
    .flatMap((nome) => {
      const stats = statSync(join(folder, nome), { throwIfNoEntry: false });
      return stats ? [{ nome, bytes: stats.size, criado_em: stats.mtime }] : [];
    });
  return files.sort((a, b) => b.criado_em.getTime() - a.criado_em.getTime());
}

export async function backUpInto(folder: string, occasion: string, database: Database, now: Date): Promise<string> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const path = join(folder, backupName(occasion, now));
  await writeBackupFile(database, now, path);
  return path;
}

/** Old backups only go once a new one is safe. So do the drafts that a crash left. */
export async function backUpDaily({ folder, keep }: BackupPlan, database: Database, now: Date): Promise<void> {
  await backUpInto(folder, 'diario', database, now);
  const names = (await readdir(folder)).sort().reverse();
  const surplus = names.filter((name) => name.startsWith('diario-') && name.endsWith(EXTENSION)).slice(keep);
  const abandoned = names.filter(
    (name) => name.endsWith('.parcial') && Date.now() - statSync(join(folder, name)).mtimeMs > DAY_MS,
  );
  for (const name of [...surplus, ...abandoned]) await rm(join(folder, name), { force: true });
}

/** A backup to send to someone. The embedded database cannot wait for a download, so it writes a file first. */
export async function streamBackup({ folder, embedded }: BackupPlan, database: Database, now: Date): Promise<Readable> {
  if (embedded) {
    const path = await backUpInto(folder, `envio-${randomBytes(4).toString('hex')}`, database, now);
    return createReadStream(path).once('close', () => void rm(path, { force: true }));
  }
  const stream = new PassThrough();
  writeBackup(database, now, stream).catch((error: Error) => stream.destroy(error));
  return stream;
}
