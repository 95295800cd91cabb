import { createReadStream, existsSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { PassThrough, type Readable } from 'node:stream';
import type { Database } from '../database/database.ts';
import { ensureFolder } from '../disk/disk.ts';
import { sweepDrafts, sweepNotedDrafts } from './drafts.ts';
import { isElsewhere, recordOutsideCopy } from './outside-copy.ts';
import { writeBackup, writeBackupDraft, writeBackupFile } from './write-backup.ts';

/** Where the daily backups go, and when. */
export interface BackupPlan {
  folder: string;
  /** The installation's own, beside which a backup is no protection. */
  dataFolder: string;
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
/** A download's file, which a killed server of schema 021 left under a backup's name. */
const UNSENT = /^envio-[0-9a-f]{8}-/;

const notesFolder = ({ dataFolder }: BackupPlan): string => join(dataFolder, 'backups-em-andamento');

export function backupName(occasion: string, now: Date): string {
  return `${occasion}-${now.toISOString().slice(0, 19).replaceAll(':', '')}Z${EXTENSION}`;
}

/** The latest first. */
export async function storedBackups(folder: string): Promise<StoredBackup[]> {
  const names = existsSync(folder) ? await readdir(folder) : [];
  const files = [];
  for (const nome of names.filter((name) => name.endsWith(EXTENSION))) {
    // A file that is being deleted is gone or, on Windows, still listed and not to be opened.
    const stats = await stat(join(folder, nome)).catch(() => null);
    if (stats) files.push({ nome, bytes: stats.size, criado_em: stats.mtime });
  }
  return files.sort((a, b) => b.criado_em.getTime() - a.criado_em.getTime());
}

export async function backUpInto(folder: string, occasion: string, database: Database, now: Date): Promise<string> {
  ensureFolder(folder, 0o700);
  const path = join(folder, backupName(occasion, now));
  await writeBackupFile(database, now, path);
  return path;
}

/** Removes what killed backups left, in the backups' folder and wherever a command was writing. */
export async function sweepBackups(plan: BackupPlan): Promise<void> {
  await sweepDrafts(plan.folder);
  await sweepNotedDrafts(notesFolder(plan));
}

/** A backup to a path that someone chose. */
export async function backUpTo(
  path: string,
  plan: BackupPlan,
  database: Database,
  now: Date,
  signal: AbortSignal,
): Promise<void> {
  await sweepBackups(plan);
  await writeBackupFile(database, now, path, { notes: notesFolder(plan), signal });
  if (isElsewhere(path, plan)) await recordOutsideCopy(database, now);
}

/** Old backups only go once a new one is safe. */
export async function backUpDaily(plan: BackupPlan, database: Database, now: Date): Promise<void> {
  const { folder, keep } = plan;
  if (isElsewhere(await backUpInto(folder, 'diario', database, now), plan)) await recordOutsideCopy(database, now);
  const names = (await readdir(folder)).filter((name) => name.endsWith(EXTENSION)).sort();
  const surplus = names.filter((name) => name.startsWith('diario-')).slice(0, -keep);
  const unsent = names.filter((name) => UNSENT.test(name));
  // One that another program holds, as while it copies it on Windows, goes on another day.
  for (const name of [...surplus, ...unsent]) await rm(join(folder, name)).catch(() => undefined);
}

/** The embedded database cannot wait for a download, so it writes a draft first. */
async function contentToSend({ folder, embedded }: BackupPlan, database: Database, now: Date): Promise<Readable> {
  if (embedded) {
    ensureFolder(folder, 0o700);
    const { path, discard } = await writeBackupDraft(database, now, join(folder, backupName('envio', now)));
    return createReadStream(path).once('close', () => void discard());
  }
  const stream = new PassThrough();
  writeBackup(database, now, stream).catch((error: Error) => stream.destroy(error));
  return stream;
}

/** A backup to send to someone. It counts as a copy outside the server once it has been read to its end. */
export async function streamBackup(plan: BackupPlan, database: Database, now: Date): Promise<Readable> {
  return (await contentToSend(plan, database, now)).once('end', () => void recordOutsideCopy(database, now));
}
