import {
  pluck,
  REPORT_PAGE_SIZE,
  type ReportColumn,
  type ReportPage,
  type ReportRow,
  type ReportTotals,
} from '@webgestor/contract';
import { alphabetical, type Database, reading, type Sql } from '@webgestor/database';
import { type Actor, can } from '@webgestor/server';
import { type RawBuilder, sql } from 'kysely';

/** The one declaration from which a report's grid, PDF and sheet come. */
export interface Report {
  columns: readonly ReportColumn[];
  /** A query with the columns' fields, less those of `formulas` and `lookUps`. The rest calls it `base`. */
  rows: Sql;
  /** The usual order, by fields of `rows`. It must leave no tie. */
  order: string;
  /** The field to sort by, for a column whose text does not sort as it reads. */
  sortKeys?: Record<string, string>;
  /** Fields worked out from the others, in the same way on each row and on the totals. */
  formulas?: Record<string, string>;
  /** A test that leaves rows out, and out of the totals. */
  keep?: Sql;
  /** Totals that are not a column's sum. */
  totals?: Record<string, Sql>;
  /** Fields that take a query about each `linha`. Only the rows that are shown pay for them, unless they set the order. */
  lookUps?: Record<string, Sql>;
  /** The columns that the reader may not see. The query still has them, since formulas may use them. */
  withheld?: readonly ReportColumn[];
}

export function forActor<Declared extends Report>(report: Declared, actor: Actor): Declared {
  return { ...report, withheld: report.columns.filter(({ permission }) => permission && !can(actor, permission)) };
}

export function allowedColumns({ columns, withheld = [] }: Report): ReportColumn[] {
  return columns.filter((column) => !withheld.includes(column));
}

/** A query's rows have more fields than its columns, such as the costs that a profit came from. Only ids stay. */
export function onlyAllowed(report: Report, { lista, somas, registros }: ReportPage): ReportPage {
  const allowed = pluck(allowedColumns(report), 'field');
  const withheld = pluck(report.withheld ?? [], 'field');
  return {
    registros,
    lista: lista.map((row) =>
      Object.fromEntries(Object.entries(row).filter(([name]) => allowed.includes(name) || name.endsWith('_id'))),
    ),
    somas: Object.fromEntries(Object.entries(somas).filter(([name]) => !withheld.includes(name))),
  };
}

/** Rounded as core's `percentOf` does, and unknown on a zero base. */
export const percentage = (part: string, whole: string): string => `round(100 * (${part}) / nullif(${whole}, 0), 2)`;

export const average = (amount: string, count: string): string =>
  `coalesce(round(${amount} / nullif(${count}, 0), 2), 0.00)`;

function orderOf(report: Report, asked = ''): Sql {
  const { order, sortKeys } = report;
  const column = allowedColumns(report).find(({ field }) => field === asked.replace(/^-/, ''));
  if (!column) return sql.raw(order);
  const key = column.kind === 'text' ? alphabetical(column.field) : sql.ref(sortKeys?.[column.field] ?? column.field);
  return sql`${key} ${sql.raw(`${asked.startsWith('-') ? 'desc' : 'asc'} nulls last, ${order}`)}`;
}

/** Whether a page can be picked from `rows` alone, which spares the other rows their formulas. */
function pagesFirst({ keep, formulas = {}, lookUps }: Report, asked = ''): boolean {
  const sortsByDerived = asked.replace(/^-/, '') in { ...formulas, ...lookUps };
  return !keep && !sortsByDerived && !Object.values(formulas).some((formula) => formula.includes(' over '));
}

type Fetched = ReportRow & { _totais: string; _existe: 1 | null };

/** Rows and totals come from one pass. Every row carries the totals, and an empty page is one row with only those. */
function statementOf(
  report: Report,
  ordem: string | undefined,
  page?: { size: number; skip: number },
): RawBuilder<Fetched> {
  const { columns, rows, formulas = {}, keep = sql`true`, lookUps = {} } = report;
  const summed = columns.filter(({ field, summed: isSummed }) => isSummed && !(field in formulas));
  const totals = {
    registros: sql`count(*)`,
    ...Object.fromEntries(summed.map(({ field }) => [field, sql`coalesce(sum(${sql.ref(field)}), 0.00)`])),
    ...report.totals,
  };
  const withFormulas = sql.raw(
    ['*', ...Object.entries(formulas).map(([name, formula]) => `${formula} as "${name}"`)].join(', '),
  );
  const aliased = (fields: Record<string, Sql>): Sql[] =>
    Object.entries(fields).map(([name, query]) => sql`${query} as ${sql.id(name)}`);
  const kept = (source = sql`base`): Sql => sql`(select ${withFormulas} from ${source}) linha where ${keep}`;
  const shown = (source?: Sql): Sql =>
    sql`select ${sql.join([sql`1 as _existe, *`, ...aliased(lookUps)])} from ${kept(source)}`;
  const order = orderOf(report, ordem);
  const paged = (source: Sql): Sql =>
    page ? sql`(select * from ${source} order by ${order} limit ${page.size} offset ${page.skip}) paged` : source;
  const chosen = pagesFirst(report, ordem)
    ? shown(paged(sql`base`))
    : sql`select * from ${paged(sql`(${shown()}) linhas`)}`;
  return sql`
    with base as materialized (${rows}),
      totais as (select ${withFormulas} from (select ${sql.join(aliased(totals))} from ${kept()}) sums)
    select (select json_object_agg(key, value)::text from totais, json_each_text(to_json(totais))) as _totais, pagina.*
    from (select) one_row left join (${chosen}) pagina on true
    order by ${order}`;
}

function toPage(fetched: readonly Fetched[]): ReportPage {
  const { registros, ...somas } = JSON.parse(fetched[0]!._totais) as ReportTotals;
  const lista = fetched.flatMap(({ _totais, _existe, ...row }) => (_existe ? [row] : []));
  return { lista, registros: Number(registros), somas };
}

/** At the default page cost, a month's documents would be found by reading every one that there is. */
export function readingReport<Result>(database: Database, read: (tx: Database) => Promise<Result>): Promise<Result> {
  return reading(database, async (tx) => {
    await sql`set local random_page_cost = 1.1; set local cursor_tuple_fraction = 1`.execute(tx);
    return read(tx);
  });
}

export async function readPage(
  database: Database,
  report: Report,
  { ordem, pagina = 1, porPagina = REPORT_PAGE_SIZE }: { ordem?: string; pagina?: number; porPagina?: number },
): Promise<ReportPage> {
  const statement = statementOf(report, ordem, { size: porPagina, skip: (pagina - 1) * porPagina });
  return toPage((await readingReport(database, (tx) => statement.execute(tx))).rows);
}

/** Few enough that writing them keeps no other request waiting. */
const ROWS_AT_A_TIME = 500;

/** Every row, some at a time, within `readingReport`. There is always a first part, which has the totals. */
export async function* readInParts(tx: Database, report: Report, ordem?: string): AsyncGenerator<ReportPage> {
  await sql`declare report no scroll cursor for ${statementOf(report, ordem)}`.execute(tx);
  for (;;) {
    const { rows } = await sql<Fetched>`fetch ${sql.lit(ROWS_AT_A_TIME)} from report`.execute(tx);
    if (rows.length === 0) return;
    yield toPage(rows);
  }
}
