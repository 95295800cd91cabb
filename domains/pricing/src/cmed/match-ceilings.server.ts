import { forgetListedCeilings, recordListedCeilings } from '@webgestor/catalog/server';
import { among, asJson } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { sql } from 'kysely';
import type { StoreRates } from './cmed.contract.ts';
import { columnsOf, ratesOfStores } from './store-rates.server.ts';

/**
 * Gives each product that is on the list its ceiling in these stores: a pack's price at the store's rate, over the units
 * in the pack, rounded down. Of several rows with its barcode, it takes the one with its registration, else the cheapest.
 */
export async function matchCeilings(
  work: Work,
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
  const listed = sql`
    with pairs as (
      select produto_id, chave, min(fator) as fator
      from cmed_medicamentos cross join unnest(gtins) gtin join codigos_barras using (gtin) ${chosen} group by 1, 2),
    matched as materialized (
      select distinct
        on (produto_id) produto_id, case when fator = 1 then p.hospitalar else fator end as hospitalar, m.pmc,
        m.generico, m.isento_icms,
        count(*) over (partition by produto_id) > 1
          and m.registro is distinct from coalesce(p.registro_ms, '') as ambiguo
      from pairs join cmed_medicamentos m using (chave) join produtos p using (produto_id)
      order by produto_id, m.registro is distinct from coalesce(p.registro_ms, ''), (m.pmc ->> '18')::numeric, chave)
    select produto_id, filial_id, ambiguo, vigente_em, trunc(
      (m.pmc ->> case when isento_icms then s.isento when m.generico then s.generico else s.comum end)::numeric
        / hospitalar, 2) as novo
    from matched m
    cross join cmed_edicao
    cross join json_to_recordset(${asJson(columns)}) s (filial_id integer, comum text, generico text, isento text)`;
  await recordListedCeilings(work, listed, { afresh: productIds !== undefined });
}

/** Matches products afresh. Their former ceilings were of another pack, so no jump from them is held. */
export async function rematchCeilings(work: Work, productIds: readonly number[]): Promise<void> {
  if (productIds.length === 0) return;
  await forgetListedCeilings(work.tx, productIds);
  await matchCeilings(work, await ratesOfStores(work.tx), productIds);
}
