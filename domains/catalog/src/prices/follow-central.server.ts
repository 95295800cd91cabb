import { announceChanges, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { pricesFeed } from '../feeds/catalogue-feeds.contract.ts';
import { noteOfferChanges } from '../offers/offer-changes.server.ts';
import { dropPromotions } from '../offers/promotion-terms.server.ts';
import { lockCatalog } from '../products/lock-catalog.server.ts';
import { changePrices } from './change-prices.server.ts';
import { PRICE_FIELDS, type PriceField } from './prices.contract.ts';

/** Records the inherited prices that changed when a store left the central of the store `formerId`, and tells its till. */
export async function recordCentralChange(work: Work, storeId: number, formerId: number): Promise<void> {
  const { tx, actor, now } = work;
  await lockCatalog(tx);
  const prices = PRICE_FIELDS.map(
    (name) =>
      sql`
        (${name}::text, ${sql.id('own', name)},
          least(coalesce(${sql.id('former', name)}, ${sql.id('head', name)}, 0), v.pmc),
         
          ${sql.id('v', name)})`,
  );
  await sql`
    with changed as materialized (
      select v.produto_id, campo, anterior, novo from precos_vigentes v
      left join precos own using (produto_id, filial_id)
      left join precos former on (former.produto_id, former.filial_id) = (v.produto_id, ${formerId})
      left join precos head
        on (head.produto_id, head.filial_id) = (v.produto_id, (select filial_id from filiais where is_central))
      cross join lateral (values ${sql.join(prices)}) prices (campo, proprio, anterior, novo)
      where v.filial_id = ${storeId} and proprio is null and anterior <> novo),
    cause as (
      insert into alteracoes_preco (instante, usuario_id, motivo)
      select ${now}, ${actor.userId}, 'Troca da central de preços'
      where exists (select from changed)
      returning alteracao_id)
    insert into historico_precos (alteracao_id, produto_id, filial_id, campo, anterior, anterior_herdado, novo,
      novo_herdado)
    select alteracao_id, produto_id, ${storeId}, campo, anterior, true, novo, true from cause, changed`.execute(tx);
  await noteOfferChanges(
    work,
    sql`
      select produto_id, ${storeId}::integer as filial_id
      from promocoes t
      where t.filial_id = ${formerId}
        or t.filial_id = (select origem_id from herancas h where h.filial_id = ${storeId} and nivel = 2)`,
  );
  await announceChanges(tx, pricesFeed.name, sql`select produto_id from produtos`, storeId);
}

/** Sends a store back to its central's prices, for every product. The terms of a promotion go with its price. */
export async function dropOwnPrices(work: Work, storeId: number, fields: readonly PriceField[]): Promise<void> {
  for (const field of fields) {
    const own = await work.tx
      .selectFrom('precos')
      .select(['produto_id', 'filial_id'])
      .where('filial_id', '=', storeId)
      .where(field, 'is not', null)
      .execute();
    await changePrices(
      work,
      { reason: 'Regra da central de preços', field },
      own.map((row) => ({ ...row, price: null })),
    );
  }
  if (fields.includes('prod_prpromocao')) await dropPromotions(work, storeId);
}
