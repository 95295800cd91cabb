import { noteOfferChanges, PRODUCT_NAME } from '@webgestor/catalog/server';
import { groupBy, permissionFor, pluck } from '@webgestor/contract';
import { formatMoney } from '@webgestor/core';
import { among, updateRows } from '@webgestor/database';
import { auditRecords, can, type Work } from '@webgestor/server';
import { partition, uniqBy } from 'es-toolkit';
import { sql } from 'kysely';
import { campaigns } from '../campaigns/campaigns.contract.ts';
import { flyersScreen } from '../flyers/flyers.contract.ts';

interface Excess {
  regra: 'flyer' | 'campaign';
  oferta_id: number;
  nome: string;
  produto_id: number;
  filial_id: number;
  produto: string;
  preco: string;
  /** A flyer has one price, so this is the lowest among its stores. */
  teto: string;
  /** The user has every store that the price holds in. */
  is_ours: boolean;
}

async function excessesIn(work: Work, storeIds: readonly number[], productIds: readonly number[]): Promise<Excess[]> {
  const { rows } = await sql<Excess>`
    select * from (
      select o.*, ${PRODUCT_NAME} as produto, v.pmc, min(v.pmc) over price as teto,
        bool_and(${among('filial_id', work.actor.storeIds)}) over price as is_ours,
        (${work.now}::timestamptz at time zone fuso)::date between coalesce(inicio, '-infinity') and termino as running
      from ofertas o
      join precos_vigentes v using (produto_id, filial_id)
      join produtos p using (produto_id)
      join filiais using (filial_id)
      where ${among('produto_id', productIds)}
      window price as (partition by regra, oferta_id, produto_id, case regra when 'campaign' then filial_id end)) stated
    where running and preco > pmc and ${among('filial_id', storeIds)}
    order by regra, oferta_id, produto_id, filial_id`.execute(work.tx);
  return rows;
}

/**
 * Brings the running flyers' and campaigns' prices of some products down to these stores' ceilings. It gives the number
 * of prices that it changed, and the offers that the user may not change.
 */
export async function capOffers(
  work: Work,
  storeIds: readonly number[],
  productIds: readonly number[],
): Promise<{ capped: number; denied: string[] }> {
  const { tx, actor } = work;
  const screens = { flyer: flyersScreen, campaign: campaigns.screen };
  const [allowed, denied] = partition(
    await excessesIn(work, storeIds, productIds),
    ({ regra, is_ours }) => is_ours && can(actor, permissionFor(screens[regra], 'gravar')),
  );
  const prices = uniqBy(allowed, (row) =>
    [row.regra, row.oferta_id, row.produto_id, row.regra === 'campaign' && row.filial_id].join(),
  );
  const [flyers, items] = partition(prices, ({ regra }) => regra === 'flyer');
  await updateRows(
    tx,
    'tabloide_produtos',
    ['tabloid_id', 'produto_id'],
    flyers.map(({ oferta_id, produto_id, teto }) => ({ tabloid_id: oferta_id, produto_id, preco_tabloid: teto })),
  );
  await updateRows(
    tx,
    'itens_campanha',
    ['campanha_id', 'filial_id', 'produto_id'],
    items.map(({ oferta_id, filial_id, produto_id, teto }) => ({
      campanha_id: oferta_id,
      filial_id,
      produto_id,
      valor: teto,
    })),
  );
  await noteOfferChanges(
    work,
    sql`select produto_id, filial_id from ofertas where ${among('produto_id', pluck(prices, 'produto_id'))}`,
  );
  const byOffer = [...groupBy(prices, ({ regra, oferta_id }) => `${regra}/${oferta_id}`).values()];
  await auditRecords(
    work,
    'alterar',
    byOffer.map((rows) => {
      const { regra, oferta_id, nome } = rows[0]!;
      const at = (price: 'preco' | 'teto'): object => ({
        precos: rows.map((row) => `${row.produto} por ${formatMoney(row[price])}`),
      });
      return {
        entity: regra === 'flyer' ? 'tabloides' : 'campanhas',
        record: oferta_id,
        description: `${nome}: preços limitados ao PMC`,
        before: at('preco'),
        after: at('teto'),
      };
    }),
  );
  return { capped: prices.length, denied: [...new Set(pluck(denied, 'nome'))] };
}
