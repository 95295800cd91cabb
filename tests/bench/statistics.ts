import { existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { signInContract } from '@webgestor/access/contract';
import { productFilterSearch } from '@webgestor/analytics/contract';
import { SAMPLE_CREDENTIALS } from '@webgestor/app/demo';
import { MIGRATIONS } from '@webgestor/app/server';
import { createClient } from '@webgestor/contract';
import { addMonths, startOfMonth } from '@webgestor/core';
import { migrate, openPostgres } from '@webgestor/database';
import { reportsContract } from '@webgestor/reports/contract';
import { sql } from 'kysely';
import { install } from '../support/installation.ts';
import { SERVER_URL } from '../support/postgres.ts';
import { testRuntime } from '../support/runtime.ts';
import { BULK_SIZES, loadBulkChain, openDataFolder } from './bulk-chain.ts';
import { bulkDatabase } from './bulk-database.ts';
import { duckDbOf } from './duckdb.ts';
import { median, seconds, timed, times } from './measure.ts';
import { statisticsCases } from './statistics-cases.ts';

/** A year from the middle of a month, which is the most days that a period can have outside its whole months. */
function lastYear() {
  const month = addMonths(startOfMonth(new Date().toISOString().slice(0, 10)), -1).slice(0, 8);
  return { from: addMonths(`${month}16`, -12), to: `${month}15` };
}

/** The median of up to 15 runs after a first one, and of no fewer than 3 however slow they are. */
async function usualTime(work) {
  const first = await timed(work);
  const runs = first > 1 ? [first] : [];
  while (runs.length < (first > 0.2 ? 3 : 15)) runs.push(await timed(work));
  return median(runs);
}

async function serving(settings, use) {
  const program = await install({ embedded: true });
  try {
    const server = await program.serve(['serve'], settings);
    const { token } = await createClient({ origin: server.url })(signInContract.signIn, SAMPLE_CREDENTIALS);
    await use(createClient({ origin: server.url, token: async () => token }), server);
    await server.stop();
  } finally {
    await program.remove();
  }
}

const emptyRequest = (api) => api(productFilterSearch, {});

function verdict({ speedUp, beatsDuckDb, slowDown }, { ours, plain, duckDb, empty }) {
  const isMet = speedUp
    ? plain / ours >= speedUp && (!beatsDuckDb || ours <= duckDb)
    : ours <= slowDown * plain + empty;
  return isMet ? 'met' : 'MISSED';
}

export const benchStatistics = (size) => async (report) => {
  if (!SERVER_URL) return report('Needs TEST_DATABASE_URL', '');
  const url = await bulkDatabase(size);
  const database = await openPostgres(url);
  const duck = await duckDbOf(database);
  await serving({ DATABASE_URL: url }, async (api) => {
    const empty = await usualTime(() => emptyRequest(api));
    report('An empty request', `${seconds(empty)}; DuckDB is ${duck.version}`);
    for (const { name, ask, plain: query, scan, target } of statisticsCases(lastYear())) {
      const ours = await usualTime(() => ask(api));
      const plain = await usualTime(() => sql.raw(`set random_page_cost = 1.1; ${query}`).execute(database));
      const duckDb = await usualTime(() => duck.query(scan));
      const outcome = size === 'tenfold' ? `, target ${verdict(target, { ours, plain, duckDb, empty })}` : '';
      report(
        name,
        `${seconds(ours)}; plain SQL ${seconds(plain)} (${times(plain / ours)}), DuckDB ${seconds(duckDb)}${outcome}`,
      );
    }
  });
  duck.close();
  await database.destroy();
};

/** The usual chain in a data folder, which is loaded once and kept. */
async function embeddedFolder() {
  const folder = resolve('.cache/bench/usual');
  if (existsSync(folder)) return folder;
  rmSync(`${folder}-loading`, { recursive: true, force: true });
  const database = await openDataFolder(`${folder}-loading`);
  await migrate(database, MIGRATIONS);
  await loadBulkChain(testRuntime(database), BULK_SIZES.usual);
  await database.destroy();
  renameSync(`${folder}-loading`, folder);
  return folder;
}

export async function benchEmbeddedStatistics(report) {
  await serving({ WEBGESTOR_DATA: await embeddedFolder() }, async (api) => {
    for (const { name, ask } of statisticsCases(lastYear())) report(name, seconds(await usualTime(() => ask(api))));
  });
}

/** Linux only. */
const peakMemory = ({ child }) =>
  Math.round(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))[1] / 1024);

export async function benchReportFiles(report) {
  if (!SERVER_URL) return report('Needs TEST_DATABASE_URL', '');
  const DATABASE_URL = await bulkDatabase('tenfold');
  for (const [format, request] of [
    ['xlsx', { relatorio: 'lista-de-precos', filtros: {} }],
    ['pdf', { relatorio: 'lista-de-precos', filtros: { filial_id: [1, 2], categoria_id: [3] } }],
  ]) {
    await serving({ DATABASE_URL }, async (api, server) => {
      const { registros } = await api(reportsContract.rows, request);
      const waits = [];
      let bytes;
      const making = timed(async () => {
        const { path } = await api(reportsContract[format], request);
        bytes = (await (await fetch(new URL(path, server.url))).arrayBuffer()).byteLength;
      });
      while ((await Promise.race([making, setTimeout(100)])) === undefined)
        waits.push(await timed(() => emptyRequest(api)));
      report(`A price list of ${registros} rows as ${format}, ${(bytes / 1e6).toFixed(1)} MB`, seconds(await making));
      report("  The server's peak memory (target: under 500 MB)", `${peakMemory(server)} MB`);
      report(
        '  Another request meanwhile: median and slowest',
        `${seconds(median(waits))} and ${seconds(Math.max(...waits))}`,
      );
    });
  }
}
