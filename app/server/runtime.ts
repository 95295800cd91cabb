import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { backUpInto, backupSettings } from '@webgestor/backups/server';
import { refusal } from '@webgestor/contract';
import {
  type Database,
  type FolderUse,
  migrate,
  needsUpgrade,
  openEmbedded,
  openPostgres,
  TIME_LIMITS,
} from '@webgestor/database';
import { type WorkerPool, workerThreads } from '@webgestor/files';
import type { Runtime } from '@webgestor/server';
import { MIGRATIONS } from '../migrations.ts';
import { AREAS } from './areas.ts';
import { callbacks } from './callbacks.ts';
import { networkFolder, openNetworkFolder } from './network-folder.ts';
import type { Settings } from './settings.ts';
import { salesCopyOf, surroundingsOf } from './surroundings.ts';

export function runtimeOn(
  database: Database,
  settings: Settings,
  clock = (): Date => new Date(),
  workers: WorkerPool = workerThreads,
): Runtime {
  return { database, clock, callbacks, areas: AREAS, surroundings: surroundingsOf(settings, workers) };
}

async function migrated(
  settings: Settings,
  database: Database,
  beforeUpgrade?: (runtime: Runtime) => Promise<void>,
): Promise<Runtime> {
  const runtime = runtimeOn(database, settings);
  try {
    if (await needsUpgrade(database, MIGRATIONS)) await beforeUpgrade?.(runtime);
    await migrate(database, MIGRATIONS);
  } catch (error) {
    await database.destroy();
    throw error;
  }
  return runtime;
}

/** Whether there is a database to look for a network in, without creating one. */
export function hasNetworkDatabase(settings: Settings): boolean {
  return settings.DATABASE_URL !== undefined || existsSync(networkFolder(settings.WEBGESTOR_DATA));
}

/** As it is, with no migration. */
export async function openNetworkDatabase(
  settings: Settings,
  use: FolderUse,
): Promise<{ database: Database; borrowed: boolean }> {
  return settings.DATABASE_URL
    ? { database: await openPostgres(settings.DATABASE_URL, use === 'server' ? TIME_LIMITS : {}), borrowed: false }
    : openNetworkFolder(settings.WEBGESTOR_DATA, use);
}

export async function openNetwork(settings: Settings, use: FolderUse): Promise<Runtime> {
  const { database, borrowed } = await openNetworkDatabase(settings, use);
  return migrated(settings, database, async (runtime) => {
    if (borrowed)
      throw refusal(
        'older-server',
        'O servidor em execução é de uma versão anterior. Reinicie-o antes de usar este comando.',
      );
    if (backupSettings.of(runtime).embedded)
      console.error(`Backup antes da atualização: ${await backUpInto(runtime, 'antes-da-atualizacao')}`);
  });
}

/** The sample chain is always embedded, apart from the real network. */
export async function openSample(settings: Settings): Promise<Runtime> {
  const sample = await migrated(settings, (await openEmbedded(join(settings.WEBGESTOR_DATA, 'exemplo'))).database);
  sample.surroundings.salesCopy = salesCopyOf(settings, 'exemplo');
  return sample;
}

export async function closeRuntime({ database, surroundings }: Runtime): Promise<void> {
  await surroundings.salesCopy.close();
  await database.destroy();
}
