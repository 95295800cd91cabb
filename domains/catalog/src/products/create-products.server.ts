import { toGtin14 } from '@webgestor/core';
import { refusal } from '@webgestor/platform/contract';
import { insertRows, type Work } from '@webgestor/platform/server';
import { headOffice } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { changePrices } from '../prices/change-prices.server.ts';
import { lockCatalog } from './lock-catalog.server.ts';
import { addBarcodes } from './product-codes.server.ts';

export interface NewProduct {
  produto: string;
  /** The head office's, which every store inherits. */
  prod_prvenda: string;
  apresentacao?: string | null;
  cod_barras?: string | null;
  categoria_id?: number | null;
  fornecedor_id?: number | null;
  prod_unidade?: string;
  tipo_preco?: 'M' | 'L';
  margem_lucro?: string | null;
  ncm?: string | null;
  cest?: string | null;
  registro_ms?: string | null;
  psicotropico?: boolean;
  antimicrobiano?: boolean;
  revisar?: boolean;
}

/** Registers products with their barcode and first price, and gives their ids in the same order. */
export async function createProducts(work: Work, products: readonly NewProduct[], reason: string): Promise<number[]> {
  const { tx } = work;
  if (products.length === 0) return [];
  await lockCatalog(tx);
  const { rows: ids } = await sql<{ produto_id: number }>`
    select nextval('produtos_produto_id_seq') as produto_id from generate_series(1, ${products.length}::integer)`.execute(
    tx,
  );
  const created = products.map((product, index) => ({ ...product, ...ids[index]! }));

  await insertRows(
    tx,
    'produtos',
    created.map((product) => ({
      produto_id: product.produto_id,
      produto: product.produto,
      apresentacao: product.apresentacao,
      cod_barras: product.cod_barras,
      categoria_id: product.categoria_id,
      fornecedor_id: product.fornecedor_id,
      prod_unidade: product.prod_unidade ?? 'UN',
      tipo_preco: product.tipo_preco ?? 'L',
      margem_lucro: product.margem_lucro,
      ncm: product.ncm,
      cest: product.cest,
      registro_ms: product.registro_ms,
      psicotropico: product.psicotropico ?? false,
      antimicrobiano: product.antimicrobiano ?? false,
      revisar: product.revisar ?? false,
    })),
  ).execute();

  const barcodes = created.map(({ produto_id, cod_barras }) => ({ produto_id, barcode: cod_barras ?? null }));
  if ((await addBarcodes(tx, barcodes)) < barcodes.filter(({ barcode }) => toGtin14(barcode ?? '')).length) {
    throw refusal('duplicate-barcode', 'Código de barras já cadastrado!', { status: 409, field: 'cod_barras' });
  }

  const { filial_id } = await headOffice(tx);
  await changePrices(
    work,
    { reason },
    created.map(({ produto_id, prod_prvenda }) => ({ produto_id, filial_id, price: prod_prvenda })),
  );
  return created.map(({ produto_id }) => produto_id);
}
