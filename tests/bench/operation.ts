import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { signInContract } from '@webgestor/access/contract';
import { Random, SAMPLE_CREDENTIALS } from '@webgestor/app/demo';
import { productsContract } from '@webgestor/catalog/contract';
import { createClient } from '@webgestor/contract';
import { addDays } from '@webgestor/core';
import { storeApi } from '@webgestor/integration/contract';
import { billsContract } from '@webgestor/payables/contract';
import { salesContract } from '@webgestor/sales/contract';
import { keysContract, storesContract } from '@webgestor/stores/contract';
import { install } from '../support/installation.ts';
import { administer, SERVER_URL } from '../support/postgres.ts';
import { bulkDatabase } from './bulk-database.ts';
import { measureCommand, seconds, timed, times } from './measure.ts';
import { statisticsCases } from './statistics-cases.ts';

const SIZE = process.env.BENCH_SIZE ?? 'tenfold';
const MINUTES = Number(process.env.BENCH_MINUTES ?? 10);
const STAFF = 50;
/** In seconds, on average: between a person's requests, and between a store's pushes of five sales. */
const PAUSES = { staff: 3, store: 10 };

const p95 = (figures) => figures.toSorted((a, b) => a - b)[Math.floor(figures.length * 0.95)];
const residentMb = (pid) =>
  Math.round(Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024);

function browse(api, random) {
  const pagina = random.between(1, 5);
  return random.pick([
    () => api(productsContract.list, { paginacao: { pagina } }),
    () => api(productsContract.list, { produto: random.pick(['losartana', 'fralda', 'dipirona 500', 'protetor']) }),
    () => api(salesContract.list, { pagina }),
    () => api(billsContract.list, { pagina: 1 }),
  ])();
}

function fiveSales(random, first) {
  const line = () => ({ produto_id: random.between(1, 15_000), itemvend_quant: '1', itemvend_prtabela: '10.00' });
  return Array.from({ length: 5 }, (_, index) => ({
    venda_nota_id: first + index,
    venda_data_hora: new Date().toISOString(),
    item: [line(), line()],
    fpagtos: [{ forma: '01', valor: '20.00' }],
  }));
}

async function underLoad(report, server) {
  const { origin } = new URL(server.url);
  const clientWith = (token) => createClient({ origin, token: async () => token });
  const api = clientWith((await clientWith('')(signInContract.signIn, SAMPLE_CREDENTIALS)).token);
  const idle = [];
  for (const random = new Random('idle'); idle.length < 600;) idle.push(await timed(() => browse(api, random)));

  const [waits, failures, memory, counts] = [[], [], [], { sales: 0, reports: 0 }];
  const end = Date.now() + MINUTES * 60_000;
  async function repeat(name, pause, step) {
    for (const random = new Random(name); await sleep(2000 * pause * random.next(), true), Date.now() < end;)
      await step(random).catch((error) => failures.push(error.message));
  }

  const tills = [];
  for (const { filial_id } of (await api(storesContract.list, {})).lista)
    tills.push(clientWith((await api(keysContract.issue, { filial_id })).chave));
  const today = new Date().toISOString().slice(0, 10);
  const reports = statisticsCases({ from: addDays(today, -365), to: today });
  await Promise.all([
    ...Array.from({ length: STAFF }, (_, person) =>
      repeat(`staff ${person}`, PAUSES.staff, async (random) => waits.push(await timed(() => browse(api, random)))),
    ),
    ...tills.map((till, store) =>
      repeat(`store ${store}`, PAUSES.store, async (random) => {
        const { recusados } = await till(storeApi.sales, { lista: fiveSales(random, 1e9 + (counts.sales += 5)) });
        if (recusados > 0) throw new Error('A sale was refused');
      }),
    ),
    repeat('reports', 0, () => reports[(counts.reports += 1) % reports.length].ask(api)),
    repeat('memory', 1, async () => memory.push(residentMb(server.child.pid))),
  ]);

  const [calm, busy] = [p95(idle.slice(100)), p95(waits)];
  const tenth = (index) => Math.max(...memory.slice((index * memory.length) / 10, ((index + 1) * memory.length) / 10));
  report(
    `In ${MINUTES} minutes: list requests, sales pushed and year-long reports`,
    `${waits.length}, ${counts.sales}, ${counts.reports}`,
  );
  report('Failures (target: none)', [failures.length, ...new Set(failures)].join('; '));
  report(
    '95th percentile of lists, idle and under load (target: 5×)',
    `${seconds(calm)}, ${seconds(busy)}, ${times(busy / calm)}`,
  );
  report(
    'Peak memory in each tenth of the run (target: flat)',
    `${Array.from({ length: 10 }, (_, index) => tenth(index)).join(', ')} MB`,
  );
}

export async function benchLoad(report) {
  if (!SERVER_URL) return report('Needs TEST_DATABASE_URL', '');
  const source = new URL(await bulkDatabase(SIZE));
  const [program, copy] = [await install({ embedded: true }), 'webgestor_bench_load'];
  await administer(`drop database if exists ${copy} with (force)`);
  await administer(`create database ${copy} template ${source.pathname.slice(1)} strategy file_copy`);
  try {
    await underLoad(
      report,
      await program.serve(['serve'], { DATABASE_URL: Object.assign(source, { pathname: copy }).href }),
    );
  } finally {
    await program.remove();
    await administer(`drop database ${copy} with (force)`);
  }
}

export async function benchBackup(report) {
  if (!SERVER_URL) return report('Needs TEST_DATABASE_URL', '');
  const [program, DATABASE_URL] = [await install(), await bulkDatabase(SIZE)];
  const path = join(program.folder, 'rede.wgbackup');
  try {
    const backup = await measureCommand({ run: (args, env) => program.run(args, { ...env, DATABASE_URL }) }, [
      'backup',
      path,
    ]);
    report(
      `Backup at ${SIZE} size, of ${Math.round(statSync(path).size / 1e6)} MB (target: 500 MB of memory)`,
      `${seconds(backup.time)}, ${backup.memory} MB`,
    );
    const restore = await measureCommand(program, ['restore', path]);
    report('Restoring it (target: 500 MB of memory)', `${seconds(restore.time)}, ${restore.memory} MB`);
  } finally {
    await program.remove();
  }
}
