import { randomBytes } from 'node:crypto';
import pg from 'pg';

/** With it, tests run on that PostgreSQL server, in databases of their own. Without it, on PGlite. */
export const SERVER_URL = process.env.TEST_DATABASE_URL;

export async function administer(statement, url = SERVER_URL) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(statement).finally(() => client.end());
}

/** Names the databases of this run, and of its workers, alike. Gives the function that drops those that remain. */
export function markDatabases() {
  const prefix = `webgestor_run_${randomBytes(4).toString('hex')}_`;
  process.env.TEST_DATABASE_PREFIX = prefix;
  return async () => {
    const client = new pg.Client(SERVER_URL);
    await client.connect();
    const { rows } = await client.query('select datname from pg_database where starts_with(datname, $1)', [prefix]);
    for (const { datname } of rows) await client.query(`drop database ${datname} with (force)`);
    await client.end();
  };
}

export const newDatabaseName = () =>
  `${process.env.TEST_DATABASE_PREFIX ?? 'webgestor_test_'}${randomBytes(6).toString('hex')}`;

export async function createPostgresDatabase(name = newDatabaseName()) {
  await administer(`create database ${name}`);
  return {
    name,
    url: Object.assign(new URL(SERVER_URL), { pathname: name }).href,
    drop: () => administer(`drop database ${name} with (force)`),
  };
}
