import { notFound, type OutputOf } from '@webgestor/contract';
import { decimal } from '@webgestor/core';
import { alphabetical, type Database } from '@webgestor/database';
import { handle, type Work } from '@webgestor/server';
import { headOffice } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { inheritsPrice } from '../prices/inheritance.server.ts';
import { PRICE_FIELDS } from '../prices/prices.contract.ts';
import { lastPurchaseCost, referenceCost } from '../prices/reference-cost.server.ts';
import { barcodeKey } from '../products/barcode-key.ts';
import { productFormContract, type ShownDetails } from './product-form.contract.ts';
import { controlOf } from './product-rules.ts';

type ProductRecord = OutputOf<typeof productFormContract.read>;

export async function detailsOf({ tx, now }: Work, productId: number): Promise<ShownDetails[]> {
  const { rows } = await sql<ShownDetails>`
    select v.*, t.*, f.fantasia, (${now}::timestamptz at time zone f.fuso)::date as hoje,
           array(select above.filial_id from filiais above
             where ${inheritsPrice('v', 'prod_prvenda', sql`above.filial_id`)}) as herda_de,
           not f.is_central and (
             num_nonnulls(${sql.join(PRICE_FIELDS.map((name) => sql.id('own', name)))}) > 0
             or exists (select from promocoes o
               where (o.produto_id, o.filial_id) = (v.produto_id, v.filial_id))) as proprio
    from precos_vigentes v
    join promocoes_vigentes t using (produto_id, filial_id)
    join filiais f using (filial_id)
    left join precos own using (produto_id, filial_id)
    where v.produto_id = ${productId}
    order by f.is_central desc, ${alphabetical('f.fantasia')}`.execute(tx);
  if (rows.length === 0) throw notFound('Produto não localizado nesta loja!');
  return rows;
}

/** A central's fields are always its own to set. */
function fieldRules(tx: Database): Promise<ProductRecord['config_field']> {
  return tx
    .selectFrom('regras_campos')
    .selectAll()
    .where('filial_id', 'not in', (query) => query.selectFrom('centrais').select('filial_id'))
    .execute();
}

const inCents = (cost: string | null): string | null => cost && decimal(cost).toFixed(2);

/** A store's way of writing a GTIN-14: without the zeros that pad it. */
const shortest = (gtin: string): string => gtin.replace(/^0{6}(?=\d{8}$)|^0(?=\d{13}$)/, '');

export async function readProduct(work: Work, productId: number, storeId: number): Promise<ProductRecord['produto']> {
  const product = await work.tx
    .selectFrom('produtos as p')
    .innerJoin('precos_vigentes as v', 'v.produto_id', 'p.produto_id')
    .leftJoin(work.callbacks.stockLevels.as('b'), (join) =>
      join.onRef('b.produto_id', '=', 'p.produto_id').onRef('b.filial_id', '=', 'v.filial_id'),
    )
    .selectAll(['p', 'v'])
    .select(['b.custo_medio as prod_cmv', 'b.saldo', lastPurchaseCost(work, storeId).as('last')])
    .select(referenceCost(work, storeId).as('valor_ult_compra'))
    .select(
      sql<string[]>`array(select gtin from codigos_barras c where c.produto_id = p.produto_id order by gtin)`.as(
        'gtins',
      ),
    )
    .where('p.produto_id', '=', productId)
    .where('v.filial_id', '=', storeId)
    .executeTakeFirstOrThrow(() => notFound('Produto não localizado nesta loja!'));
  const named = [product.cod_barras, product.cod_barras_hospitalar].map(barcodeKey);
  return {
    ...product,
    hospitalar: decimal(product.hospitalar).toFixed(),
    prod_estminimo: decimal(product.prod_estminimo).toFixed(),
    markup: product.margem_lucro,
    controle: controlOf(product),
    controle_medicamento: product.psicotropico || product.antimicrobiano,
    prod_prcompra: inCents(product.custo_informado ?? product.last),
    prod_saldo: product.saldo ?? '0',
    outros_codigos: product.gtins.filter((gtin) => !named.includes(gtin)).map(shortest),
  };
}

export const readProductRoutes = [
  handle(productFormContract.read, async ({ produto_id, filial_id }, work) => ({
    produto: await readProduct(work, produto_id, filial_id ?? (await headOffice(work.tx)).filial_id),
    detalhes: await detailsOf(work, produto_id),
    config_field: await fieldRules(work.tx),
  })),
  handle(productFormContract.details, async ({ produto_id, filial_id }, work) => {
    const isAsked = (row: { filial_id: number }): boolean => !filial_id || row.filial_id === filial_id;
    return {
      lista: (await detailsOf(work, produto_id)).filter(isAsked),
      config_field: (await fieldRules(work.tx)).filter(isAsked),
    };
  }),
  handle(productFormContract.checkBarcode, async ({ cod_barras }, { tx }) => ({
    lista: await tx
      .selectFrom('codigos_barras as b')
      .innerJoin('produtos as p', 'p.produto_id', 'b.produto_id')
      .select(['p.produto_id', 'produto'])
      .where('gtin', '=', barcodeKey(cod_barras))
      .execute(),
  })),
];
