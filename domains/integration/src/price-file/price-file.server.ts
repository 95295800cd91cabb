import { PRODUCT_NAME } from '@webgestor/catalog/server';
import { toInstant } from '@webgestor/core';
import { among, type Database } from '@webgestor/database';
import { handleFile } from '@webgestor/files';
import { type Area, serveFeed } from '@webgestor/server';
import { downloadPriceFile } from '@webgestor/stores/contract';
import { requireStoreRow, storesAbove } from '@webgestor/stores/server';
import { type RawBuilder, sql } from 'kysely';
import { priceFile, priceFileFeed, type PriceRow } from './price-file.contract.ts';

/** A product with no sale price is left out, lest a till give it away. So is a promotion that has no period to run in. */
async function priceRows(tx: Database, storeId: number, which: RawBuilder<boolean>): Promise<PriceRow[]> {
  const { rows } = await sql<PriceRow>`
    select produto_id, c.codigo, p.cod_barras, ${PRODUCT_NAME} as produto, v.prod_prvenda,
           case when t.promocao_permanente or t.inicio_promocao is not null then v.prod_prpromocao
             else 0.00 end as prod_prpromocao,
           case when not t.promocao_permanente then t.inicio_promocao end as inicio_promocao,
           case when not t.promocao_permanente then t.termino_promocao end as termino_promocao
    from precos_vigentes v
    join promocoes_vigentes t using (produto_id, filial_id)
    join produtos p using (produto_id)
    left join (select produto_id, min(codigo) as codigo from codigos_loja where filial_id = ${storeId}
      group by 1) c using (produto_id)
    where filial_id = ${storeId} and v.prod_prvenda > 0 and ${which}
    order by produto_id`.execute(tx);
  return rows;
}

export const priceFileArea: Area = {
  routes: [
    serveFeed(priceFileFeed, {
      inheritsFrom: storesAbove,
      read: ({ tx }, storeId, ids) => priceRows(tx, storeId, among('produto_id', ids)),
    }),

    handleFile(downloadPriceFile, async ({ filial_id, dataI }, { tx }) => {
      const { fuso } = await requireStoreRow(tx, filial_id);
      const changed =
        dataI &&
        sql<boolean>`produto_id in (
          select h.produto_id from historico_precos h join alteracoes_preco a using (alteracao_id)
          where a.instante >= ${toInstant(dataI, fuso)}
            and h.filial_id in (select origem_id from herancas where filial_id = ${filial_id}))`;
      return {
        name: `precos-loja-${filial_id}.csv`,
        bytes: priceFile(await priceRows(tx, filial_id, changed || sql`true`)),
      };
    }),
  ],
};
