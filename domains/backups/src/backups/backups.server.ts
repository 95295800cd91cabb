import { API_PREFIX, forbidden, notFound } from '@webgestor/contract';
import { addDays, type IsoDate, toInstant, toLocalTime } from '@webgestor/core';
import {
  type Actor,
  audit,
  digest,
  every,
  handle,
  handleDownload,
  handleInSteps,
  type Job,
  jobState,
  newToken,
  transact,
} from '@webgestor/server';
import { findNetwork, headOffice } from '@webgestor/stores/server';
import { backUpDaily, backupName, storedBackups, streamBackup, sweepBackups } from '../folder/backup-folder.server.ts';
import { backupSettings } from '../folder/backup-settings.server.ts';
import { lastOutsideCopy } from '../folder/outside-copy.server.ts';
import { backupsContract } from './backups.contract.ts';

const TICKET_MS = 60_000;
const DAILY = 'backup';

function requireAdministrator({ administrator }: Actor): void {
  if (!administrator) throw forbidden('Só um administrador tem acesso ao backup.');
}

const status = handle(backupsContract.status, async (_input, work) => {
  const { tx, actor } = work;
  const backups = backupSettings.of(work);
  requireAdministrator(actor);
  const { fuso } = await headOffice(tx);
  const job = backups.keep > 0 ? await jobState(tx, DAILY) : undefined;
  const lista = (await storedBackups(backups.folder)).map((backup) => ({ ...backup, fuso }));
  return {
    pasta: backups.folder,
    manter: backups.keep,
    fuso,
    proximo_em: job?.proxima_em ?? null,
    falha: job?.erro ?? null,
    copia_externa_em: await lastOutsideCopy(tx),
    lista,
  };
});

const request = handleInSteps(backupsContract.request, (_input, { runtime, actor }) =>
  transact(runtime, actor, async (work) => {
    const { tx, now } = work;
    requireAdministrator(actor);
    const token = newToken();
    await tx.deleteFrom('pedidos_backup').where('expira_em', '<=', now).execute();
    await tx
      .insertInto('pedidos_backup')
      .values({ token_hash: digest(token), expira_em: new Date(now.getTime() + TICKET_MS) })
      .execute();
    await audit(work, { action: 'exportar', entity: 'rede', description: 'Backup de todos os dados' });
    return { path: `${API_PREFIX}arquivos/backup/${token}/${backupName('webgestor', now)}` };
  }),
);

const download = handleDownload(backupsContract.download, async ({ token }, runtime) => {
  const { database, clock } = runtime;
  await database
    .deleteFrom('pedidos_backup')
    .where('token_hash', '=', digest(token))
    .where('expira_em', '>', clock())
    .returning('token_hash')
    .executeTakeFirstOrThrow(() => notFound('Este endereço expirou. Peça o backup de novo.'));
  return { name: backupName('webgestor', clock()), body: await streamBackup(runtime) };
});

const daily: Job = {
  name: DAILY,
  async nextAfter(runtime, now) {
    const [store] = await runtime.database
      .selectFrom('filiais')
      .select('fuso')
      .where('is_central', '=', true)
      .execute();
    const zone = store?.fuso ?? 'America/Sao_Paulo';
    const on = (day: IsoDate): Date =>
      toInstant(`${day}T${String(backupSettings.of(runtime).hour).padStart(2, '0')}:00:00`, zone);
    const today = toLocalTime(now, zone).date;
    return on(today) > now ? on(today) : on(addDays(today, 1));
  },
  async run(runtime) {
    const network = await findNetwork(runtime.database);
    if (network && !network.demonstracao && backupSettings.of(runtime).keep > 0) await backUpDaily(runtime);
  },
};

const sweeping: Job = {
  name: 'limpeza de backups',
  nextAfter: every(10),
  run: sweepBackups,
};

export const backupRoutes = [status, request, download];
export const backupJobs = [daily, sweeping];
