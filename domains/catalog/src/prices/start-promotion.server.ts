import { notFound, refusal, requireAccepted, type Warning } from '@webgestor/contract';
import { decimal, formatDate, formatMoney, type IsoDate, toLocalTime } from '@webgestor/core';
import type { Database } from '@webgestor/database';
import { audit, type Work } from '@webgestor/server';
import { requireStoreRow } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { dropPromotions, storePromotions } from '../offers/promotion-terms.server.ts';
import { lockCatalog } from '../products/lock-catalog.server.ts';
import { changePrices, maySetOwnPrice } from './change-prices.server.ts';
import { guardPrices } from './guard-prices.server.ts';
import { someOf } from './prices.contract.ts';
import { isPromotionRunning } from './shelf-prices.server.ts';

interface Promotion {
  produto_id: number;
  filial_id: number;
  price: string;
  until: IsoDate;
  reason: string;
  avisos_aceitos?: readonly string[];
}

/** The stores that would sell at this store's promotion price, having none of their own. */
async function followers(tx: Database, { produto_id, filial_id }: Promotion): Promise<Warning[]> {
  const { rows } = await sql<{ fantasia: string }>`
    select f.fantasia from filiais f join centrais c using (central_id)
    where f.filial_id <> ${filial_id}
      and ${filial_id} in (select origem_id from herancas h where h.filial_id = f.filial_id)
      and not exists (
        select from precos where produto_id = ${produto_id} and prod_prpromocao is not null
          and filial_id in (f.filial_id, c.filial_id) and filial_id <> ${filial_id})
    order by f.filial_id`.execute(tx);
  const message = `A promoção vale também em ${someOf(rows.map(({ fantasia }) => fantasia))}, pela central de preços.`;
  return rows.length > 0 ? [{ code: 'promotion-inherited', message }] : [];
}

/**
 * Gives a product a promotion price in one store, from today until a day. The other terms of a running promotion stay.
 */
export async function startPromotion(work: Work, promotion: Promotion): Promise<void> {
  const { tx, now } = work;
  const { produto_id, filial_id, price, until, reason } = promotion;
  const today = toLocalTime(now, (await requireStoreRow(tx, filial_id)).fuso).date;
  if (until < today) throw refusal('promotion-over', 'Período de promoção inválido', { field: 'termino_promocao' });
  await lockCatalog(tx);
  const { prod_prvenda, running, ...terms } = await tx
    .selectFrom('promocoes_vigentes as t')
    .innerJoin('precos_vigentes as v', (join) =>
      join.onRef('v.produto_id', '=', 't.produto_id').onRef('v.filial_id', '=', 't.filial_id'),
    )
    .selectAll('t')
    .select(['v.prod_prvenda', isPromotionRunning(work).as('running')])
    .$narrowType<{ tipo_preco_promocao_pl: 'V' | 'P' }>()
    .where((row) => row.and({ 't.produto_id': produto_id, 't.filial_id': filial_id }))
    .executeTakeFirstOrThrow(() => notFound('Produto não localizado nesta loja!'));
  if (decimal(price).gte(prod_prvenda))
    throw refusal('not-lower', `Informe um preço menor que o de venda, ${formatMoney(prod_prvenda)}.`, {
      field: 'prod_prpromocao',
    });
  if (!(await maySetOwnPrice(tx, filial_id, 'prod_prpromocao')))
    throw refusal('price-follows-central', 'Esta loja segue as promoções da central e não pode ter a sua.');

  const changes = [{ produto_id, filial_id, price }];
  await guardPrices(work, changes, promotion, 'prod_prpromocao');
  requireAccepted(await followers(tx, promotion), promotion.avisos_aceitos);
  await changePrices(work, { field: 'prod_prpromocao', reason }, changes);
  const period = { promocao_permanente: false, inicio_promocao: today, termino_promocao: until };
  // The quantity offers of a promotion that is not running must not come to life with this one.
  if (!running) await dropPromotions(work, filial_id, produto_id);
  const { origem_id: _origin, ...kept } = running ? terms : { ...terms, promocao_pague: 0, promocao_leve: 0 };
  await storePromotions(work, [{ ...kept, ...period }]);
  const description = `${reason}: ${formatMoney(price)} até ${formatDate(until)}`;
  await audit(work, { action: 'alterar', entity: 'produtos', record: produto_id, storeId: filial_id, description });
}
