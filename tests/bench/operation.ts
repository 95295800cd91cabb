import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '@webgestor/app/demo';
import { productsContract } from '@webgestor/catalog/contract';
import { addDays } from '@webgestor/core';
import { billsContract } from '@webgestor/payables/contract';
import { salesContract } from '@webgestor/sales/contract';
import { install } from '../support/installation.ts';
import { SERVER_URL } from '../support/postgres.ts';
import { bulkDatabase, withCopyOf } from './bulk-database.ts';
import { measureCommand, seconds, timed, times } from './measure.ts';
import { keepPushing } from './pushing-stores.ts';
import { copyIsReady, signedIn } from './served.ts';
import { statisticsCases } from './statistics-cases.ts';

const SIZE = process.env.BENCH_SIZE ?? 'tenfold';
const MINUTES = Number(process.env.BENCH_MINUTES ?? 10);
const STAFF = 50;
/** In seconds, on average, between a person's requests. */
const PAUSE = 3;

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

async function underLoad(report, server) {
  const { origin } = new URL(server.url);
  const api = await signedIn(server);
  await copyIsReady(api);
  const idle = [];
  for (const random = new Random('idle'); idle.length < 600;) idle.push(await timed(() => browse(api, random)));

  const [waits, failures, memory, counts] = [[], [], [], { reports: 0 }];
  const end = Date.now() + MINUTES * 60_000;
  async function repeat(name, pause, step) {
    for (const random = new Random(name); await sleep(2000 * pause * random.next(), true), Date.now() < end;)
      await step(random).catch((error) => failures.push(error.message));
  }

  const stopPushing = await keepPushing(api, origin);
  const today = new Date().toISOString().slice(0, 10);
  const reports = statisticsCases({ from: addDays(today, -365), to: today });
  await Promise.all([
    ...Array.from({ length: STAFF }, (_, person) =>
      repeat(`staff ${person}`, PAUSE, async (random) => waits.push(await timed(() => browse(api, random)))),
    ),
    repeat('reports', 0, () => reports[(counts.reports += 1) % reports.length].ask(api)),
    repeat('memory', 1, async () => memory.push(residentMb(server.child.pid))),
  ]);

  const [calm, busy] = [p95(idle.slice(100)), p95(waits)];
  const tenth = (index) => Math.max(...memory.slice((index * memory.length) / 10, ((index + 1) * memory.length) / 10));
  report(
    `In ${MINUTES} minutes: list requests, sales pushed and year-long reports`,
    `${waits.length}, ${await stopPushing()}, ${counts.reports}`,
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
  await withCopyOf(await bulkDatabase(SIZE), async (DATABASE_URL) => {
    const program = await install({ embedded: true });
    await underLoad(report, await program.serve(['serve'], { DATABASE_URL })).finally(() => program.remove());
  });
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
