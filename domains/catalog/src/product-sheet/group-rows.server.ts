import { groupBy, type RowResult } from '@webgestor/contract';
import type { Database } from '@webgestor/database';
import { findProducts, type FoundProduct, type ProductKeys } from './find-products.server.ts';

interface Row<Values> {
  line: number;
  values: Values;
  damaged?: string[];
}

export interface ProductRows<Values> {
  product: FoundProduct;
  /** Each with the selling units in what it counts. */
  rows: (Row<Values> & { fator: string })[];
  /** A line of this product that could not be read, so that its other rows are only a part of its stock. */
  refusedLine: number | undefined;
}

/** For a sheet of quantities of products that must exist: each product's rows, and the refusals of the other rows. */
export async function rowsByProduct<Values extends ProductKeys>(
  tx: Database,
  storeId: number,
  rows: readonly Row<Values>[],
  unread: readonly Row<ProductKeys>[],
): Promise<{ groups: ProductRows<Values>[]; refusals: RowResult[] }> {
  // Whatever product an unread row might be, it counts against.
  const findings = await findProducts(tx, storeId, [...rows, ...unread.map(({ line, values }) => ({ line, values }))]);
  const refusedLines = new Map(unread.map(({ line }, index) => [findings[rows.length + index]!.product, line]));
  const found = rows.map((row, index) => ({ row, ...findings[index] }));
  const groups = [...groupBy(found, ({ product }) => product)].flatMap(([product, own]) =>
    product
      ? {
          product,
          rows: own.map(({ row, fator = '1' }) => ({ ...row, fator })),
          refusedLine: refusedLines.get(product),
        }
      : [],
  );
  const refusals = found
    .filter(({ product }) => !product)
    .map(({ row: { line, values }, objection }): RowResult => ({
      linha: line,
      situacao: 'recusado',
      registro: [values.cod_barras ?? values.codigo, values.produto].filter(Boolean).join(' · '),
      msg: objection ?? 'Produto não cadastrado. Importe antes a planilha de produtos.',
    }));
  return { groups, refusals };
}
