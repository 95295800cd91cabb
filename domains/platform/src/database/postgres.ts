import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { refusal } from '../endpoints/refusal.ts';
import { type Database, PARSERS, SESSION_OPTIONS } from './database.ts';

export async function openPostgres(url: string): Promise<Database> {
  const types = new pg.TypeOverrides();
  for (const [type, parse] of Object.entries(PARSERS)) types.setTypeParser(Number(type), parse);
  const pool = new pg.Pool({
    connectionString: url,
    types,
    options: SESSION_OPTIONS.map((option) => `-c ${option}`).join(' '),
    connectionTimeoutMillis: 30_000,
  });
  // A dropped connection fails its query, and the pool opens another. With no listener it would end the process.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));

  try {
    (await pool.connect()).release();
  } catch (error) {
    await pool.end();
    const cause = error instanceof Error ? error.message : '';
    throw refusal('database-unreachable', `Não foi possível conectar ao PostgreSQL de DATABASE_URL. ${cause}`);
  }
  return new Kysely({ dialect: new PostgresDialect({ pool }) });
}
