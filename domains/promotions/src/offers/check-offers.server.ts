import { someOf } from '@webgestor/catalog/contract';
import { PRODUCT_NAME } from '@webgestor/catalog/server';
import { indexBy, type Warning } from '@webgestor/contract';
import { decimal, formatMoney, priceFaults } from '@webgestor/core';
import { among, type Database } from '@webgestor/database';
import { sql } from 'kysely';

/** What an offer's one price is held against in several stores. */
export interface OfferLimits {
  produto_id: number;
  produto: string;
  /** The lowest. */
  pmc: string | null;
  /** Of the stores that have one, the lowest first. */
  sales: { fantasia: string; price: string }[];
}

/** With no stores, the limits are the whole chain's. */
export async function offerLimits(
  tx: Database,
  storeIds: readonly number[],
  productIds: readonly number[],
): Promise<Map<number, OfferLimits>> {
  const { rows } = await sql<OfferLimits>`
    select produto_id, min(${PRODUCT_NAME}) as produto, min(v.pmc) as pmc,
      coalesce(json_agg(json_build_object('fantasia', fantasia, 'price', v.prod_prvenda::text)
        order by v.prod_prvenda, filial_id) filter (where v.prod_prvenda > 0), '[]') as sales
    from precos_vigentes v
    join produtos p using (produto_id)
    join filiais using (filial_id)
    where ${among('produto_id', productIds)} and ${storeIds.length > 0 ? among('filial_id', storeIds) : sql`true`}
    group by produto_id`.execute(tx);
  return indexBy(rows, ({ produto_id }) => produto_id);
}

/** Says why a price is no offer anywhere: every store sells for less. */
export function noOffer({ produto, sales }: OfferLimits, price: string): string | undefined {
  const highest = sales.at(-1)?.price;
  if (!highest || decimal(price).lte(highest)) return undefined;
  return `${formatMoney(price)} passa do preço de venda de ${produto}, que é ${formatMoney(highest)}.`;
}

/** Says why a price may not be printed. A sale price or a ceiling may have fallen under it since it was typed. */
export function misprint(limits: OfferLimits, price: string): string | undefined {
  const { produto, pmc } = limits;
  if (!priceFaults(price, { ceiling: pmc, cost: null }).aboveCeiling) return noOffer(limits, price);
  return `${formatMoney(price)} passa do PMC de ${produto}, que é ${formatMoney(pmc!)}.`;
}

/** Names the stores that sell for less, and so will not charge this price. */
export function cheaperStores({ produto, sales }: OfferLimits, price: string): Warning[] {
  const cheaper = sales.filter((sale) => decimal(sale.price).lt(price));
  const stores = someOf(cheaper.map((sale) => `${sale.fantasia} (${formatMoney(sale.price)})`));
  const message = `${produto} já custa menos de ${formatMoney(price)} em ${stores}, onde vale o preço de venda.`;
  return cheaper.length > 0 ? [{ code: 'above-sale-price', message }] : [];
}
