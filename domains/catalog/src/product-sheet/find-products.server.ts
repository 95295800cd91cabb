import { folded, groupBy, indexBy, mapInTurns, shareNoFirstWord } from '@webgestor/contract';
import { isValidGtin } from '@webgestor/core';
import type { Database } from '@webgestor/database';
import { uniqBy } from 'es-toolkit';
import { sql } from 'kysely';
import { barcodeKey } from '../products/barcode-key.ts';
import { fullName } from '../products/full-name.ts';
import { findBarcodes } from '../products/product-codes.server.ts';
import { splitDescription } from '../products/split-description.ts';

/** How a row of a sheet names a product. */
export interface ProductKeys {
  cod_barras?: string;
  codigo?: string;
  produto_id?: number;
  produto?: string;
  apresentacao?: string;
  fornecedor?: string;
  forn_cnpj?: string;
  num_lote?: string;
}

interface KeyedRow {
  line: number;
  values: ProductKeys;
  damaged?: string[];
}

export interface FoundProduct {
  produto_id: number;
  produto: string;
  apresentacao: string | null;
  cod_barras: string | null;
  fornecedor: string | null;
  forn_cnpj: string | null;
  /** Its codes in the old system. */
  codes: string[];
}

/** With neither a product nor an objection, the row is of a product that the catalogue lacks. */
export interface Finding {
  product?: FoundProduct;
  /** Why nobody can tell which product the row is. */
  objection?: string;
  isByName?: boolean;
  /** The selling units in what the row's barcode names, when it is a box's. */
  fator?: string;
  /** The product that has the row's code, which may be another. */
  codeHolder?: FoundProduct;
}

/** Some systems call the barcode just `Código`. */
export function barcodeOf({ cod_barras, codigo }: ProductKeys): string | undefined {
  return cod_barras ?? (codigo && isValidGtin(codigo) ? codigo : undefined);
}

/** Our own export has our id under `Código`. */
export function oldCodeOf({ codigo, produto_id }: ProductKeys): string | undefined {
  return codigo === String(produto_id) ? undefined : codigo;
}

/** A row's name and presentation as the catalogue would hold them. */
export function namingOf({ produto = '', apresentacao }: ProductKeys): {
  produto: string;
  apresentacao: string | null;
} {
  const split = splitDescription(produto);
  return { produto: split.produto, apresentacao: [split.apresentacao, apresentacao].filter(Boolean).join(' ') || null };
}

export const nameKey = (row: ProductKeys): string => folded(fullName(namingOf(row)));

/** A spreadsheet that saves a file again drops the zeros that lead a code, and may group its digits. */
function hasCode({ codes }: FoundProduct, code: string): boolean {
  const bare = (text: string): string => text.replace(/^0+|\.(?=\d{3}(\.|$))/g, '');
  return codes.some((own) => bare(own) === bare(code));
}

/** `Jatobá` may be `Jatobá Ltda`. */
function hasOtherMaker({ fornecedor, forn_cnpj }: FoundProduct, row: ProductKeys): boolean {
  if (row.forn_cnpj && forn_cnpj) return row.forn_cnpj !== forn_cnpj;
  if (!row.fornecedor || !fornecedor) return false;
  const [given, own] = [`${folded(row.fornecedor)} `, `${folded(fornecedor)} `];
  return !given.startsWith(own) && !own.startsWith(given);
}

/** A store has its own codes, and then those of its central and of the head office. */
async function catalogueAt(tx: Database, storeId: number): Promise<FoundProduct[]> {
  const { rows } = await sql<FoundProduct>`
    select produto_id, produto, apresentacao, cod_barras, fornecedor, forn_cnpj, coalesce(codes, '{}') as codes
    from produtos
    left join fornecedores using (fornecedor_id)
    left join (
      select produto_id, array_agg(codigo) as codes
      from (
        select distinct on (codigo) codigo, produto_id
        from codigos_loja c join herancas h on h.origem_id = c.filial_id
        where h.filial_id = ${storeId} order by codigo, nivel) nearest
      group by produto_id) own using (produto_id)
    order by produto_id`.execute(tx);
  return rows;
}

/** Past so many products of one name, the name finds none. */
const MOST_NAMESAKES = 500;

function byName(namesakes: readonly FoundProduct[], { values, damaged }: KeyedRow, taken: Set<unknown>): Finding {
  const [code, hasBarcode] = [oldCodeOf(values), barcodeOf(values) ?? damaged?.includes('cod_barras')];
  const hasOtherCode = (product: FoundProduct): boolean =>
    !!code && product.codes.length > 0 && !hasCode(product, code) && code !== String(product.produto_id);
  const fitting = namesakes
    .slice(0, MOST_NAMESAKES)
    .filter(
      (product) => !(hasBarcode && product.cod_barras) && !hasOtherCode(product) && !hasOtherMaker(product, values),
    );
  const free = fitting.length > 1 ? fitting.filter((product) => !taken.has(product)) : fitting;
  if (free.length === 1) return { product: free[0], isByName: true };
  if (fitting.length === 0) return {};
  return {
    objection: `Há ${fitting.length} produtos com este nome, e nada na linha diz qual é. Informe o código de barras.`,
  };
}

