import { indexBy, type Refusal, refusal } from '@webgestor/platform/contract';
import {
  among,
  type Database,
  excluded,
  insertRows,
  rowsOf,
  type Schema,
  type Stored,
} from '@webgestor/platform/server';
import { sql } from 'kysely';
import { barcodeKey } from './barcode-key.ts';

/** Looks barcodes up at once, and gives a function from any of them to its product. */
export async function findByBarcodes(
  tx: Database,
  barcodes: readonly (string | null | undefined)[],
): Promise<(barcode: string | null | undefined) => number | undefined> {
  const gtins = [...new Set(barcodes)].flatMap((barcode) => barcodeKey(barcode) ?? []);
  const found = indexBy(
    await tx.selectFrom('codigos_barras').selectAll().where(among('gtin', gtins)).execute(),
    ({ gtin }) => gtin,
  );
  return (barcode) => found.get(barcodeKey(barcode) ?? '')?.produto_id;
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

export async function rememberSupplierCodes(
  tx: Database,
  codes: readonly Schema['codigos_fornecedor'][],
): Promise<void> {
  const distinct = indexBy(
    codes.filter(({ codigo }) => codigo !== ''),
    ({ fornecedor_id, codigo }) => `${fornecedor_id}/${codigo}`,
  );
  await insertRows(tx, 'codigos_fornecedor', [...distinct.values()])
    .onConflict((conflict) =>
      conflict.columns(['fornecedor_id', 'codigo']).doUpdateSet(excluded('produto_id', 'fator')),
    )
    .execute();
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

/** Takes further barcodes away from their products. A product's main and hospital barcodes stay. */
export async function removeBarcodes(tx: Database, links: readonly Schema['codigos_barras'][]): Promise<void> {
  await sql`
    delete from codigos_barras b using ${rowsOf('codigos_barras', links)} given join produtos p using (produto_id)
    where (b.gtin, b.produto_id) = (given.gtin, given.produto_id)
      and b.gtin not in (lpad(coalesce(p.cod_barras, ''), 14, '0'), lpad(coalesce(p.cod_barras_hospitalar, ''), 14, '0'))`.execute(
    tx,
  );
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
  await tx.deleteFrom('codigos_barras').where('produto_id', '=', produto_id).execute();
  await addBarcodes(
    tx,
    barcodes.map((barcode) => ({ produto_id, barcode })),
  );
}
