import { among, type Database } from '@webgestor/database';
import { findDifferences } from '@webgestor/server';
import { type RawBuilder, sql } from 'kysely';
import { RETURNED_LINES } from './revenue-lines.server.ts';

type Sql = RawBuilder<unknown>;

/** What each figure of the summaries is, over a group of revenue lines. */
export const MEASURES = {
  linhas: 'count(*)',
  vendas: 'count(distinct venda_id) filter (where devolucao_id is null)',
  quantidade: 'sum(quantidade)',
  total_tabela: 'sum(total_tabela)',
  receita: 'sum(receita)',
  custo_medio: 'sum(custo_medio)',
  custo_ultima_compra: 'sum(custo_ultima_compra)',
  sem_custo: 'sum(receita) filter (where custo_medio is null)',
  comissao: 'sum(comissao)',
  devolvido: 'sum(receita) filter (where devolucao_id is not null)',
  de_delivery: 'sum(receita) filter (where delivery)',
  de_farmacia_popular: 'sum(receita) filter (where farmacia_popular)',
};

export type Measure = keyof typeof MEASURES;

const ALL_MEASURES = Object.keys(MEASURES) as Measure[];

export const PRODUCT_MEASURES = ALL_MEASURES.slice(0, ALL_MEASURES.indexOf('comissao'));

function each<Name extends string>(names: readonly Name[], write: (name: Name) => string): Sql {
  return sql.raw(names.map(write).join(', '));
}

const measured = (measures: readonly Measure[]): Sql => each(measures, (name) => `${MEASURES[name]} as ${name}`);

interface Summary {
  table: string;
  key: string[];
  figures: readonly string[];
  /** Its figures for each `data`, from the `linhas` and `pagos` that the statement names. */
  daily: Sql;
}

const BY_SALE: Summary = {
  table: 'resumo_vendas',
  key: ['corte', 'mensal', 'dia', 'filial_id', 'chave'],
  figures: ALL_MEASURES,
  daily: sql`
    select * from (
      select dia as data, filial_id, hora, vendedor_id, convenio_id, ${measured(ALL_MEASURES)}
      from linhas
      group by 1, 2, 3, 4, 5) days,
      lateral (values ('loja', 0), ('hora', hora), ('vendedor_id', coalesce(vendedor_id, 0)),
        ('convenio_id', coalesce(convenio_id, 0)))
        cuts (corte, chave)`,
};

const BY_PRODUCT: Summary = {
  table: 'resumo_produtos',
  key: ['mensal', 'dia', 'produto_id'],
  figures: PRODUCT_MEASURES,
  daily: sql`select dia as data, produto_id, ${measured(PRODUCT_MEASURES)} from linhas group by 1, 2`,
};

const BY_PAYMENT: Summary = {
  table: 'resumo_pagamentos',
  key: ['mensal', 'dia', 'filial_id', 'forma'],
  figures: ['pagamentos', 'valor'],
  daily: sql`
    select dia as data, filial_id, forma, count(*) as pagamentos, sum(valor) as valor from pagos group by 1, 2, 3`,
};

const PAYMENTS = sql`select dia, filial_id, forma, valor from vendas_vigentes join pagamentos_venda using (venda_id)`;

/** The definition of a summary, which both keeps it and checks it. */
function rowsOf({ key, figures, daily }: Summary, sign: number): Sql {
  return sql`
    select ${each(key, String)}, ${each(figures, (name) => `${sign} * coalesce(sum(${name}), 0) as ${name}`)}
    from (${daily}) daily,
      lateral (values (false, data), (true, date_trunc('month', data::timestamp)::date)) periods (mensal, dia)
    group by ${each(key, String)}`;
}

const PRODUCT_ROWS_LOCK = 7_301_017;

/**
 * Every store shares a product's row, and to wait for it could deadlock. So one transaction at a time writes those
 * rows, and any other writes rows of its own store, which it has locked.
 */
const LANE = sql`
  (select case when pg_try_advisory_xact_lock(${sql.lit(PRODUCT_ROWS_LOCK)}) then 0 else min(filial_id) end
    from linhas)`;

function addTo(summary: Summary, sign: number, lane?: Sql): Sql {
  const { table, figures } = summary;
  const key = lane ? [...summary.key, 'faixa'] : summary.key;
  return sql`
    insert into ${sql.table(table)}
      as stored (${each([...summary.key, ...figures, ...(lane ? ['faixa'] : [])], String)})
    select * ${lane ? sql`, ${lane}` : sql``}
    from (${rowsOf(summary, sign)}) change
    order by ${each(summary.key, String)}
    on conflict (${each(key, String)}) do update set ${each(figures, (name) => `${name} = stored.${name} + excluded.${name}`)}`;
}

export interface Documents {
  sales?: readonly number[];
  returns?: readonly number[];
}

/** A return's cost comes from the ledger, which may have moved on. It is taken out as it was put in, from its copy. */
export async function addToRevenueSummaries(
  tx: Database,
  { sales = [], returns = [] }: Documents,
  sign: 1 | -1,
): Promise<void> {
  if (sales.length + returns.length === 0) return;
  const copies =
    sign === 1
      ? sql`insert into linhas_devolvidas select * from (${RETURNED_LINES}) returned`
      : sql`delete from linhas_devolvidas`;
  await sql`
    with devolvidas as (${copies} where ${among('devolucao_id', returns)} returning *),
      linhas as (select * from linhas_vendidas where ${among('venda_id', sales)} union all select * from devolvidas),
      pagos as (${PAYMENTS} where ${among('venda_id', sales)}),
      by_sale as (${addTo(BY_SALE, sign)}),
      by_payment as (${addTo(BY_PAYMENT, sign)})
    ${addTo(BY_PRODUCT, sign, LANE)}`.execute(tx);
}

/** Runs a change to the lines of documents that the summaries count. Their stores must be locked. */
export async function recounting(
  tx: Database,
  { sales = [], returns = [] }: Documents,
  change: () => Promise<unknown>,
): Promise<void> {
  const counted = await tx
    .selectFrom('linhas_devolvidas')
    .select('devolucao_id')
    .where(sql<boolean>`${among('devolucao_id', returns)} or ${among('venda_id', sales)}`)
    .execute();
  const documents = { sales, returns: counted.map(({ devolucao_id }) => devolucao_id) };
  await addToRevenueSummaries(tx, documents, -1);
  await change();
  await addToRevenueSummaries(tx, documents, 1);
}

export async function revenueSummaryDifferences(tx: Database): Promise<string[]> {
  const differences = await findDifferences(
    tx,
    'Devolução resumida com valores que já não são os seus',
    sql`
      select devolucao_id from (
        (${RETURNED_LINES} except all table linhas_devolvidas)
        union all (table linhas_devolvidas except all ${RETURNED_LINES})) lines`,
  );
  for (const summary of [BY_SALE, BY_PRODUCT, BY_PAYMENT]) {
    const { table, key, figures } = summary;
    const wrongRows = sql`
      with linhas as (table linhas_vendidas union all table linhas_devolvidas), pagos as (${PAYMENTS})
      select ${each(key, String)}
      from (${rowsOf(summary, -1)} union all select ${each([...key, ...figures], String)}
        from ${sql.table(table)}) balance
      group by ${each(key, String)}
      having (${each(figures, (name) => `sum(${name})`)}) <> (${each(figures, () => '0')})`;
    differences.push(...(await findDifferences(tx, `Resumo diferente das vendas, em ${table}`, wrongRows)));
  }
  return differences;
}
