import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sellers } from '@webgestor/access/contract';
import { growChain } from '@webgestor/app/demo';
import { AREAS, MIGRATIONS } from '@webgestor/app/server';
import { backupsContract } from '@webgestor/backups/contract';
import { backupSettings, restoreInto } from '@webgestor/backups/server';
import { productsFeed } from '@webgestor/catalog/contract';
import { verifyBackup, writeBackupFile } from '@webgestor/database';
import { runDueJobs } from '@webgestor/server';
import { expect, test } from 'vitest';
import { contentsOf, emptyDatabase, invoice, item, receipt, startNetwork } from '../support/index.ts';
import { LONG } from './depth.ts';
import { booksOf, installed, signedIn } from './served.ts';

test('a restored chain has every row, and its stores pull everything again', async () => {
  const path = join((await installed({ embedded: true })).folder, 'rede.wgbackup');
  const network = await startNetwork({
    found: (runtime) => growChain(runtime, { stores: 2, products: 40, months: 1, salesPerDay: 2 }),
  });
  const till = await network.till(1);
  const { cursor, lista } = await till.api(productsFeed, {});
  const before = await contentsOf(network.database);
  await writeBackupFile({ database: network.database, now: network.clock.now, leftOut: AREAS.transientTables }, path);

  const header = await verifyBackup(path, MIGRATIONS);
  const restore = () => restoreInto(network.runtime, { path, header, migrations: MIGRATIONS });
  expect((await network.refusalOf(restore)).code).toBe('target-not-empty');
  await emptyDatabase();
  await restore();
  expect({ ...(await contentsOf(network.database)), alteracoes: null }).toEqual({ ...before, alteracoes: null });
  expect(await network.rows('select from sessoes')).toEqual([]);
  expect((await till.api(productsFeed, { cursor })).lista).toEqual(lista);
  await network.load([
    receipt(1, [item(1, 1, '2.00')], {
      issuer: {
        ...(await network.rows('select cnpj, estado as uf, cidade as city, fantasia as name from filiais'))[0],
      },
    }),
  ]);
  await network.books();
});

test(
  'a backup made under a running server moves a chain to the other database, and a damaged one changes nothing',
  LONG,
  async () => {
    const source = await (await installed({ embedded: true })).setUp();
    const { api } = await signedIn((await source.serve()).url);
    await source.run([
      'import',
      '--launch',
      ...source.write([invoice(1, [item(1, 10, '3.00')]), receipt(1, [item(1, 4, '5.00')])]),
    ]);
    await api(sellers.create, {
      vendedor: 'Balcão',
      cpf: '12345678909',
      senha: 'senha do balcão',
      filial_id: 1,
      fator_comissao: '100',
      fp: true,
      senha_fp: 'x',
      confirma_senha_fp: 'x',
    });
    const path = join(source.folder, 'rede.wgbackup');
    expect(await source.run(['backup', path])).toMatchObject({ code: 0 });
    expect((await source.run(['restore', path])).stderr).toContain('está em uso por outro processo');

    const target = await installed();
    const sound = readFileSync(path);
    const altered = gzipSync(gunzipSync(sound).toString().replace('Rede Modelo', 'Rede Falsa!'));
    const newer = gzipSync(gunzipSync(sound).toString().replace('"formato":1', '"formato":99'));
    for (const [bytes, cause] of [
      [sound.subarray(0, -30), 'danificado'],
      [altered, 'danificado'],
      [Buffer.from('olá'), 'não é um backup'],
      [newer, 'mais nova'],
    ]) {
      expect(await target.run(['restore', ...target.write([{ name: 'ruim', bytes }])])).toMatchObject({
        code: 1,
        stderr: expect.stringContaining(cause),
      });
      expect(existsSync(join(target.folder, 'dados'))).toBe(false);
    }

    expect((await target.run(['restore', path])).stdout).toContain('Senha da Farmácia Popular de Balcão');
    expect(await booksOf(target)).toEqual(await booksOf(source));
  },
);

async function withBackups() {
  const { folder } = await installed({ embedded: true });
  return {
    folder,
    network: await startNetwork({ settings: { WEBGESTOR_BACKUP_DIR: folder, WEBGESTOR_BACKUP_KEEP: '2' } }),
  };
}

test('the daily backup runs at three on the clock of the head office, keeps the last few, and tells its failure', async () => {
  const { folder, network } = await withBackups();
  const failures = [];
  const after = async (minutes) => (
    network.clock.pass(minutes),
    runDueJobs(network.runtime, AREAS.jobs, (error) => failures.push(error))
  );
  for (const minutes of [0, 15 * 60 - 1]) await after(minutes);
  expect(readdirSync(folder)).toEqual([]);
  for (const minutes of [1, 24 * 60, 24 * 60]) await after(minutes);
  expect(readdirSync(folder)).toEqual(['diario-2026-03-12T060000Z.wgbackup', 'diario-2026-03-13T060000Z.wgbackup']);
  expect(failures).toEqual([]);

  backupSettings.of(network.runtime).folder = join(folder, readdirSync(folder)[0], 'dentro');
  await after(24 * 60);
  expect(await network.rows('select proxima_em from tarefas where erro is not null')).toEqual([
    { proxima_em: new Date('2026-03-14T06:15:00Z') },
  ]);
});

test('only an administrator downloads a backup, and its address works once', async () => {
  const { folder, network } = await withBackups();
  expect(
    (await (await network.userWith(['Backup'])).api(backupsContract.request, {}).catch((error) => error)).status,
  ).toBe(403);
  const { path } = await network.api(backupsContract.request, {});
  writeFileSync(join(folder, 'baixado'), (await network.server.inject(path)).rawPayload);
  expect(await verifyBackup(join(folder, 'baixado'), MIGRATIONS)).toMatchObject({ formato: 1 });
  expect((await network.server.inject(path)).statusCode).toBe(404);
  expect(network.logs.join()).not.toContain(path);
});

test('expired tokens, files and idempotency keys are pruned', async () => {
  const network = await startNetwork();
  await network.rows("insert into idempotencia values ('1', 'POST x', 'k', 'h', null, '2026-03-10')");
  await network.rows(
    "insert into arquivos_gerados (token_hash, nome, conteudo, expira_em) values ('h', 'a.pdf', '', '2026-03-11')",
  );
  const left = async (minutes) => {
    network.clock.pass(minutes);
    await runDueJobs(
      network.runtime,
      AREAS.jobs.filter(({ name }) => name !== 'backup'),
      expect.unreachable,
    );
    return (
      await network.rows(
        'select from sessoes union all select from idempotencia union all select from arquivos_gerados',
      )
    ).length;
  };
  expect([await left(0), await left(11), await left(8 * 24 * 60)]).toEqual([3, 3, 0]);
});
