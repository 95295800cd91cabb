import { indexBy } from '@webgestor/contract';
import {
  barcodeFactors,
  decimal,
  isCaseBarcode,
  isProductCode,
  type Packaging,
  taxedPerUnit,
  unitName,
  withoutBatch,
} from '@webgestor/core';
import { type Database, insertRows, rowsOf } from '@webgestor/database';
import { sql } from 'kysely';
import { barcodeKey } from './barcode-key.ts';

// What suppliers' invoices teach the catalogue. Each row says which launch taught it, so that deleting one forgets it.

export interface Lesson {
  fornecedor_id: number;
  produto_id: number;
  /** The launch's key. Null for the line that a product was registered from, which no deletion makes wrong. */
  documento: string | null;
  line: Packaging & { code: string; description: string };
  /** Null when it was only a guess. */
  factor: string | null;
}

/** A supplier's line goes by its code. One with no barcode also goes by its description, since codes get reused. */
export function supplierCodesOf({
  code,
  description,
  barcode,
  unitBarcode,
}: Pick<Lesson['line'], 'code' | 'description' | 'barcode' | 'unitBarcode'>): string[] {
  const byName = description && !(barcode ?? unitBarcode);
  return [...(isProductCode(code) ? [code] : []), ...(byName ? [`=${withoutBatch(description)}`] : [])];
}

async function learnCodes(tx: Database, lessons: readonly Lesson[]): Promise<void> {
  const rows = lessons.flatMap(({ fornecedor_id, produto_id, documento, line }) =>
    supplierCodesOf(line).map((codigo) => ({
      fornecedor_id,
      codigo,
      produto_id,
      documento,
      descricao: line.description,
    })),
  );
  const distinct = indexBy(rows, ({ fornecedor_id, codigo }) => `${fornecedor_id}/${codigo}`);
  await insertRows(tx, 'codigos_fornecedor', [...distinct.values()])
    .onConflict((conflict) =>
      conflict.columns(['fornecedor_id', 'codigo']).doUpdateSet({
        produto_id: sql`excluded.produto_id`,
        descricao: sql`excluded.descricao`,
        documento: sql`case when codigos_fornecedor.produto_id = excluded.produto_id
          then codigos_fornecedor.documento else excluded.documento end`,
      }),
    )
    .execute();
}

/** A barcode that has a product stays with it. A product's main barcode is its selling unit's, unless it is a case's. */
export async function learnBarcodes(
  tx: Database,
  lessons: readonly (Pick<Lesson, 'produto_id' | 'documento' | 'factor'> & { line: Packaging })[],
): Promise<void> {
  const rows = lessons.flatMap(({ produto_id, documento, line, factor }) =>
    barcodeFactors(line, factor ?? '1').flatMap((taught) => {
      const fator = factor === null ? null : (taught.factor?.toString() ?? null);
      // Left unknown, a case's barcode is asked about again.
      if (fator === null && (isCaseBarcode(taught.barcode) || factor === null)) return [];
      return { gtin: barcodeKey(taught.barcode)!, produto_id, fator, documento };
    }),
  );
  const withFactorLast = rows.toSorted((a, b) => Number(a.fator !== null) - Number(b.fator !== null));
  const given = rowsOf('codigos_barras', [...indexBy(withFactorLast, ({ gtin }) => gtin).values()]);
  await sql`
    with added as (
      insert into codigos_barras (gtin, produto_id, fator, documento)
      select gtin, produto_id, coalesce(fator, 1), documento from ${given}
      on conflict do nothing)
    update codigos_barras b set fator = given.fator, documento_fator = given.documento
    from ${given} given join produtos p using (produto_id)
    where (b.gtin, b.produto_id) = (given.gtin, given.produto_id) and b.fator <> given.fator
      and (b.gtin ~ '^[1-8]' or b.gtin <> lpad(coalesce(p.cod_barras, ''), 14, '0'))`.execute(tx);
}

/** A plain piece is remembered only where it corrects something: a hospital pack, or a factor of that supplier's. */
async function learnPacks(tx: Database, lessons: readonly Lesson[]): Promise<void> {
  const rows = lessons.flatMap(({ factor, line, ...taught }) => {
    const pack = { unidade: unitName(line.unit), gtin: barcodeKey(line.barcode) ?? '' };
    return factor === null
      ? []
      : { ...taught, ...pack, razao: taxedPerUnit(line).toDecimalPlaces(10), fator: decimal(factor) };
  });
  const distinct = indexBy(rows, (row) => [row.produto_id, row.fornecedor_id, row.unidade, row.gtin].join('/'));
  await sql`
    insert into embalagens_fornecedor as stored (produto_id, fornecedor_id, unidade, gtin, razao, fator, documento)
    select produto_id, given.fornecedor_id, unidade, gtin, razao, fator, documento
    from ${rowsOf('embalagens_fornecedor', [...distinct.values()])} given join produtos p using (produto_id)
    where (fator, razao, p.hospitalar) <> (1, 1, 1) or gtin ~ '^[1-8]' or exists (
      select from embalagens_fornecedor e
      where (e.produto_id, e.fornecedor_id) = (given.produto_id, given.fornecedor_id))
    on conflict (produto_id, fornecedor_id, unidade, gtin) do update
    set razao = excluded.razao, fator = excluded.fator, documento = excluded.documento
    where (stored.razao, stored.fator) <> (excluded.razao, excluded.fator)`.execute(tx);
}

/** Remembers each line's match, barcodes and pack factor. Of two lessons on one thing, the later stays. */
export async function learnLessons(tx: Database, lessons: readonly Lesson[]): Promise<void> {
  await learnCodes(tx, lessons);
  await learnBarcodes(tx, lessons);
  await learnPacks(tx, lessons);
}

/** Forgets what a launch taught. A barcode that has since become its product's main or hospital one stays. */
export async function forgetLessons(tx: Database, document: string): Promise<void> {
  await tx.deleteFrom('codigos_fornecedor').where('documento', '=', document).execute();
  await tx.deleteFrom('embalagens_fornecedor').where('documento', '=', document).execute();
  await sql`
    delete from codigos_barras b using produtos p
    where b.documento = ${document} and p.produto_id = b.produto_id
      and b.gtin not in (lpad(coalesce(p.cod_barras, ''), 14, '0'),
        lpad(coalesce(p.cod_barras_hospitalar, ''), 14, '0'))`.execute(tx);
  await tx
    .updateTable('codigos_barras')
    .set({ fator: '1', documento_fator: null })
    .where('documento_fator', '=', document)
    .execute();
}
