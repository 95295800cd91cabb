import { isValidGtin } from '@webgestor/core';
import { folded, indexBy } from '@webgestor/platform/contract';
import { among, type Database } from '@webgestor/platform/server';
import { fullName } from '../products/full-name.ts';
import { findByBarcodes } from '../products/product-codes.server.ts';
import { splitDescription } from '../products/split-description.ts';

/** How a row of a sheet names a product. */
export interface ProductKeys {
  cod_barras?: string;
  codigo?: string;
  produto?: string;
  apresentacao?: string;
}

export interface FoundProduct {
  produto_id: number;
  produto: string;
  apresentacao: string | null;
  cod_barras: string | null;
}

/** Some systems call the barcode just `Código`. */
export function barcodeOf({ cod_barras, codigo }: ProductKeys): string | undefined {
  return cod_barras ?? (codigo && isValidGtin(codigo) ? codigo : undefined);
}

/** A row's name and presentation as the catalogue would hold them. */
export function namingOf({ produto = '', apresentacao }: ProductKeys): {
  produto: string;
  apresentacao: string | null;
} {
  const split = splitDescription(produto);
  return { produto: split.produto, apresentacao: [split.apresentacao, apresentacao].filter(Boolean).join(' ') || null };
}

/**
 * Gives a function from a row to its product: by barcode, then by the store's code, then by name. Two barcodes that
 * differ are two products, whatever their codes and names.
 */
export async function findProducts(
  tx: Database,
  storeId: number,
  rows: readonly ProductKeys[],
): Promise<(row: ProductKeys) => FoundProduct | undefined> {
  const byBarcode = await findByBarcodes(tx, rows.map(barcodeOf));
  const products = await tx
    .selectFrom('produtos')
    .select(['produto_id', 'produto', 'apresentacao', 'cod_barras'])
    .orderBy('produto_id', 'desc')
    .execute();
  const codes = await tx
    .selectFrom('codigos_loja')
    .select(['codigo', 'produto_id'])
    .where('filial_id', '=', storeId)
    .where(
      among(
        'codigo',
        rows.flatMap(({ codigo }) => codigo ?? []),
      ),
    )
    .execute();
  const byId = indexBy(products, ({ produto_id }) => produto_id);
  const byCode = indexBy(codes, ({ codigo }) => codigo);
  const byName = indexBy(products, (product) => folded(fullName(product)));

  return (row) => {
    const barcode = barcodeOf(row);
    const known = byId.get(byBarcode(barcode) ?? 0);
    if (known) return known;
    if (products.length === 0) return undefined;
    const candidates = [
      byId.get(byCode.get(row.codigo ?? '')?.produto_id ?? 0),
      byName.get(folded(fullName(namingOf(row)))),
    ];
    return candidates.find((product) => product && !(barcode && product.cod_barras));
  };
}
