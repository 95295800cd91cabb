import { among, asJson, type Work } from '@webgestor/platform/server';
import { sql } from 'kysely';
import type { StoreRates } from './cmed.contract.ts';
import { columnsOf, ratesOfStores } from './store-rates.server.ts';

/** A ceiling that moves by more than this share is more often a wrong pack size than a new price. */
const LARGEST_JUMP = '0.5';

/**
 * Gives each product that is on the list its ceiling in these stores: a pack's price at the store's rate, over the units
 * in the pack, rounded down. Of several rows with its barcode, it takes the one with its registration, else the cheapest.
 */
export async function matchCeilings(
  { tx }: Work,
  stores: readonly StoreRates[],
  productIds?: readonly number[],
): Promise<void> {
  // For one product, the index of the list's barcodes spares reading all of it.
  const narrowed =
    productIds?.length === 1
      ? sql`and gtins && array(select gtin from codigos_barras where produto_id = ${productIds[0]})`
      : sql``;
  const chosen = productIds ? sql`where ${among('produto_id', productIds)} ${narrowed}` : sql``;
  const columns = stores.map((store) => ({ filial_id: store.filial_id, ...columnsOf(store) }));
  await sql`
    with pairs as (
      select produto_id, chave, min(fator) as fator
      from cmed_medicamentos cross join unnest(gtins) gtin join codigos_barras using (gtin) ${chosen} group by 1, 2),
    matched as materialized (
      select distinct on (produto_id) produto_id, case when fator = 1 then p.hospitalar else fator end as hospitalar, m.pmc, m.generico, m.isento_icms,
        count(*) over (partition by produto_id) > 1 and m.registro is distinct from coalesce(p.registro_ms, '') as ambiguo
      from pairs join cmed_medicamentos m using (chave) join produtos p using (produto_id)
      order by produto_id, m.registro is distinct from coalesce(p.registro_ms, ''), (m.pmc ->> '18')::numeric, chave),
    priced as materialized (
      select produto_id, filial_id, ambiguo, ${productIds ? sql`null::numeric` : sql`v.pmc`} as atual, v.prod_prvenda,
        trunc((m.pmc ->> case when isento_icms then s.isento when m.generico then s.generico else s.comum end)::numeric / hospitalar, 2) as novo
      from matched m cross join json_to_recordset(${asJson(columns)}) s (filial_id integer, comum text, generico text, isento text)
      join precos_vigentes v using (produto_id, filial_id)),
    judged as (select *, coalesce(abs(novo / atual - 1) > ${LARGEST_JUMP}, false) as jumps from priced where novo > 0)
    insert into tetos_cmed as stored (produto_id, filial_id, pmc, pmc_em, anterior, preco_anterior, retido, ambiguo)
    select produto_id, filial_id, case when not jumps then novo end, case when not jumps then vigente_em end, atual, prod_prvenda, case when jumps then novo end, ambiguo
    from judged, cmed_edicao
    -- The sort ends the reading of the old ceilings before a new one is written. Otherwise a first import scans its own rows again for each product.
    order by novo
    on conflict (produto_id, filial_id) do update
    set pmc = coalesce(excluded.pmc, stored.pmc), pmc_em = coalesce(excluded.pmc_em, stored.pmc_em), anterior = excluded.anterior,
      preco_anterior = excluded.preco_anterior, retido = excluded.retido, ambiguo = excluded.ambiguo
    where (stored.pmc, stored.pmc_em, stored.retido) is distinct from (excluded.pmc, excluded.pmc_em, excluded.retido)`.execute(
    tx,
  );
}

/** Matches products afresh. Their former ceilings were of another pack, so no jump from them is held. */
export async function matchProducts(work: Work, productIds: readonly number[]): Promise<void> {
  if (productIds.length === 0) return;
  await work.tx.deleteFrom('tetos_cmed').where(among('produto_id', productIds)).execute();
  await matchCeilings(work, await ratesOfStores(work.tx), productIds);
}
