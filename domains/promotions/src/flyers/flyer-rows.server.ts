import { PRODUCT_NAME } from '@webgestor/catalog/server';
import { notFound, pluck } from '@webgestor/contract';
import { alphabetical, type Database } from '@webgestor/database';
import { requireStore, type Stored, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { misprint, offerLimits } from '../offers/check-offers.server.ts';
import type { FlyerProduct } from './flyers.contract.ts';

export function storesOf(
  tx: Database,
  flyerId: number,
): Promise<{ filial_id: number; fantasia: string; estado: string }[]> {
  return tx
    .selectFrom('tabloide_lojas as l')
    .innerJoin('filiais as f', 'f.filial_id', 'l.filial_id')
    .select(['f.filial_id', 'fantasia', 'estado'])
    .where('tabloid_id', '=', flyerId)
    .orderBy('is_central', 'desc')
    .orderBy(alphabetical('fantasia'))
    .execute();
}

/** Holds a flyer for a change, which takes access to every store that it runs in. */
export async function lockFlyer(
  { tx, actor }: Work,
  flyerId: number,
): Promise<Stored<'tabloides'> & { storeIds: number[] }> {
  const flyer = await tx
    .selectFrom('tabloides')
    .selectAll()
    .where('tabloid_id', '=', flyerId)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => notFound());
  const storeIds = (await storesOf(tx, flyerId)).map(({ filial_id }) => filial_id);
  for (const storeId of storeIds) requireStore(actor, storeId);
  return { ...flyer, storeIds };
}

type PrintedProduct = FlyerProduct & { nome: string; apresentacao: string | null; categoria: string | null };

/** The price that a flyer strikes out is the lowest among its stores, so that no store claims a saving that it does not give. */
export async function productsOf(tx: Database, flyerId: number): Promise<PrintedProduct[]> {
  const { rows } = await sql<Omit<PrintedProduct, 'problema'>>`
    select produto_id, cod_barras, ${PRODUCT_NAME} as produto, produto as nome, apresentacao, categoria, preco_tabloid,
      coalesce((select min(nullif(prod_prvenda, 0)) from precos_vigentes v join tabloide_lojas l using (filial_id)
        where v.produto_id = p.produto_id and l.tabloid_id = t.tabloid_id), 0.00) as prod_prvenda
    from tabloide_produtos t join produtos p using (produto_id) left join categorias using (categoria_id)
    where tabloid_id = ${flyerId} order by ${alphabetical('p.produto')}, apresentacao`.execute(tx);
  const storeIds = pluck(await storesOf(tx, flyerId), 'filial_id');
  const limits = await offerLimits(tx, storeIds, pluck(rows, 'produto_id'));
  return rows.map((row) => ({ ...row, problema: misprint(limits.get(row.produto_id)!, row.preco_tabloid) ?? null }));
}
