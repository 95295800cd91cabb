import type { Schema } from '@webgestor/contract';
import { insertRows, ROWS_AT_A_TIME } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { chunk } from 'es-toolkit';
import { type Insertable, sql } from 'kysely';
import { setFirstPrices } from '../prices/change-prices.server.ts';
import { barcodeKey } from './barcode-key.ts';
import { lockCatalog } from './lock-catalog.server.ts';
import { addBarcodes, duplicateBarcode } from './product-codes.server.ts';

export type NewProduct = Omit<Insertable<Schema['produtos']>, 'produto_id'> & {
  /** The head office's, which every store inherits. */
  prod_prvenda: string;
};

const DEFAULTS = {
  prod_unidade: 'UN',
  tipo_preco: 'L',
  atualizar_preco: true,
  psicotropico: false,
  antimicrobiano: false,
  uso_continuo: false,
  revisar: false,
  prod_ativo: true,
  prod_estminimo: '0',
} as const;

const BLANK = {
  apresentacao: null,
  cod_barras: null,
  categoria_id: null,
  subcategoria_id: null,
  fornecedor_id: null,
  grupo_compra_id: null,
  cod_tributacao: null,
  margem_lucro: null,
  custo_informado: null,
  ncm: null,
  cest: null,
  registro_ms: null,
  lista: null,
  sngpc_unidade: null,
  duracao: null,
  ...DEFAULTS,
};

const COLUMNS = Object.keys(BLANK) as (keyof typeof BLANK)[];

/**
 * Registers products with their barcode and first price, and gives their ids in the same order. Each starts with its
 * category's commission and maximum discount.
 */
export async function createProducts(work: Work, products: readonly NewProduct[], reason: string): Promise<number[]> {
  const { tx } = work;
  if (products.length === 0) return [];
  await lockCatalog(tx);
  const { rows } = await sql<{ ids: number[] }>`
    select array_agg(nextval('produtos_produto_id_seq')::integer) as ids
    from generate_series(1, ${products.length}::integer)`.execute(tx);
  const { ids } = rows[0]!;
  const rowOf = ([index, product]: [number, NewProduct]): Insertable<Schema['produtos']> => {
    const row: Insertable<Schema['produtos']> = { produto_id: ids[index], produto: product.produto };
    for (const column of COLUMNS) (row[column] as unknown) = product[column] ?? BLANK[column];
    return row;
  };
  for (const some of chunk([...products.entries()], ROWS_AT_A_TIME))
    await insertRows(tx, 'produtos', some.map(rowOf)).execute();

  const barcodes = products.map(({ cod_barras }, index) => ({ produto_id: ids[index]!, barcode: cod_barras ?? null }));
  if ((await addBarcodes(tx, barcodes)) < barcodes.filter(({ barcode }) => barcodeKey(barcode)).length)
    throw duplicateBarcode('cod_barras');

  await setFirstPrices(
    work,
    reason,
    products.map(({ prod_prvenda }, index) => ({ produto_id: ids[index]!, prod_prvenda })),
  );
  return ids;
}
