// It loads no area, so that the embedded database can start in its thread while the rest of the program loads.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type FolderUse, openEmbedded } from '@webgestor/database';
import envPaths from 'env-paths';
import { sql } from 'kysely';

export const USUAL_DATA_FOLDER = envPaths('webgestor', { suffix: '' }).data;

export const networkFolder = (dataFolder: string): string => join(resolve(dataFolder), 'rede');

let ahead: ReturnType<typeof openEmbedded> | undefined;

export function openNetworkFolder(dataFolder: string, use: FolderUse): ReturnType<typeof openEmbedded> {
  const opening = ahead ?? openEmbedded(networkFolder(dataFolder), use);
  ahead = undefined;
  return opening;
}

/** Starts the network's embedded database, if there is one, for a command. What it gives closes it if the command did not. */
export function startAhead({ DATABASE_URL, WEBGESTOR_DATA }: NodeJS.ProcessEnv): () => Promise<void> {
  const folder = networkFolder(WEBGESTOR_DATA || USUAL_DATA_FOLDER);
  if (!DATABASE_URL && existsSync(folder)) ahead = openEmbedded(folder, 'command');
  // The command meets any failure again, and tells it.
  const started = ahead?.then(({ database }) => sql`select`.execute(database)).catch(() => undefined);
  return async () => {
    await started;
    await ahead?.then(({ database }) => database.destroy()).catch(() => undefined);
  };
}
