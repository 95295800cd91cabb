import { refusal } from '@webgestor/contract';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  PostgresDialect,
  PostgresDriver,
  type TransactionSettings,
} from 'kysely';
import pg from 'pg';
import { IDLE_TRANSACTION_ENDED, TIME_LIMITS, type TimeLimits } from './database-faults.ts';
import { type Database, PARSERS, SESSION_OPTIONS } from './database.ts';

/** PostgreSQL drops a client that has vanished, or that has stopped reading an answer, and so frees its locks. */
const KEEP_ALIVE = ['tcp_keepalives_idle=30', 'tcp_keepalives_interval=10', 'tcp_user_timeout=60000'];

function setStatements(scope: 'session' | 'local', options: readonly string[]): string {
  return options.map((option) => `set ${scope} ${option.replace(/=(.*)/, " = '$1'")}`).join('; ');
}

/**
 * Under PgBouncer's transaction pooling each transaction may run in another session, so it brings its own settings. One
 * that only reads locks no row, and may wait for a slow download.
 */
function beginStatements({ isolationLevel, accessMode }: TransactionSettings, limits: TimeLimits): string {
  const options = [
    ...SESSION_OPTIONS,
    `lock_timeout=${limits.lockMs}`,
    ...(limits.statementMs > 0 ? [`statement_timeout=${limits.statementMs}`] : []),
    ...(accessMode === 'read only' ? [] : [`idle_in_transaction_session_timeout=${limits.idleMs}`]),
  ];
  const isolation = isolationLevel ? `isolation level ${isolationLevel}` : '';
  return `begin ${isolation} ${accessMode ?? ''}; ${setStatements('local', options)}`;
}

class LimitedDriver extends PostgresDriver {
  constructor(
    pool: pg.Pool,
    private readonly limits: TimeLimits,
  ) {
    super({ pool });
  }

  override async beginTransaction(connection: DatabaseConnection, settings: TransactionSettings): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw(beginStatements(settings, this.limits)));
  }

  /** A rollback fails when the connection is gone, which undoes the transaction too. Its error would hide the cause. */
  override async rollbackTransaction(connection: Parameters<PostgresDriver['rollbackTransaction']>[0]): Promise<void> {
    await super.rollbackTransaction(connection).catch(() => undefined);
  }
}

/** A dropped connection fails its query, and the pool opens another. With no listener it would end the process. */
function listenForErrors(client: pg.ClientBase): void {
  client.on('error', (error) => {
    // The next statement would only say that the connection is broken, and not why.
    if (error instanceof pg.DatabaseError && error.code === IDLE_TRANSACTION_ENDED)
      client.query = () => Promise.reject(error) as never;
  });
}

/** The settings go as statements, since PgBouncer refuses a connection that sends them as start-up `options`. */
async function prepareSession(client: pg.ClientBase): Promise<void> {
  listenForErrors(client);
  await client.query(setStatements('session', [...SESSION_OPTIONS, ...KEEP_ALIVE]));
}

export async function openPostgres(url: string, limits: Partial<TimeLimits> = {}): Promise<Database> {
  const types = new pg.TypeOverrides();
  for (const [type, parse] of Object.entries(PARSERS)) types.setTypeParser(Number(type), parse);
  const pool = new pg.Pool({
    connectionString: url,
    types,
    connectionTimeoutMillis: 30_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 30_000,
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool awaits it, though its types do not say so
    onConnect: prepareSession,
  });
  pool.on('error', () => undefined);

  try {
    (await pool.connect()).release();
  } catch (error) {
    await pool.end();
    const cause = error instanceof Error ? error.message : '';
    throw refusal('database-unreachable', `Não foi possível conectar ao PostgreSQL de DATABASE_URL. ${cause}`);
  }
  const dialect = new PostgresDialect({ pool });
  dialect.createDriver = (): Driver => new LimitedDriver(pool, { ...TIME_LIMITS, statementMs: 0, ...limits });
  return new Kysely({ dialect });
}
