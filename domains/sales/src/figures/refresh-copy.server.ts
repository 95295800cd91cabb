import { inChunksBySize } from '@webgestor/contract';
import type { IsoDate } from '@webgestor/core';
import { asJson, type ColumnFile, type Database, reading, toColumns } from '@webgestor/database';
import { inShownSteps, type Runtime, type Work } from '@webgestor/server';
import type { Selection } from '@webgestor/stores/server';
import { xor } from 'es-toolkit';
import { sql } from 'kysely';
import { COPIED_TABLES, MARK_COLUMNS, PRODUCT_COLUMNS, PRODUCT_GROUPS } from './copy-layout.server.ts';

type Period = Pick<Selection, 'dataI' | 'dataF'>;
type Reader = Pick<Work, 'tx' | 'surroundings'>;

/** A store's day whose mark differs in the copy. The mark is null when the database has no such day. */
interface StaleDay {
  dia: IsoDate;
  filial_id: number;
  marca: string | null;
  vendas: number;
}

/** What is copied at a time, as store days and as sales. The embedded database answers no one else meanwhile. */
const STEP = { items: 500, bytes: 10_000 };

export const ALL_TIME: Period = { dataI: '0001-01-01', dataF: '9999-12-31' };

const within = ({ dataI, dataF }: Period) => sql`dia between ${dataI}::date and ${dataF}::date`;

/** Newest first, in steps. */
async function staleDays(tx: Database, copy: Database, period: Period): Promise<StaleDay[][]> {
  // Nearly every month is as it was, so one figure for each tells which are worth listing.
  const sumOfMarks = (table: string, digits: string) => sql<{ mes: IsoDate; marcas: string }>`
    select min(dia) as mes, bit_xor(${sql.raw(digits)}::bigint)::text as marcas
    from ${sql.table(table)} where ${within(period)} group by date_trunc('month', dia::timestamp)`;
  const sums = await Promise.all([
    sumOfMarks('resumo_vendas_dia', `('x' || right(marca::text, 12))::bit(48)`).execute(tx),
    sumOfMarks('copia_dias', `('0x' || right(marca::text, 12))`).execute(copy),
  ]);
  const [stored, copied] = sums.map(({ rows }) => rows.map(({ mes, marcas }) => `${mes.slice(0, 7)} ${marcas}`));
  const months = xor(stored!, copied!).map((month) => month.slice(0, 7));
  if (months.length === 0) return [];

  const inMonths = sql`${within(period)} and left(dia::text, 7) in (${sql.join(months)})`;
  const marks = await toColumns(tx, sql`select * from resumo_vendas_dia where ${inMonths}`, {
    ...MARK_COLUMNS,
    vendas: 'integer',
  });
  const { rows } = await sql<StaleDay>`
    select dia, filial_id, stored.marca, coalesce(vendas, 0) as vendas
    from (${marks}) stored
    full join (select * from copia_dias where ${inMonths}) copied using (dia, filial_id)
    where stored.marca is distinct from copied.marca
    order by dia desc, filial_id`.execute(copy);
  return [...inChunksBySize(rows, ({ vendas }) => vendas, STEP)];
}

const periodOf = (days: readonly StaleDay[]): Period => ({ dataI: days.at(-1)!.dia, dataF: days[0]!.dia });

async function replaceDays(tx: Database, copy: Database, days: readonly StaleDay[]): Promise<void> {
  // A day's lines are few, whatever the planner believes of a table that has just grown.
  await sql`set local enable_hashjoin = off; set local enable_mergejoin = off; set local random_page_cost = 1.1`.execute(
    tx,
  );
  const given = sql`json_to_recordset(${asJson(days)}) given (dia date, filial_id integer, marca uuid)`;
  const marks = await toColumns(tx, sql`select * from ${given}`, MARK_COLUMNS);
  const ofDays = sql`${within(periodOf(days))} and (dia, filial_id) in (select dia, filial_id from (${marks}))`;

  await copy.transaction().execute(async (change) => {
    // Each database works on one table while the other does on the next.
    const replacing = COPIED_TABLES.map(async ({ name, columns, source, derived }) => {
      const lines = sql`
        select found.*
        from ${given},
        lateral (select * from (${source}) s where (s.dia, s.filial_id) = (given.dia, given.filial_id) offset 0) found`;
      const [rows] = await Promise.all([
        toColumns(tx, lines, columns),
        sql`delete from ${sql.table(name)} where ${ofDays}`.execute(change),
      ]);
      await sql`
        insert into ${sql.table(name)}
        select ${sql.raw(derived ? `*, ${derived}` : '*')} from (${rows}) order by dia desc, filial_id, 3`.execute(
        change,
      );
    });
    await Promise.allSettled(replacing);
    await Promise.all(replacing);
    await sql`delete from copia_dias where ${ofDays}`.execute(change);
    await sql`insert into copia_dias select * from (${marks}) where marca is not null`.execute(change);
  });
}

