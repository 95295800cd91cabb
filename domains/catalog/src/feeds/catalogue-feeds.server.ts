import { among } from '@webgestor/database';
import { serveFeed } from '@webgestor/server';
import { storesAbove } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { tiersOfPromotion } from '../offers/read-offers.server.ts';
import { BARCODE_FACTOR } from '../products/product-codes.server.ts';
import { pricesFeed, productsFeed } from './catalogue-feeds.contract.ts';

const packsOfProduct = sql<{ gtin: string; fator: string }[]>`(
  select coalesce(json_agg(json_build_object('gtin', gtin, 'fator', trim_scale(${BARCODE_FACTOR})::text) order by gtin),
    '[]')
  from codigos_barras b where b.produto_id = p.produto_id and ${BARCODE_FACTOR} <> 1)`;

export const feedRoutes = [
  serveFeed(productsFeed, {
    read: ({ tx }, _storeId, ids) =>
      tx
        .selectFrom('produtos as p')
        .selectAll()
        .select(
          sql<string[]>`array(select gtin from codigos_barras b where b.produto_id = p.produto_id order by gtin)`.as(
            'codigos',
          ),
        )
        .select(packsOfProduct.as('embalagens'))
        .where(among('produto_id', ids))
        .orderBy('produto_id')
        .execute(),
  }),
  serveFeed(pricesFeed, {
    inheritsFrom: storesAbove,
    read: ({ tx }, storeId, ids) =>
      tx
        .selectFrom('precos_vigentes as v')
        .innerJoin('promocoes_vigentes as t', (join) =>
          join.onRef('t.produto_id', '=', 'v.produto_id').onRef('t.filial_id', '=', 'v.filial_id'),
        )
        .selectAll(['v', 't'])
        .select(tiersOfPromotion.as('escalonado'))
        .where('v.filial_id', '=', storeId)
        .where(among('v.produto_id', ids))
        .orderBy('v.produto_id')
        .execute(),
  }),
];
