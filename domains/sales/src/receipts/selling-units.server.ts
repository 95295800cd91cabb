import { loadKnownPacks, referenceCost } from '@webgestor/catalog/server';
import { indexBy } from '@webgestor/contract';
import { batchesInUnits, type Decimal, packFactorOf, sellingUnits } from '@webgestor/core';
import { among } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { uniqBy } from 'es-toolkit';
import { sql } from 'kysely';
import type { ReceiptLine } from './to-receipt.server.ts';

/** A document that a store issued. */
export interface StoreDocument<Line> {
  filial_id: number;
  lines: readonly Line[];
  /** Its goods go at their cost, and not at their price. */
  atCost?: boolean;
  /** The supplier that it returns goods to, whose units it may be written in. */
  supplierId?: number;
}

type Line = ReceiptLine & { produto_id: number };

/** What a selling unit of some products goes for in each store, which tells a box from a piece when nothing else does. */
async function usualValues(work: Work, productIds: readonly number[]) {
  if (productIds.length === 0) return new Map<string, never>();
  const { rows } = await sql<{ shelf: string; price: string; cost: string | null }>`
    select filial_id || '/' || produto_id as shelf, prod_prvenda as price,
      ${referenceCost(work, sql`v.filial_id`)} as cost
    from precos_vigentes v
    join produtos p using (produto_id)
    where ${among('produto_id', productIds)}`.execute(work.tx);
  return indexBy(rows, ({ shelf }) => shelf);
}

/** Turns the quantities and batches of lines from XML into selling units. */
export async function inSellingUnits<Given extends StoreDocument<Line>>(
  work: Work,
  documents: readonly Given[],
): Promise<Given[]> {
  const packed = documents.flatMap(({ lines }) =>
    lines.flatMap(({ produto_id, packed }) => (packed ? { ...packed, produto_id } : [])),
  );
  if (packed.length === 0) return [...documents];
  const packsOf = await loadKnownPacks(
    work,
    uniqBy(packed, ({ produto_id, barcode, unitBarcode }) => `${produto_id}/${barcode}/${unitBarcode}`),
  );
  const isAtCost = documents.some(({ atCost }) => atCost);
  const inDoubt = packed.filter(({ quantity, taxedQuantity }) => isAtCost || quantity !== taxedQuantity);
  const values = await usualValues(work, [...new Set(inDoubt.map(({ produto_id }) => produto_id))]);

  function factorOf({ filial_id, atCost, supplierId }: Given, { produto_id, packed }: Line): Decimal {
    const { unit, hospitalPack, someUnit, packSizes, ...known } = packsOf({ ...packed!, produto_id }, supplierId);
    const usual = values.get(`${filial_id}/${produto_id}`);
    // A return may copy the supplier's units or use the store's own, under the same name, so its value decides.
    return packFactorOf(packed!, {
      ...known,
      someUnit: unit ?? hospitalPack ?? someUnit,
      // A price may be anything, so only a cost outweighs what a line with one unit says.
      ...(atCost
        ? { packSizes, usualValue: usual?.cost }
        : { usualValue: packed!.quantity === packed!.taxedQuantity ? null : usual?.price }),
    }).factor;
  }

  return documents.map((document) => ({
    ...document,
    lines: document.lines.map((line) => {
      if (!line.packed) return line;
      const factor = factorOf(document, line);
      const { batches } = batchesInUnits(line.packed, line.batches ?? [], factor);
      const quantity = factor.eq(1) ? line.quantity : sellingUnits(line.packed.quantity, factor).toString();
      return { ...line, quantity, batches, packed: undefined };
    }),
  }));
}
