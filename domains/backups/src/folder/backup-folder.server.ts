import { createReadStream, existsSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { PassThrough, type Readable } from 'node:stream';
import {
  type BackupSource,
  ensureFolder,
  sweepDrafts,
  sweepNotedDrafts,
  writeBackup,
  writeBackupDraft,
  writeBackupFile,
} from '@webgestor/database';
import { allOf, type Runtime } from '@webgestor/server';
import { type BackupPlan, backupSettings } from './backup-settings.server.ts';
import { isElsewhere, recordOutsideCopy } from './outside-copy.server.ts';

export interface StoredBackup {
  nome: string;
  bytes: number;
  criado_em: Date;
}

const EXTENSION = '.wgbackup';
/** A download's file, which a killed server of schema 021 left under a backup's name. */
const UNSENT = /^envio-[0-9a-f]{8}-/;

const notesFolder = ({ dataFolder }: BackupPlan): string => join(dataFolder, 'backups-em-andamento');

function sourceOf(runtime: Runtime): BackupSource {
  return { database: runtime.database, now: runtime.clock(), leftOut: allOf(runtime, 'transientTables') };
}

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

export async function backUpInto(runtime: Runtime, occasion: string): Promise<string> {
  const { folder } = backupSettings.of(runtime);
  const source = sourceOf(runtime);
  ensureFolder(folder, 0o700);
  const path = join(folder, backupName(occasion, source.now));
  await writeBackupFile(source, path);
  return path;
}

/** Removes what killed backups left, in the backups' folder and wherever a command was writing. */
export async function sweepBackups(runtime: Runtime): Promise<void> {
  const plan = backupSettings.of(runtime);
  await sweepDrafts(plan.folder);
  await sweepNotedDrafts(notesFolder(plan));
}

/** A backup to a path that someone chose. */
export async function backUpTo(runtime: Runtime, path: string, signal?: AbortSignal): Promise<void> {
  const [plan, source] = [backupSettings.of(runtime), sourceOf(runtime)];
  await sweepBackups(runtime);
  await writeBackupFile(source, path, { notes: notesFolder(plan), signal });
  if (isElsewhere(path, plan)) await recordOutsideCopy(source);
}

/** Old backups only go once a new one is safe. */
export async function backUpDaily(runtime: Runtime): Promise<void> {
  const [plan, source] = [backupSettings.of(runtime), sourceOf(runtime)];
  const { folder, keep } = plan;
  if (isElsewhere(await backUpInto(runtime, 'diario'), plan)) await recordOutsideCopy(source);
  const names = (await readdir(folder)).filter((name) => name.endsWith(EXTENSION)).sort();
  const surplus = names.filter((name) => name.startsWith('diario-')).slice(0, -keep);
  const unsent = names.filter((name) => UNSENT.test(name));
  // One that another program holds, as while it copies it on Windows, goes on another day.
  for (const name of [...surplus, ...unsent]) await rm(join(folder, name)).catch(() => undefined);
}

/** The embedded database cannot wait for a download, so it writes a draft first. */
async function contentToSend({ folder, embedded }: BackupPlan, source: BackupSource): Promise<Readable> {
  if (embedded) {
    ensureFolder(folder, 0o700);
    const { path, discard } = await writeBackupDraft(source, join(folder, backupName('envio', source.now)));
    return createReadStream(path).once('close', () => void discard());
  }
  const stream = new PassThrough();
  writeBackup(source, stream).catch((error: Error) => stream.destroy(error));
  return stream;
}

/** A backup to send to someone. It counts as a copy outside the server once it has been read to its end. */
export async function streamBackup(runtime: Runtime): Promise<Readable> {
  const source = sourceOf(runtime);
  return (await contentToSend(backupSettings.of(runtime), source)).once('end', () => void recordOutsideCopy(source));
}
