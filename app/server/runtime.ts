import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Database,
  migrate,
  openEmbedded,
  openPostgres,
  type Runtime,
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

async function migrated(settings: Settings, database: Database): Promise<Runtime> {
  try {
    await migrate(database);
  } catch (error) {
    await database.destroy();
    throw error;
  }
  return runtimeOn(database, settings);
}

/** Whether there is a database to look for a network in, without creating one. */
export function hasNetworkDatabase(settings: Settings): boolean {
  return settings.DATABASE_URL !== undefined || existsSync(networkFolder(settings));
}

export async function openNetwork(settings: Settings): Promise<Runtime> {
  return migrated(
    settings,
    await (settings.DATABASE_URL ? openPostgres(settings.DATABASE_URL) : openEmbedded(networkFolder(settings))),
  );
}

/** The sample chain is always embedded, apart from the real network. */
export async function openSample(settings: Settings): Promise<Runtime> {
  return migrated(settings, await openEmbedded(join(settings.WEBGESTOR_DATA, 'exemplo')));
}
