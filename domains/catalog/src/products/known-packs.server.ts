import { groupBy, indexBy } from '@webgestor/contract';
import { decimal, isPackUnit, type KnownPacks, type Packaging, unitName } from '@webgestor/core';
import { among, type Database } from '@webgestor/database';
import type { Stored, Work } from '@webgestor/server';
import { barcodeKey } from './barcode-key.ts';
import { findBarcodes } from './product-codes.server.ts';

declare module '@webgestor/server' {
  interface Callbacks {
    /** The sizes of the packs in which these products have been bought, the smallest first. */
    invoicedPacks(tx: Database, productIds: readonly number[]): Promise<{ produto_id: number; fator: string }[]>;
  }
}

/** A line with its product. */
export interface PackedLine extends Pick<Packaging, 'barcode' | 'unitBarcode' | 'unit'> {
  produto_id: number;
}

type Known = { [Name in Exclude<keyof KnownPacks, 'usualValue' | 'packSizes'>]?: string | null } & {
  packSizes?: string[];
};

type Pack = Stored<'embalagens_fornecedor'>;

/** What one supplier's unit held, by preference under the same barcode. A box may have come with another, or none. */
function unitFactor(packs: readonly Pack[], { unit, barcode }: PackedLine): string | undefined {
  const ofUnit = packs.filter(({ unidade }) => unidade === unitName(unit));
  const exact = ofUnit.find(({ gtin }) => gtin === (barcodeKey(barcode) ?? ''));
  const withoutBarcode = barcode === null ? ofUnit[0] : ofUnit.find(({ gtin }) => gtin === '');
  return (exact ?? (isPackUnit(unit) ? withoutBarcode : undefined))?.fator;
}

/**
 * Looks up at once what is known of some lines' packs, and gives a function for any of them. A supplier's units and the
 * hospital pack count only on that supplier's own invoice: a till also writes "CX" for the one box that it sells.
 */
export async function loadKnownPacks(
  { tx, callbacks }: Work,
  lines: readonly PackedLine[],
): Promise<(line: PackedLine, supplierId?: number) => Known> {
  const ids = [...new Set(lines.map(({ produto_id }) => produto_id))];
  const barcodeOf = await findBarcodes(
    tx,
    lines.flatMap(({ barcode, unitBarcode }) => [barcode, unitBarcode]),
  );
  const products = await tx
    .selectFrom('produtos')
    .select(['produto_id', 'cod_barras', 'cod_barras_hospitalar', 'hospitalar'])
    .where(among('produto_id', ids))
    .execute();
  const packs = await tx
    .selectFrom('embalagens_fornecedor')
    .selectAll()
    .where(among('produto_id', ids))
    .orderBy('fornecedor_id')
    .orderBy('gtin')
    .execute();
  const sizes = await callbacks.invoicedPacks(tx, ids);
  const sizesOf = groupBy(sizes, ({ produto_id }) => produto_id);
  const productOf = indexBy(products, ({ produto_id }) => produto_id);
  const packsOf = groupBy(packs, ({ produto_id }) => produto_id);

  return (line, supplierId) => {
    const product = productOf.get(line.produto_id);
    if (!product) return {};
    const factorOf = (barcode: string | null): string | undefined => {
      const found = barcodeOf(barcode);
      return found?.produto_id === line.produto_id ? found.fator : undefined;
    };
    const [gtin, barcode, unitBarcode] = [barcodeKey(line.barcode), factorOf(line.barcode), factorOf(line.unitBarcode)];
    const isMain = gtin !== null && gtin === barcodeKey(product.cod_barras);
    const all = packsOf.get(line.produto_id) ?? [];
    const own = all.filter(({ fornecedor_id }) => fornecedor_id === supplierId);
    const answers = [...own, ...all].filter(({ razao }) => !decimal(razao).eq(1));
    const answer = answers.find((pack) => pack.gtin === (gtin ?? '') && (gtin || pack.unidade === unitName(line.unit)));
    const hasOwnBarcode = ![null, barcodeKey(product.cod_barras)].includes(barcodeKey(product.cod_barras_hospitalar));
    const isHospitalPack = supplierId !== undefined && decimal(product.hospitalar).gt(1) && !(hasOwnBarcode && barcode);
    return {
      barcode,
      // The main barcode is the selling unit's, so one for what is inside it cannot be a selling unit's too.
      unitBarcode: isMain && unitBarcode && decimal(unitBarcode).eq(barcode ?? 0) ? null : unitBarcode,
      unit: unitFactor(own, line),
      taxedUnit: answer && decimal(answer.fator).dividedBy(answer.razao).toDecimalPlaces(12).toString(),
      hospitalPack: isHospitalPack ? product.hospitalar : null,
      someUnit: own.find(({ unidade }) => unidade === '')?.fator,
      packSizes: sizesOf.get(line.produto_id)?.map(({ fator }) => fator),
    };
  };
}
