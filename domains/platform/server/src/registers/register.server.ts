import {
  notFound,
  refusal,
  type Register,
  type RegisterRow as Row,
  SAVED,
  type Schema,
  type TableName,
} from '@webgestor/contract';
import { alphabetical, assertUnused, hasWords, isUniqueViolation } from '@webgestor/database';
import { type Kysely, type RawBuilder, type Selectable, type SelectQueryBuilder, sql } from 'kysely';
import { handle, type Route } from '../http/route.ts';
import type { SearchSource } from '../search/search.server.ts';
import type { Area } from '../work/area.ts';
import { audit } from '../work/audit.ts';
import { assertCurrent } from '../work/versions.ts';
import type { Work } from '../work/work.ts';

export type Stored<Name extends TableName> = Selectable<Schema[Name]>;

/** What a register does beyond storing its fields in its table's columns. */
export interface RegisterRules<Input = Row, StoredRow = Row> {
  /** A query for the rows that the actor may see, with their derived fields. A register by store is told which. */
  rows?(work: Work, storeId: number | undefined): RawBuilder<unknown>;
  /** Adds the derived fields that SQL cannot. */
  present?(row: StoredRow, work: Work): Row;
  /** Refuses a save, or gives the columns to store. */
  prepare?(work: Work, input: Input, before: StoredRow | undefined): Row | Promise<Row>;
  /** What it gives is added to the answer. */
  afterSave?(work: Work, after: StoredRow, before: StoredRow | undefined, input: Input): Promise<Row | void>;
  beforeRemove?(work: Work, row: StoredRow): Promise<void>;
  /** What the table's unique index means, when it is not on the name. */
  duplicate?: { field: string; message: string };
}

type AnyTables = Record<string, Row>;

// A register's table is only known when the program runs.
const tablesOf = ({ tx }: Work): Kysely<AnyTables> => tx as unknown as Kysely<AnyTables>;

function visibleRows(
  work: Work,
  { table, nameField }: Register,
  rules: RegisterRules,
  { filial_id }: Row = {},
): SelectQueryBuilder<AnyTables, 'r', Row> {
  const source = rules.rows
    ? sql<Row>`(${rules.rows(work, Number(filial_id) || undefined)})`
    : sql<Row>`${sql.table(table)}`;
  return tablesOf(work).selectFrom(source.as('r')).selectAll().orderBy(alphabetical(nameField));
}

function routesOf(register: Register, rules: RegisterRules): Route[] {
  const { idField, nameField } = register;
  const table: string = register.table;
  const present = (row: Row, work: Work): Row => ({ ...row, ...rules.present?.(row, work) });

  function find(work: Work, input: Row): Promise<Row> {
    return visibleRows(work, register, rules, input)
      .where(idField, '=', input[idField])
      .executeTakeFirstOrThrow(() => notFound());
  }

  /** A change must not hold up commands that only refer to the row: they may have a lock that it is about to need. */
  async function lock(work: Work, input: Row, strength: 'forNoKeyUpdate' | 'forUpdate'): Promise<Row> {
    await find(work, input);
    const row = tablesOf(work).selectFrom(table).selectAll().where(idField, '=', input[idField]);
    return row[strength]().executeTakeFirstOrThrow(() => notFound());
  }

  function refuseDuplicate(error: unknown): never {
    if (!isUniqueViolation(error)) throw error;
    const { field, message } = rules.duplicate ?? { field: nameField, message: 'Já existe um cadastro com este nome.' };
    throw refusal('duplicate', message, { status: 409, field });
  }

  function record(work: Work, action: string, change: { before?: Row; after?: Row }): Promise<void> {
    const row = { ...change.before, ...change.after };
    const storeId = typeof row.filial_id === 'number' ? row.filial_id : undefined;
    return audit(work, {
      action,
      entity: register.table,
      record: Number(row[idField]),
      storeId,
      description: String(row[nameField]),
      ...change,
    });
  }

  async function save(work: Work, input: Row, before?: Row): Promise<{ msg: string; retorno: { insert_id: number } }> {
    const columns = (await rules.prepare?.(work, input, before)) ?? input;
    const written = before
      ? tablesOf(work)
          .updateTable(table)
          .set({ ...columns, versao: Number(before.versao) + 1 })
          .where(idField, '=', before[idField])
          .returningAll()
      : tablesOf(work).insertInto(table).values(columns).returningAll();
    const after = await written.executeTakeFirstOrThrow().catch(refuseDuplicate);
    const answer = await rules.afterSave?.(work, after, before, input);
    await record(work, before ? 'alterar' : 'criar', { before, after });
    const id = Number(after[idField]);
    return { ...answer, msg: SAVED, retorno: { insert_id: id }, [idField]: id };
  }

  return [
    handle(register.list, async (input, work) => ({
      lista: (await visibleRows(work, register, rules, input).execute()).map((row) => present(row, work)),
    })),
    handle(register.read, async (input, work) => ({ lista: [present(await find(work, input), work)] })),
    handle(register.create, (input, work) => save(work, input)),
    handle(register.update, async (input, work) => {
      const before = await lock(work, input, 'forNoKeyUpdate');
      assertCurrent(before, input);
      return save(work, input, before);
    }),
    handle(register.remove, async (input, work) => {
      const before = await lock(work, input, 'forUpdate');
      await rules.beforeRemove?.(work, before);
      await assertUnused(work.tx, register.table, Number(input[idField]));
      await tablesOf(work).deleteFrom(table).where(idField, '=', input[idField]).execute();
      await record(work, 'excluir', { before });
      return { msg: 'Registro excluído com sucesso!' };
    }),
  ];
}

function searchOf(register: Register, rules: RegisterRules): SearchSource {
  const { screen, idField, nameField } = register;
  return {
    screen,
    async find(work, typed, limit) {
      const rows = await visibleRows(work, register, rules)
        .where(hasWords(sql.ref(nameField), typed))
        .limit(limit)
        .execute();
      return rows.map((row) => ({ id: Number(row[idField]), titulo: String(row[nameField]) }));
    },
  };
}

/** A simple register's part of its area: its screen, its handlers and its records in Ctrl+K. */
export function serveRegister<Input extends Row, StoredRow extends Row>(
  register: Register<Row, Input>,
  rules: RegisterRules<Input, StoredRow> = {},
): Area {
  const { screen, table } = register;
  const records = [table, ...(screen.records ?? [])];
  return {
    screens: [{ ...screen, records }],
    routes: routesOf(register, rules),
    searches: [searchOf(register, rules)],
  };
}
