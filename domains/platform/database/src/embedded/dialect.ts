import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
  type TransactionSettings,
} from 'kysely';
import type { Database } from '../database.ts';
import type { EngineResult } from './engine-replies.ts';
import { Upkeep } from './upkeep.ts';

/** One connection to an embedded PostgreSQL. */
export interface Engine {
  query(text: string, parameters: unknown[]): Promise<EngineResult>;
  close(): Promise<void>;
}

/** Lends the only connection to one caller at a time; otherwise transactions would see each other's rows. */
class EmbeddedDriver implements Driver, DatabaseConnection {
  private queue = Promise.resolve();
  private release = (): void => undefined;

  constructor(
    private readonly engine: Engine,
    private readonly upkeep: Upkeep | null,
  ) {}

  init(): Promise<void> {
    return Promise.resolve();
  }

  async acquireConnection(): Promise<DatabaseConnection> {
    const ahead = this.queue;
    const release = await new Promise<() => void>((granted) => {
      this.queue = new Promise((released) => void ahead.then(() => granted(released)));
    });
    this.release = release;
    return this;
  }

  /** Upkeep runs between two callers, after this one has its answer. */
  releaseConnection(): Promise<void> {
    void Promise.resolve(this.upkeep?.runIfDue()).then(this.release);
    return Promise.resolve();
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const { rows, changed } = await this.engine.query(sql, [...parameters]);
    this.upkeep?.count(changed);
    return { rows: rows as Row[], numAffectedRows: BigInt(changed) };
  }

  async *streamQuery<Row>(query: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    yield await this.executeQuery(query);
  }

  async beginTransaction(_connection: DatabaseConnection, { accessMode }: TransactionSettings): Promise<void> {
    await this.executeQuery(CompiledQuery.raw(`begin ${accessMode ?? ''}`));
  }

  async commitTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw('commit'));
  }

  async rollbackTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw('rollback'));
  }

  async destroy(): Promise<void> {
    await this.acquireConnection();
    await this.upkeep?.runIfDue({ closing: true });
    await this.engine.close();
  }
}

/** A borrowed connection leaves the upkeep to its owner. */
export function embeddedDatabase(engine: Engine, { upkeep = true } = {}): Database {
  return new Kysely({
    dialect: {
      createDriver: () => new EmbeddedDriver(engine, upkeep ? new Upkeep(engine) : null),
      createAdapter: () => new PostgresAdapter(),
      createIntrospector: (database) => new PostgresIntrospector(database),
      createQueryCompiler: () => new PostgresQueryCompiler(),
    },
  });
}
