import { indexBy, type Refusal, refusal, type Schema } from '@webgestor/contract';
import { isCaseBarcode } from '@webgestor/core';
import { among, type Database, insertRows } from '@webgestor/database';
import type { Stored } from '@webgestor/server';
import { sql } from 'kysely';
import { barcodeKey } from './barcode-key.ts';

/** The selling units that the barcode `b` of the product `p` names. */
export const BARCODE_FACTOR = sql<string>`
  case when b.gtin = lpad(p.cod_barras_hospitalar, 14, '0') and b.gtin <> lpad(coalesce(p.cod_barras, ''), 14, '0')
    then p.hospitalar else b.fator end`;

type Barcode = string | null | undefined;

/** What a barcode names: a product, and how many of its selling units. */
export interface Scanned {
  produto_id: number;
  fator: string;
}

/** Looks barcodes up at once, and gives a function from any of them to what it names. */
export async function findBarcodes(
  tx: Database,
  barcodes: readonly Barcode[],
): Promise<(barcode: Barcode) => Scanned | undefined> {
  const gtins = [...new Set(barcodes)].flatMap((barcode) => barcodeKey(barcode) ?? []);
  const { rows } = await sql<Scanned & { gtin: string }>`
    select gtin, produto_id, trim_scale(${BARCODE_FACTOR}) as fator
    from codigos_barras b join produtos p using (produto_id)
    where ${among('gtin', gtins)}`.execute(tx);
  const found = indexBy(rows, ({ gtin }) => gtin);
  return (barcode) => found.get(barcodeKey(barcode) ?? '');
}

/** As `findBarcodes`, where no quantity goes with the barcode. */
export async function findByBarcodes(
  tx: Database,
  barcodes: readonly Barcode[],
): Promise<(barcode: Barcode) => number | undefined> {
  const find = await findBarcodes(tx, barcodes);
  return (barcode) => find(barcode)?.produto_id;
}

/** Gives products further barcodes, and counts those added. One that already has a product stays with it. */
export async function addBarcodes(
  tx: Database,
  links: readonly { produto_id: number; barcode: string | null }[],
): Promise<number> {
  const rows = links.flatMap(({ produto_id, barcode }) => {
    const gtin = barcodeKey(barcode);
    return gtin ? [{ gtin, produto_id }] : [];
  });
  const result = await insertRows(tx, 'codigos_barras', rows)
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return Number(result.numInsertedOrUpdatedRows);
}

export async function rememberStoreCodes(tx: Database, codes: readonly Schema['codigos_loja'][]): Promise<void> {
  await insertRows(
    tx,
    'codigos_loja',
    codes.filter(({ codigo }) => codigo !== ''),
  )
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export function duplicateBarcode(field: string): Refusal {
  return refusal('duplicate-barcode', 'Código de barras já cadastrado!', { status: 409, field });
}

/** Makes these the only barcodes of a product. It refuses one that belongs to another. */
export async function replaceBarcodes(
  tx: Database,
  product: Pick<Stored<'produtos'>, 'produto_id' | 'cod_barras' | 'cod_barras_hospitalar'>,
  further: readonly string[],
): Promise<void> {
  const { produto_id, cod_barras, cod_barras_hospitalar } = product;
  const byField = { cod_barras: [cod_barras], cod_barras_hospitalar: [cod_barras_hospitalar], outros_codigos: further };
  const barcodes = Object.values(byField).flat();
  const ownerOf = await findByBarcodes(tx, barcodes);
  for (const [field, list] of Object.entries(byField))
    if (list.some((barcode) => (ownerOf(barcode) ?? produto_id) !== produto_id)) throw duplicateBarcode(field);
  // A barcode that stays keeps its factor, unless it becomes the selling unit's.
  const main = isCaseBarcode(cod_barras) ? null : barcodeKey(cod_barras);
  const kept = barcodes.flatMap((barcode) => barcodeKey(barcode) ?? []).filter((gtin) => gtin !== main);
  await tx
    .deleteFrom('codigos_barras')
    .where('produto_id', '=', produto_id)
    .where(sql<boolean>`not ${among('gtin', kept)}`)
    .execute();
  await addBarcodes(
    tx,
    barcodes.map((barcode) => ({ produto_id, barcode })),
  );
}
