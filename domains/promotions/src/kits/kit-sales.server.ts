import { among, type Sql } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { sql } from 'kysely';

/**
 * Brings the kits' balances in line with some sales, whose standing `lines` each have a `venda_id`, `filial_id`,
 * `kit_id`, `produto_id` and `units`. A till sells a kit as its components, so their stock has already moved.
 */
export async function countKitSales({ tx }: Work, saleIds: readonly number[], lines: Sql): Promise<void> {
  if (saleIds.length === 0) return;
  await sql`
    with components as (
      select venda_id, kit_id, ceil(sum(units) / k.quantidade) as kits
      from (${lines}) lines join itens_kit k using (kit_id, filial_id, produto_id)
      group by venda_id, kit_id, produto_id, k.quantidade),
    sold as (select venda_id, kit_id, least(min(kits), 999999)::integer as quantidade from components
      group by venda_id, kit_id),
    changes as (
      select venda_id, kit_id, coalesce(sold.quantidade, 0) as quantidade,
        coalesce(sold.quantidade, 0) - coalesce(counted.quantidade, 0) as more
      from sold
      full join (select * from kits_vendidos where ${among('venda_id', saleIds)}) counted using (venda_id, kit_id)),
    stored as (
      insert into kits_vendidos select venda_id, kit_id, quantidade from changes where more <> 0
      on conflict (venda_id, kit_id) do update set quantidade = excluded.quantidade),
    locked as materialized (select kit_id from kits where kit_id in (select kit_id from changes where more <> 0)
      order by kit_id for no key update)
    update kits
    set kit_saldo = kit_saldo - (select sum(more) from changes where changes.kit_id = kits.kit_id), versao = versao + 1
    where kit_id in (select kit_id from locked)`.execute(tx);
}
