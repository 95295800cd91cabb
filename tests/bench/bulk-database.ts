import { resolve } from 'node:path';
import { growChain, SAMPLE_SIZE } from '@webgestor/app/demo';
import { MIGRATIONS } from '@webgestor/app/server';
import { migrate, openPostgres } from '@webgestor/database';
import { administer, createPostgresDatabase, SERVER_URL } from '../support/postgres.ts';
import { testRuntime } from '../support/runtime.ts';
import { BULK_SIZES, loadBulkChain } from './bulk-chain.ts';

async function migrated(url, use) {
  const database = await openPostgres(url);
  try {
    await migrate(database, MIGRATIONS);
    await use?.(database);
  } finally {
    await database.destroy();
  }
}

/**
 * The URL of a database that holds the `sample`, the `usual` or the `tenfold` chain, on the server of TEST_DATABASE_URL. It is loaded
 * once and kept, so leave its rows as they are. Drop it to have it loaded again.
 */
export async function bulkDatabase(size) {
  const name = `webgestor_bulk_${size}`;
  const url = Object.assign(new URL(SERVER_URL), { pathname: name }).href;
  const isLoaded = await administer('select', url).then(
    () => true,
    () => false,
  );
  if (!isLoaded) {
    const loading = `webgestor_loading_${size}`;
    const onStep = (step) => console.error(`  ${size}: ${step}, at ${process.uptime().toFixed(0)} s`);
    await administer(`drop database if exists ${loading} with (force)`);
    await migrated((await createPostgresDatabase(loading)).url, (database) =>
      size === 'sample'
        ? growChain(testRuntime(database), SAMPLE_SIZE)
        : loadBulkChain(testRuntime(database), BULK_SIZES[size], onStep),
    );
    await administer(`alter database ${loading} rename to ${name}`);
  }
  await migrated(url);
  return url;
}

/** A data folder that keeps a chain's columnar copy from one run to the next. */
export const keptFolder = (size) => resolve(`.cache/bench/copy-${size}`);

/** Lends a copy of a kept database, for a benchmark that writes. */
export async function withCopyOf(url, use) {
  const [source, name] = [new URL(url), 'webgestor_bench_copy'];
  await administer(`drop database if exists ${name} with (force)`);
  await administer(`create database ${name} template ${source.pathname.slice(1)} strategy file_copy`);
  try {
    return await use(Object.assign(source, { pathname: name }).href);
  } finally {
    await administer(`drop database ${name} with (force)`);
  }
}
