import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { refusal } from '@webgestor/platform/contract';
import {
  backUpInto,
  type Database,
  type FolderUse,
  migrate,
  needsUpgrade,
  openEmbedded,
  openPostgres,
  type Runtime,
  TIME_LIMITS,
  workInThreads,
  type Workshop,
} from '@webgestor/platform/server';
import { callbacks } from './areas.ts';
import type { Settings } from './settings.ts';
import { surroundingsOf } from './surroundings.ts';

const networkFolder = ({ WEBGESTOR_DATA }: Settings): string => join(WEBGESTOR_DATA, 'rede');

export function runtimeOn(
  database: Database,
  settings: Settings,
  clock = (): Date => new Date(),
  workshop: Workshop = workInThreads,
): Runtime {
  return { database, clock, callbacks, surroundings: surroundingsOf(settings, workshop) };
}

async function migrated(
  settings: Settings,
  database: Database,
  beforeUpgrade?: (runtime: Runtime) => Promise<void>,
): Promise<Runtime> {
  const runtime = runtimeOn(database, settings);
  try {
    if (await needsUpgrade(database)) await beforeUpgrade?.(runtime);
    await migrate(database);
  } catch (error) {
    await database.destroy();
    throw error;
  }
  return runtime;
}

/** Whether there is a database to look for a network in, without creating one. */
export function hasNetworkDatabase(settings: Settings): boolean {
  return settings.DATABASE_URL !== undefined || existsSync(networkFolder(settings));
}

/** As it is, with no migration. */
export async function openNetworkDatabase(
  settings: Settings,
  use: FolderUse,
): Promise<{ database: Database; borrowed: boolean }> {
  return settings.DATABASE_URL
    ? { database: await openPostgres(settings.DATABASE_URL, use === 'server' ? TIME_LIMITS : {}), borrowed: false }
    : openEmbedded(networkFolder(settings), use);
}

export async function openNetwork(settings: Settings, use: FolderUse): Promise<Runtime> {
  const { database, borrowed } = await openNetworkDatabase(settings, use);
  return migrated(settings, database, async ({ surroundings: { backups }, clock }) => {
    if (borrowed)
      throw refusal(
        'older-server',
        'O servidor em execução é de uma versão anterior. Reinicie-o antes de usar este comando.',
      );
    if (backups.embedded)
      console.error(
        `Backup antes da atualização: ${await backUpInto(backups.folder, 'antes-da-atualizacao', database, clock())}`,
      );
  });
}

/** The sample chain is always embedded, apart from the real network. */
export async function openSample(settings: Settings): Promise<Runtime> {
  return migrated(settings, (await openEmbedded(join(settings.WEBGESTOR_DATA, 'exemplo'))).database);
}
