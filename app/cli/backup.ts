import { resolve } from 'node:path';
import { formatInstant } from '@webgestor/core';
import { backUpTo, restoreBackup, verifyBackup } from '@webgestor/platform/server';
import { findNetwork, headOffice } from '@webgestor/stores/server';
import { unreadableCredentials } from '../server/credentials.ts';
import { openNetworkDatabase, runtimeOn } from '../server/runtime.ts';
import { readSettings } from '../server/settings.ts';
import { stopSignal } from './stop-signal.ts';
import { withNetwork } from './with-network.ts';

export async function backUp(path: string): Promise<void> {
  await withNetwork(({ database, clock, surroundings }) =>
    backUpTo(resolve(path), surroundings.backups, database, clock(), stopSignal()),
  );
  console.log(`Backup gravado em ${path}.`);
}

export async function restore(path: string): Promise<void> {
  const header = await verifyBackup(path);
  const settings = readSettings();
  const { database } = await openNetworkDatabase(settings, 'alone');
  try {
    const runtime = runtimeOn(database, settings);
    await restoreBackup(database, path, header, runtime.clock());
    const [network, store] = [await findNetwork(database), await headOffice(database)];
    console.log(
      `${network?.rede} foi restaurada, como estava em ${formatInstant(new Date(header.criado_em), store.fuso)}.`,
    );

    const unreadable = await unreadableCredentials(runtime);
    if (unreadable.length === 0) return;
    console.log(
      '\nEstas credenciais foram cifradas com outro segredo. Use o WEBGESTOR_SECRET ou o segredo.key de origem, ou informe-as de novo:',
    );
    for (const credential of unreadable) console.log(`  ${credential}`);
  } finally {
    await database.destroy();
  }
}
