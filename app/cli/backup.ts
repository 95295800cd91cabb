import { resolve } from 'node:path';
import { backUpTo, restoreInto } from '@webgestor/backups/server';
import { formatInstant } from '@webgestor/core';
import { verifyBackup } from '@webgestor/database';
import { findNetwork, headOffice } from '@webgestor/stores/server';
import { MIGRATIONS } from '../migrations.ts';
import { openNetworkDatabase, runtimeOn } from '../server/runtime.ts';
import { readSettings } from '../server/settings.ts';
import { stopSignal } from './stop-signal.ts';
import { withNetwork } from './with-network.ts';

export async function backUp(path: string): Promise<void> {
  await withNetwork((runtime) => backUpTo(runtime, resolve(path), stopSignal()));
  console.log(`Backup gravado em ${path}.`);
}

export async function restore(path: string): Promise<void> {
  const header = await verifyBackup(path, MIGRATIONS);
  const settings = readSettings();
  const { database } = await openNetworkDatabase(settings, 'alone');
  try {
    const unreadable = await restoreInto(runtimeOn(database, settings), { path, header, migrations: MIGRATIONS });
    const [network, store] = [await findNetwork(database), await headOffice(database)];
    console.log(
      `${network?.rede} foi restaurada, como estava em ${formatInstant(new Date(header.criado_em), store.fuso)}.`,
    );

    if (unreadable.length === 0) return;
    console.log(
      '\nEstas credenciais foram cifradas com outro segredo. Use o WEBGESTOR_SECRET ou o segredo.key de origem, ou informe-as de novo:',
    );
    for (const credential of unreadable) console.log(`  ${credential}`);
  } finally {
    await database.destroy();
  }
}
