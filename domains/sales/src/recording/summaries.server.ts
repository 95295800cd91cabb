import { among, type Database } from '@webgestor/database';
import { findDifferences } from '@webgestor/server';
import { type RawBuilder, sql } from 'kysely';
import { addToRevenueSummaries, type Documents, revenueSummaryDifferences } from './revenue-summaries.server.ts';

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

/** Counts sales or returns into the summaries as they now stand, or with -1 out of them. Their store must be locked. */
export async function addToSummaries(
  tx: Database,
  { sales = [], returns = [] }: Documents,
  sign: 1 | -1,
): Promise<void> {
  await addToRevenueSummaries(tx, { sales, returns }, sign);
  await sql`
    insert into resumo_vendas_dia as r (dia, filial_id, ${each((figure) => figure)})
    select dia, filial_id, ${each((figure) => sql`${sql.lit(sign)} * ${figure}`)}
    from (${figuresByDay(among('venda_id', sales), among('devolucao_id', returns))}) change order by dia, filial_id
    on conflict (dia,
      filial_id) do update set ${each((figure) => sql`${figure} = r.${figure} + excluded.${figure}`)}`.execute(tx);
}

export async function summaryDifferences(tx: Database): Promise<string[]> {
  const byDay = await findDifferences(
    tx,
    'Resumo diário diferente das vendas',
    sql`
      select dia, filial_id
      from resumo_vendas_dia r
      full join (${figuresByDay(sql`true`, sql`true`)}) v using (dia, filial_id)
      where (${each((figure) => sql`r.${figure}`)})
        is distinct from (${each((figure) => sql`coalesce(v.${figure}, 0)`)})`,
  );
  return [...byDay, ...(await revenueSummaryDifferences(tx))];
}
