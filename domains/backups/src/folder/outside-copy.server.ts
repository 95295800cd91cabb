import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, relative, sep } from 'node:path';
import type { BackupSource, Database } from '@webgestor/database';

function isInside(path: string, folder: string): boolean {
  if (!existsSync(folder)) return false;
  const way = relative(realpathSync(folder), realpathSync(path));
  return !isAbsolute(way) && way.split(sep)[0] !== '..';
}

function diskOf(path: string): number {
  return existsSync(path) || dirname(path) === path ? statSync(path).dev : diskOf(dirname(path));
}

/** Whether a backup is away from the data: on another disk, or put by someone outside the installation's folders. */
export function isElsewhere(path: string, { dataFolder, folder }: { dataFolder: string; folder: string }): boolean {
  return diskOf(path) !== diskOf(dataFolder) || !(isInside(path, dataFolder) || isInside(path, folder));
}

/** A backup stands even if this fails, as on a full disk. The dashboard then goes on asking for one. */
export async function recordOutsideCopy({ database, now: feito_em }: BackupSource): Promise<void> {
  await database
    .insertInto('backup_externo')
    .values({ feito_em })
    .onConflict((conflict) => conflict.column('rede_id').doUpdateSet({ feito_em }))
    .execute()
    .catch(() => undefined);
}

/** When a backup was last downloaded or written elsewhere. */
export async function lastOutsideCopy(database: Database): Promise<Date | null> {
  return (await database.selectFrom('backup_externo').select('feito_em').executeTakeFirst())?.feito_em ?? null;
}
