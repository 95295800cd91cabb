import { among, type Database, findDifferences } from '@webgestor/platform/server';
import { type RawBuilder, sql } from 'kysely';

/** The definition of `resumo_vendas_dia`, which both keeps it and checks it. */
function salesByDay(which: RawBuilder<boolean>): RawBuilder<unknown> {
  return sql`
    select dia, filial_id, count(*) as vendas, sum(receita) as receita,
           coalesce(sum(receita) filter (where farmacia_popular), 0) as farmacia_popular
    from vendas where ${which} group by dia, filial_id`;
}

/** Counts sales into the summaries, or with -1 out of them. Call it last in a command. */
export async function addToSummaries(tx: Database, saleIds: readonly number[], sign: 1 | -1): Promise<void> {
  await sql`
    insert into resumo_vendas_dia as r (dia, filial_id, vendas, receita, farmacia_popular)
    select dia, filial_id, ${sql.lit(sign)} * vendas, ${sql.lit(sign)} * receita, ${sql.lit(sign)} * farmacia_popular
    from (${salesByDay(among('venda_id', saleIds))}) change order by dia, filial_id
    on conflict (dia, filial_id) do update set
      vendas = r.vendas + excluded.vendas,
      receita = r.receita + excluded.receita,
      farmacia_popular = r.farmacia_popular + excluded.farmacia_popular`.execute(tx);
}

export function summaryDifferences(tx: Database): Promise<string[]> {
  return findDifferences(
    tx,
    'Resumo diário diferente das vendas',
    sql`
      select dia, filial_id from resumo_vendas_dia r full join (${salesByDay(sql`not cancelado`)}) v using (dia, filial_id)
      where (r.vendas, r.receita, r.farmacia_popular)
        is distinct from (coalesce(v.vendas, 0), coalesce(v.receita, 0), coalesce(v.farmacia_popular, 0))`,
  );
}