/** Makes the copy's period what the database's is at one moment. If that takes over `most` steps, it only gives them. */
function refresh(database: Database, copy: Database, period: Period, most = Infinity): Promise<Period[]> {
  return reading(database, async (tx) => {
    const steps = await staleDays(tx, copy, period);
    if (steps.length > most) return steps.map(periodOf);
    for (const days of steps) await replaceDays(tx, copy, days);
    return [];
  });
}

/** Each step takes a turn of its own, so a question about days that are ready waits for one step at most. */
function catchUp({ tx, surroundings }: Reader, file: ColumnFile, steps: Period[], stop?: AbortSignal): Promise<void> {
  const take = (period: Period) => file.inTurn(() => file.connected((copy) => refresh(tx, copy, period)));
  return inShownSteps(surroundings, 'Preparando as estatísticas', steps, take, stop);
}

async function refreshProducts(database: Database, copy: Database): Promise<void> {
  await reading(database, async (tx) => {
    const [stored, copied] = await Promise.all([
      sql<{ marca: string }>`
        select coalesce(bit_xor(hashtextextended(p::text, 0)), 0)::text as marca from (${PRODUCT_GROUPS}) p`.execute(
        tx,
      ),
      sql<{ marca: string }>`select marca from copia_catalogo`.execute(copy),
    ]);
    const { marca } = stored.rows[0]!;
    if (marca === copied.rows[0]?.marca) return;
    const products = await toColumns(tx, PRODUCT_GROUPS, PRODUCT_COLUMNS);
    await copy.transaction().execute(async (change) => {
      await sql`delete from copia_produtos; delete from copia_catalogo`.execute(change);
      await sql`insert into copia_produtos ${products}`.execute(change);
      await sql`insert into copia_catalogo values (${marca})`.execute(change);
    });
  });
}

/**
 * Lends the copy as the database stood, for a period, at one moment after this was called. Only the period's days, and
 * with `products` the products' groups, may be read.
 */
export function readSalesCopy<Result>(
  reader: Reader,
  { products, ...period }: Period & { products?: boolean },
  read: (copy: Database) => Promise<Result>,
): Promise<Result> {
  const { tx, surroundings } = reader;
  if (tx.isTransaction)
    throw new Error('Sales figures are read with `browse`: a transaction would hold its connection');
  return surroundings.salesCopy.use((file) =>
    file.connected(async (copy) => {
      const settle = (most?: number) =>
        file.inTurn(async () => {
          const left = await refresh(tx, copy, period, most);
          if (left.length > 0) return left;
          if (products) await refreshProducts(tx, copy);
          // DuckDB fixes what a transaction sees at its first read.
          await sql`begin; select marca from copia_catalogo`.execute(copy);
          return [];
        });
      const behind = await settle(2);
      if (behind.length > 0) {
        await catchUp(reader, file, behind);
        await settle();
      }
      return read(copy);
    }),
  );
}

/** Copies what changed in any period, so that a question seldom has to wait for that. */
export async function keepCopyFresh({ database, surroundings }: Runtime, stop?: AbortSignal): Promise<void> {
  await surroundings.salesCopy.use(async (file) => {
    const steps = await file.inTurn(() => file.connected((copy) => refresh(database, copy, ALL_TIME, 1)));
    await catchUp({ tx: database, surroundings }, file, steps, stop);
  });
}
