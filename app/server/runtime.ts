import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Database, migrate, openEmbedded, openPostgres, type Runtime } from '@webgestor/platform/server';
import { callbacks } from './areas.ts';
import type { Settings } from './settings.ts';

const networkFolder = ({ WEBGESTOR_DATA }: Settings): string => join(WEBGESTOR_DATA, 'rede');

export function runtimeOn(database: Database, clock = (): Date => new Date()): Runtime {
  return { database, clock, callbacks };
}

async function migrated(database: Database): Promise<Runtime> {
  try {
    await migrate(database);
  } catch (error) {
    await database.destroy();
    throw error;
  }
  return runtimeOn(database);
}

/** Whether there is a database to look for a network in, without creating one. */
export function hasNetworkDatabase(settings: Settings): boolean {
  return settings.DATABASE_URL !== undefined || existsSync(networkFolder(settings));
}

export async function openNetwork(settings: Settings): Promise<Runtime> {
  return migrated(
    await (settings.DATABASE_URL ? openPostgres(settings.DATABASE_URL) : openEmbedded(networkFolder(settings))),
  );
}

/** The sample chain is always embedded, apart from the real network. */
export async function openSample({ WEBGESTOR_DATA }: Settings): Promise<Runtime> {
  return migrated(await openEmbedded(join(WEBGESTOR_DATA, 'exemplo')));
}
