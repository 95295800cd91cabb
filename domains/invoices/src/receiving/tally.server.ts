import { findBarcodes, PRODUCT_NAME } from '@webgestor/catalog/server';
import { groupBy, indexBy, pluck } from '@webgestor/contract';
import {
  barcodeFactors,
  compareDelivery,
  type DeliveryComparison,
  type FoundGoods,
  sellingUnits,
  toGtin14,
} from '@webgestor/core';
import { among, type Database } from '@webgestor/database';
import type { Stored } from '@webgestor/server';
import type { Delivery, DeliveryLine } from './delivery.server.ts';

export type StoredReading = Stored<'leituras_conferencia'>;

interface Goods {
  /** The same for all the lines and readings of one product, registered or not. */
  key: string;
  produto_id: number | null;
  produto: string;
}

export interface TalliedGoods extends Goods {
  lines: DeliveryLine[];
  found: (FoundGoods & { reading: StoredReading })[];
  compared: DeliveryComparison;
}

function goodsOf({ produto_id, produto, packaging, line }: DeliveryLine): Goods {
  const barcode = toGtin14(packaging?.unitBarcode ?? packaging?.barcode ?? '');
  return { key: produto_id ? `product ${produto_id}` : (barcode ?? `line ${line}`), produto_id, produto };
}

/** Gives a function for what a reading names, and the selling units in one of it. What a line says wins over the catalogue. */
async function loadNames(
  tx: Database,
  lines: readonly DeliveryLine[],
  readings: readonly StoredReading[],
): Promise<(reading: StoredReading) => { goods: Goods; factor: string }> {
  const barcodes = pluck(readings, 'cod_barras');
  const inCatalogue = await findBarcodes(tx, barcodes);
  const products = await tx
    .selectFrom('produtos as p')
    .select(['p.produto_id', PRODUCT_NAME.as('produto')])
    .where(among('p.produto_id', [...new Set(barcodes.flatMap((barcode) => inCatalogue(barcode)?.produto_id ?? []))]))
    .execute();
  const productOf = indexBy(products, ({ produto_id }) => produto_id);
  const stated = groupBy(
    lines.flatMap((line) =>
      line.packaging ? barcodeFactors(line.packaging, line.factor).map((named) => ({ ...named, line })) : [],
    ),
    ({ barcode }) => toGtin14(barcode) ?? barcode,
  );

  return ({ cod_barras, linha }) => {
    const picked = lines.find(({ line }) => line === linha);
    if (picked) return { goods: goodsOf(picked), factor: '1' };
    const code = cod_barras ?? `do item ${linha}`;
    const known = inCatalogue(cod_barras);
    const said = stated.get(toGtin14(code) ?? code) ?? [];
    const factor = (said.find((each) => each.factor)?.factor ?? known?.fator ?? 1).toString();
    if (said[0]) return { goods: goodsOf(said[0].line), factor };
    const product = known && productOf.get(known.produto_id);
    if (product) return { goods: { key: `product ${product.produto_id}`, ...product }, factor };
    return { goods: { key: toGtin14(code) ?? code, produto_id: null, produto: `Código ${code}` }, factor };
  };
}

/** Each product that a document or its readings have, the document's first, with how the two compare. */
export async function tally(tx: Database, receivingId: number, { lines }: Delivery): Promise<TalliedGoods[]> {
  const readings = await tx
    .selectFrom('leituras_conferencia')
    .selectAll()
    .where('conferencia_id', '=', receivingId)
    .where('desfeita', '=', false)
    .orderBy('ordem')
    .execute();
  const nameOf = await loadNames(tx, lines, readings);
  const all = new Map<string, Omit<TalliedGoods, 'compared'>>();
  function entryFor(goods: Goods): Omit<TalliedGoods, 'compared'> {
    if (!all.has(goods.key)) all.set(goods.key, { ...goods, lines: [], found: [] });
    return all.get(goods.key)!;
  }
  for (const line of lines) entryFor(goodsOf(line)).lines.push(line);
  for (const reading of readings) {
    const { goods, factor } = nameOf(reading);
    entryFor(goods).found.push({
      reading,
      units: sellingUnits(reading.quantidade, factor),
      damaged: reading.avariada,
      batch: reading.num_lote,
      expiresOn: reading.validade,
    });
  }
  return [...all.values()].map((goods) => ({ ...goods, compared: compareDelivery(goods.lines, goods.found) }));
}
