import { among, type Database } from '@webgestor/database';
import { findDifferences } from '@webgestor/server';
import { type RawBuilder, sql } from 'kysely';

export interface Documents {
  sales?: readonly number[];
  returns?: readonly number[];
}

const FIGURES = ['vendas', 'canceladas', 'receita', 'farmacia_popular', 'convenio', 'devolucoes'];

function each(write: (figure: RawBuilder<unknown>) => RawBuilder<unknown>): RawBuilder<unknown> {
  return sql.join(FIGURES.map((figure) => write(sql.id(figure))));
}

/** The definition of `resumo_vendas_dia`, which both keeps it and checks it. */
function figuresByDay(sales: RawBuilder<boolean>, returns: RawBuilder<boolean>): RawBuilder<unknown> {
  return sql`
    select dia, filial_id, sum(vendas) as vendas, sum(canceladas) as canceladas, sum(receita) as receita,
           coalesce(sum(receita) filter (where farmacia_popular), 0) as farmacia_popular,
           coalesce(sum(receita) filter (where convenio_id is not null), 0) as convenio, sum(devolucoes) as devolucoes
    from (
      select dia, filial_id, farmacia_popular, convenio_id, (not cancelado)::integer as vendas,
             cancelado::integer as canceladas, case when cancelado then 0 else receita end as receita, 0 as devolucoes
      from vendas where ${sales}
      union all
      select d.dia, d.filial_id, v.farmacia_popular, v.convenio_id, 0, 0, -d.valor, d.valor
      from devolucoes_vigentes d left join vendas v using (venda_id) where ${returns}
    ) documents group by dia, filial_id`;
}

/**
 * Counts sales or returns into the summary as they now stand, or with -1 out of it, and marks their days as changed.
 * Their store must be locked.
 */
export async function addToSummary(tx: Database, { sales = [], returns = [] }: Documents, sign: 1 | -1): Promise<void> {
  await sql`
    insert into resumo_vendas_dia as r (dia, filial_id, ${each((figure) => figure)})
    select dia, filial_id, ${each((figure) => sql`${sql.lit(sign)} * ${figure}`)}
    from (${figuresByDay(among('venda_id', sales), among('devolucao_id', returns))}) change order by dia, filial_id
    on conflict (dia, filial_id) do update
    set marca = excluded.marca, ${each((figure) => sql`${figure} = r.${figure} + excluded.${figure}`)}`.execute(tx);
}

/** Marks the days of documents whose lines changed and whose totals did not, and the days of those sales' returns. */
export async function markDays(tx: Database, { sales = [], returns = [] }: Documents): Promise<void> {
  await sql`
    update resumo_vendas_dia set marca = default
    where (dia, filial_id) in (
      select dia, filial_id from vendas where ${among('venda_id', sales)}
      union
      select dia, filial_id from devolucoes
      where ${among('devolucao_id', returns)} or ${among('venda_id', sales)})`.execute(tx);
}

/** Marks the days of stored sales that gained or lost a receipt, which tells how they were paid and taxed. */
export async function markDaysOf(tx: Database, documents: readonly string[]): Promise<void> {
  if (documents.length === 0) return;
  await sql`
    update resumo_vendas_dia set marca = default
    where (dia, filial_id) in (
      select dia, filial_id from vendas where ${among('documento', documents)}
      union
      select d.dia, d.filial_id from devolucoes d join vendas v using (venda_id)
      where ${among('v.documento', documents)})`.execute(tx);
}

export function summaryDifferences(tx: Database): Promise<string[]> {
  return findDifferences(
    tx,
    'Resumo diário diferente das vendas',
    sql`
      select dia, filial_id
      from resumo_vendas_dia r
      full join (${figuresByDay(sql`true`, sql`true`)}) v using (dia, filial_id)
      where (${each((figure) => sql`r.${figure}`)})
        is distinct from (${each((figure) => sql`coalesce(v.${figure}, 0)`)})`,
  );
}
