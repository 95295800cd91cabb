import { execFileSync } from 'node:child_process';
import { existsSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { productFilterSearch } from '@webgestor/analytics/contract';
import { MIGRATIONS } from '@webgestor/app/server';
import { addMonths } from '@webgestor/core';
import { migrate, openPostgres } from '@webgestor/database';
import { reportsContract } from '@webgestor/reports/contract';
import { sql } from 'kysely';
import { install } from '../support/installation.ts';
import { SERVER_URL } from '../support/postgres.ts';
import { testRuntime } from '../support/runtime.ts';
import { BULK_SIZES, loadBulkChain, openDataFolder } from './bulk-chain.ts';
import { bulkDatabase, keptFolder, withCopyOf } from './bulk-database.ts';
import { duckDbOf } from './duckdb.ts';
import { median, mediansOf, peakMemory, seconds, timed } from './measure.ts';
import { keepPushing } from './pushing-stores.ts';
import { copyIsReady, signedIn, typical } from './served.ts';
import { statisticsCases } from './statistics-cases.ts';

/** A year up to today, which holds the day that the stores are pushing. */
function lastYear() {
  const to = new Date().toISOString().slice(0, 10);
  return { from: addMonths(to, -12), to };
}

async function serving(settings, use) {
  const program = await install({ embedded: true });
  try {
    const server = await program.serve(['serve'], settings);
    await use(await signedIn(server), server, program);
    await server.stop();
  } finally {
    await program.remove();
  }
}

const emptyRequest = (api) => api(productFilterSearch, {});

export const benchStatistics = (size) => async (report) => {
  if (!SERVER_URL) return report('Needs TEST_DATABASE_URL', '');
  const url = await bulkDatabase(size);
  const database = await openPostgres(url);
  const duck = await duckDbOf(database);
  const { rows } = await sql`select max(venda_data_hora) as last from vendas`.execute(database);
  await database.destroy();
  await withCopyOf(url, (DATABASE_URL) =>
    serving({ DATABASE_URL, WEBGESTOR_DATA: keptFolder(size) }, async (api, server) => {
      await copyIsReady(api);
      // The sales fall on the last day that was loaded, so each push has a whole day of its store copied again.
      const stopPushing = await keepPushing(api, new URL(server.url).origin, () => rows[0].last);
      for (const { name, ask, scan } of statisticsCases(lastYear())) {
        const [ours, bare] = await mediansOf(
          () => ask(api),
          () => duck.query(scan),
        );
        report(name, `${seconds(ours)}; DuckDB ${seconds(bare)}, target ${ours <= 2 * bare + 0.1 ? 'met' : 'MISSED'}`);
      }
      report(
        "Sales pushed meanwhile, and the server's peak memory",
        `${await stopPushing()}, ${peakMemory(server)} MB`,
      );
    }),
  );
  duck.close();
};

export async function benchCopy(report) {
  if (!SERVER_URL) return report('Needs TEST_DATABASE_URL', '');
  await serving({ DATABASE_URL: await bulkDatabase('tenfold') }, async (api, server, program) => {
    const time = await timed(() => copyIsReady(api));
    const size = execFileSync('du', ['-sm', join(program.folder, 'dados/estatisticas')], { encoding: 'utf8' });
    report('Building the columnar copy', `${seconds(time)}, ${parseInt(size)} MB on disk, in ${peakMemory(server)} MB`);
  });
}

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
    for (const { name, ask } of statisticsCases(lastYear())) report(name, seconds(await typical(() => ask(api), 9)));
  });
}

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
