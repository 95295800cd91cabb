import { addDays, type IsoDate, toInstant, toLocalTime } from '@webgestor/core';
import { API_PREFIX, forbidden, notFound } from '@webgestor/platform/contract';
import {
  type Actor,
  type Area,
  audit,
  backUpDaily,
  backupName,
  digest,
  every,
  handle,
  handleDownload,
  handleInSteps,
  type Job,
  lastOutsideCopy,
  newToken,
  storedBackups,
  streamBackup,
  sweepBackups,
  transact,
} from '@webgestor/platform/server';
import { findNetwork, headOffice } from '@webgestor/stores/server';
import { backupsContract, backupScreen } from './backups.contract.ts';

const TICKET_MS = 60_000;
const DAILY = 'backup';

function requireAdministrator({ administrator }: Actor): void {
  if (!administrator) throw forbidden('Só um administrador tem acesso ao backup.');
}

const status = handle(backupsContract.status, async (_input, { tx, actor, surroundings: { backups } }) => {
  requireAdministrator(actor);
  const { fuso } = await headOffice(tx);
  const job =
    backups.keep > 0
      ? await tx.selectFrom('tarefas').selectAll().where('nome', '=', DAILY).executeTakeFirst()
      : undefined;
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

const download = handleDownload(backupsContract.download, async ({ token }, { database, clock, surroundings }) => {
  await database
    .deleteFrom('pedidos_backup')
    .where('token_hash', '=', digest(token))
    .where('expira_em', '>', clock())
    .returning('token_hash')
    .executeTakeFirstOrThrow(() => notFound('Este endereço expirou. Peça o backup de novo.'));
  return { name: backupName('webgestor', clock()), body: await streamBackup(surroundings.backups, database, clock()) };
});

const daily: Job = {
  name: DAILY,
  async nextAfter({ database, surroundings }, now) {
    const [store] = await database.selectFrom('filiais').select('fuso').where('is_central', '=', true).execute();
    const zone = store?.fuso ?? 'America/Sao_Paulo';
    const on = (day: IsoDate): Date =>
      toInstant(`${day}T${String(surroundings.backups.hour).padStart(2, '0')}:00:00`, zone);
    const today = toLocalTime(now, zone).date;
    return on(today) > now ? on(today) : on(addDays(today, 1));
  },
  async run({ database, clock, surroundings: { backups } }) {
    const network = await findNetwork(database);
    if (network && !network.demonstracao && backups.keep > 0) await backUpDaily(backups, database, clock());
  },
};

const sweeping: Job = {
  name: 'limpeza de backups',
  nextAfter: every(10),
  run: ({ surroundings }) => sweepBackups(surroundings.backups),
};

export const backupsArea: Area = {
  screens: [backupScreen],
  routes: [status, request, download],
  jobs: [daily, sweeping],
};
