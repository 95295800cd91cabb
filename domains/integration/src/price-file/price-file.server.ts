import { announceOfferTurns, loadShelfOffers, PRODUCT_NAME, shelfChanges } from '@webgestor/catalog/server';
import { among, type Sql } from '@webgestor/database';
import { handleFile } from '@webgestor/files';
import { type Area, serveFeed, type Work } from '@webgestor/server';
import { downloadPriceFile } from '@webgestor/stores/contract';
import { requireStoreRow, storesAbove } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { priceFile, priceFileFeed, type PriceRow } from './price-file.contract.ts';

type Listed = Pick<PriceRow, 'produto_id' | 'codigo' | 'cod_barras' | 'produto' | 'prod_prvenda'>;

/**
 * A row's promotion is whichever offer wins now, with its days, so that a till that hears nothing more still stops it.
 * A product with no sale price is left out, lest a till give it away.
 */
async function priceRows(work: Work, filial_id: number, productIds?: readonly number[]): Promise<PriceRow[]> {
  const which: Sql = sql`filial_id = ${filial_id} and ${productIds ? among('produto_id', productIds) : sql`true`}`;
  const { rows } = await sql<Listed>`
    select produto_id, c.codigo, p.cod_barras, ${PRODUCT_NAME} as produto, v.prod_prvenda
    from precos_vigentes v
    join produtos p using (produto_id)
    left join (
      select produto_id, min(codigo) as codigo from codigos_loja where filial_id = ${filial_id} group by 1
    ) c using (produto_id)
    where ${which} and v.prod_prvenda > 0
    order by produto_id`.execute(work.tx);
  const offerOn = await loadShelfOffers(work, which);
  return rows.map((row) => ({ ...row, ...offerOn({ produto_id: row.produto_id, filial_id }) }));
}

async function changedSince(work: Work, storeId: number, day: string): Promise<number[]> {
  const changes = shelfChanges(work, sql`f.filial_id = ${storeId}`, day);
  const { rows } = await sql<{ produto_id: number }>`select distinct produto_id from (${changes}) c`.execute(work.tx);
  return rows.map(({ produto_id }) => produto_id);
}

export const priceFileArea: Area = {
  routes: [
    serveFeed(priceFileFeed, { inheritsFrom: storesAbove, announceDue: announceOfferTurns, read: priceRows }),

    handleFile(downloadPriceFile, async ({ filial_id, dataI }, work) => {
      await requireStoreRow(work.tx, filial_id);
      const changed = dataI ? await changedSince(work, filial_id, dataI) : undefined;
      return { name: `precos-loja-${filial_id}.csv`, bytes: priceFile(await priceRows(work, filial_id, changed)) };
    }),
  ],
};