type FoundRow = KeyedRow & { finding: Finding };

/** When rows of one product disagree on something, those that the product does not bear out, each with a line that it contradicts. */
function dissenters(
  rows: readonly FoundRow[],
  saying: (row: ProductKeys) => string | undefined,
  isBorneOut: (row: ProductKeys) => boolean,
): [Finding, number][] {
  const telling = rows.filter(({ values, finding }) => finding.product && saying(values));
  const [first, second] = uniqBy(telling, ({ values }) => saying(values));
  if (!first || !second) return [];
  return telling
    .filter(({ values }) => !isBorneOut(values))
    .map(({ values, finding }) => [finding, (saying(values) === saying(first.values) ? second : first).line]);
}

/** Takes a product from the rows that reached it and are of another. One that only its name led there is of a new product. */
function separate(product: FoundProduct, rows: readonly FoundRow[]): void {
  function drop(found: [Finding, number][], objection?: (line: number) => string): void {
    for (const [finding, line] of found) {
      if (finding.isByName) finding.product = undefined;
      else if (objection) Object.assign(finding, { product: undefined, objection: objection(line) });
    }
  }
  const isItsCode = (row: ProductKeys): boolean => !oldCodeOf(row) || hasCode(product, row.codigo!);
  drop(
    dissenters(
      rows,
      (row) => barcodeKey(barcodeOf(row)) ?? 'none',
      (row) => !barcodeOf(row),
    ),
  );
  drop(dissenters(rows, (row) => oldCodeOf(row) ?? 'none', isItsCode));
  drop(
    dissenters(rows, oldCodeOf, isItsCode),
    (line) => `O código de barras se repete na linha ${line}, com outro código.`,
  );

  // A merged duplicate's row has its own code or barcode, and so may have its own name.
  const names = [folded(fullName(product)), folded(product.produto)];
  for (const [code, same] of groupBy(rows, ({ values }) => oldCodeOf(values) ?? barcodeKey(barcodeOf(values)))) {
    const repeats = (what: string) => (line: number) =>
      `O código ${same[0]!.values.codigo ?? same[0]!.values.cod_barras ?? code} se repete na linha ${line}, com outro ${what}.`;
    drop(
      dissenters(same, nameKey, (row) => names.includes(nameKey(row))),
      repeats('nome'),
    );
    // The batches of one product may come from several suppliers.
    const makerOf = (row: ProductKeys): string | undefined =>
      code && (row.cod_barras ?? row.num_lote) ? undefined : folded(row.fornecedor ?? '');
    drop(
      dissenters(same, makerOf, (row) => !!product.fornecedor && !hasOtherMaker(product, row)),
      repeats('fornecedor'),
    );
  }
}

/**
 * Finds each row's product: by barcode, then by code, then by name. A code does not win over another barcode or a
 * plainly different name, and a name does not win over another barcode, code or maker.
 */
export async function findProducts(tx: Database, storeId: number, rows: readonly KeyedRow[]): Promise<Finding[]> {
  const ownerOf = await findBarcodes(
    tx,
    rows.map(({ values }) => barcodeOf(values)),
  );
  const products = await catalogueAt(tx, storeId);
  const byId = indexBy(products, ({ produto_id }) => produto_id);
  const byCode = new Map(products.flatMap((product) => product.codes.map((code) => [code, product] as const)));
  const namesakes = groupBy(products, (product) => folded(fullName(product)));

  const byKeys = await mapInTurns(rows, ({ values }): Finding => {
    const [barcode, code] = [barcodeOf(values), oldCodeOf(values)];
    const codeHolder = byCode.get(code ?? '');
    const { produto_id = 0, fator = '1' } = ownerOf(barcode) ?? {};
    const scanned = byId.get(produto_id);
    const coded = codeHolder ?? byId.get(values.produto_id ?? 0);
    if (scanned || !coded || (barcode && coded.cod_barras))
      return { product: scanned, codeHolder, ...(fator !== '1' && { fator }) };
    return values.produto && shareNoFirstWord(values.produto, fullName(coded))
      ? { objection: `O código ${code ?? values.produto_id} é de outro produto: ${fullName(coded)}.` }
      : { product: coded, codeHolder };
  });
  const taken = new Set(byKeys.map(({ product }) => product));
  const found = await mapInTurns(rows, (row, index) => {
    const known = byKeys[index]!;
    const isOpen = !known.product && !known.objection && products.length > 0;
    const finding = isOpen ? { ...known, ...byName(namesakes.get(nameKey(row.values)) ?? [], row, taken) } : known;
    return { ...row, finding };
  });
  for (const [product, own] of groupBy(found, ({ finding }) => finding.product))
    if (product && own.length > 1) separate(product, own);
  return found.map(({ finding }) => finding);
}
