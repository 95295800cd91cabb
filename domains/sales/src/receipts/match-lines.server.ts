import { splitDescription } from '@webgestor/catalog/contract';
import {
  changePrices,
  createProducts,
  findBarcodes,
  learnBarcodes,
  lockCatalog,
  rememberStoreCodes,
  type Scanned,
} from '@webgestor/catalog/server';
import { indexBy, pluck } from '@webgestor/contract';
import {
  decimal,
  packFactorOf,
  productCodeOf,
  roundMoney,
  sellingBarcode,
  sellingUnits,
  toGtin14,
} from '@webgestor/core';
import { among, type Database } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { headOffice } from '@webgestor/stores/server';
import { uniqBy } from 'es-toolkit';
import { sql } from 'kysely';
import { inSellingUnits, type StoreDocument } from './selling-units.server.ts';
import type { ReceiptLine } from './to-receipt.server.ts';

/** How a store's line names its product. */
type Naming = Pick<ReceiptLine, 'barcode' | 'code' | 'description' | 'packed'>;

/** A line as one store wrote it. With no code of its own, it goes by its description. */
interface StoreLine<Line extends Naming = ReceiptLine> {
  filial_id: number;
  codigo: string;
  line: Line;
}

type Matcher = (line: StoreLine<Naming>) => Scanned | undefined;

type Document = StoreDocument<ReceiptLine>;

type Matched<Given extends Document> = Omit<Given, 'lines'> & {
  lines: (Given['lines'][number] & { produto_id: number })[];
};

const codeKey = ({ filial_id, codigo }: Pick<StoreLine, 'filial_id' | 'codigo'>): string => `${filial_id}/${codigo}`;

function storeLine<Line extends Naming>(filial_id: number, line: Line): StoreLine<Line> {
  return { filial_id, codigo: productCodeOf(line), line };
}

/** An id or a store's code names the selling unit. */
const inUnits = (produto_id: number | undefined): Scanned | undefined =>
  produto_id ? { produto_id, fator: '1' } : undefined;

/** A line matches by its barcodes, then by its code in that store. */
async function loadMatcher(tx: Database, lines: readonly StoreLine<Naming>[]): Promise<Matcher> {
  const scanned = await findBarcodes(
    tx,
    lines.flatMap(({ line }) => [line.barcode, line.packed?.unitBarcode]),
  );
  const codes = await tx
    .selectFrom('codigos_loja')
    .selectAll()
    .where(among('filial_id', [...new Set(pluck(lines, 'filial_id'))]))
    .where(among('codigo', pluck(lines, 'codigo')))
    .execute();
  const remembered = indexBy(codes, codeKey);
  return (sold) =>
    scanned(sold.line.barcode) ??
    scanned(sold.line.packed?.unitBarcode) ??
    inUnits(remembered.get(codeKey(sold))?.produto_id);
}

/** Gives a function from any of a store's lines to what it names, if anything. An id goes first, when it exists. */
export async function productFinder(
  tx: Database,
  storeId: number,
  lines: readonly (Naming & { produto_id?: number | null })[],
): Promise<(line: (typeof lines)[number]) => Scanned | undefined> {
  const given = [...new Set(lines.flatMap(({ produto_id }) => produto_id ?? []))];
  // A till that has yet to hear of a merge still names the duplicate.
  const { rows } = await sql<{ named: number; produto_id: number }>`
    select produto_id as named, produto_id from produtos where ${among('produto_id', given)}
    union all select antigo_id, produto_id from fusoes_produtos where ${among('antigo_id', given)}`.execute(tx);
  const ids = new Map<unknown, number>(rows.map(({ named, produto_id }) => [named, produto_id]));
  const others = lines.filter(({ produto_id }) => !ids.has(produto_id));
  const match = await loadMatcher(
    tx,
    others.map((line) => storeLine(storeId, line)),
  );
  return (line) => inUnits(ids.get(line.produto_id)) ?? match(storeLine(storeId, line));
}

function unitPrice({ gross, quantity }: ReceiptLine): string {
  return decimal(quantity).isZero() ? '0.00' : roundMoney(decimal(gross).dividedBy(quantity)).toFixed(2);
}

/** The product that an unknown line describes is the piece, as it would be from a supplier's invoice. */
function draftOf(sold: StoreLine) {
  const { packed, barcode, quantity } = sold.line;
  const { factor, sure } = packed ? packFactorOf(packed) : { factor: decimal('1'), sure: true };
  return {
    ...sold,
    factor: sure ? factor.toString() : null,
    cod_barras: packed ? sellingBarcode(packed, factor) : barcode,
    prod_unidade: factor.eq(1) ? sold.line.unit.toUpperCase().slice(0, 6) : 'UN',
    prod_prvenda: unitPrice({ ...sold.line, quantity: sellingUnits(quantity, factor).toString() }),
  };
}

async function registerForReview(work: Work, missing: readonly StoreLine[]): Promise<void> {
  const drafts = missing.map(draftOf);
  const identity = (draft: (typeof drafts)[number]): string => toGtin14(draft.cod_barras ?? '') ?? codeKey(draft);
  const distinct = uniqBy(drafts, identity);
  const products = distinct.map(({ line, cod_barras, prod_unidade, prod_prvenda }) => ({
    ...splitDescription(line.description),
    cod_barras,
    prod_unidade,
    ncm: line.ncm?.slice(0, 8),
    prod_prvenda,
    revisar: true,
  }));
  const ids = await createProducts(work, products, 'Cadastro pelo cupom fiscal');
  const idOf = new Map(distinct.map((draft, index) => [identity(draft), ids[index]!]));
  const registered = drafts.map((draft) => ({ ...draft, produto_id: idOf.get(identity(draft))! }));
  await rememberStoreCodes(
    work.tx,
    registered.map(({ filial_id, codigo, produto_id }) => ({ filial_id, codigo, produto_id })),
  );
  await learnBarcodes(
    work.tx,
    registered.flatMap(({ line: { packed }, produto_id, factor }) =>
      packed ? { line: packed, produto_id, factor, documento: null } : [],
    ),
  );
}

/** A product that an invoice registered with no price takes the one that it sold for. */
async function priceUnpriced(work: Work, sold: readonly (ReceiptLine & { produto_id: number })[]): Promise<void> {
  if (sold.length === 0) return;
  const { filial_id } = await headOffice(work.tx);
  const lastSale = indexBy(sold, ({ produto_id }) => produto_id);
  const unpriced = await work.tx
    .selectFrom('produtos as p')
    .leftJoin('precos as own', (join) =>
      join.onRef('own.produto_id', '=', 'p.produto_id').on('own.filial_id', '=', filial_id),
    )
    .select('p.produto_id')
    .where(among('p.produto_id', [...lastSale.keys()]))
    .where('own.prod_prvenda', 'is', null)
    .execute();
  if (unpriced.length === 0) return;
  const changes = unpriced.map(({ produto_id }) => ({
    produto_id,
    filial_id,
    price: unitPrice(lastSale.get(produto_id)!),
  }));
  await changePrices(work, { reason: 'Preço do cupom fiscal' }, changes);
}

async function matchOrRegister(work: Work, distinct: readonly StoreLine[]): Promise<Matcher> {
  const { tx } = work;
  let match = await loadMatcher(tx, distinct);

  // Lines with a barcode go first, since their codes may be all that the others have.
  for (const group of [distinct.filter(({ line }) => line.barcode), distinct.filter(({ line }) => !line.barcode)]) {
    if (group.some((sold) => !match(sold))) {
      await lockCatalog(tx);
      match = await loadMatcher(tx, distinct);
      await registerForReview(
        work,
        group.filter((sold) => !match(sold)),
      );
      match = await loadMatcher(tx, distinct);
    }
    await rememberStoreCodes(
      tx,
      group.map((sold) => ({ filial_id: sold.filial_id, codigo: sold.codigo, produto_id: match(sold)!.produto_id })),
    );
  }

  return match;
}

/**
 * Gives every line its product and its quantity in selling units. It registers for review the products that are
 * unknown, and remembers the store's codes.
 */
export async function matchLines<Given extends Document>(
  work: Work,
  documents: readonly Given[],
): Promise<Matched<Given>[]> {
  const unmatched = documents.flatMap(({ filial_id, lines }) =>
    lines.filter(({ produto_id }) => !produto_id).map((line) => storeLine(filial_id, line)),
  );
  const distinct = uniqBy(
    unmatched,
    (sold) => `${codeKey(sold)}/${sold.line.barcode}/${sold.line.packed?.unitBarcode}`,
  );
  const match = distinct.length > 0 ? await matchOrRegister(work, distinct) : undefined;
  const matched: Matched<Given>[] = await inSellingUnits(
    work,
    documents.map((document) => ({
      ...document,
      lines: document.lines.map((line) => ({
        ...line,
        produto_id: line.produto_id ?? match!(storeLine(document.filial_id, line))!.produto_id,
      })),
    })),
  );
  const sold = matched.flatMap(({ lines, atCost }, index) =>
    atCost ? [] : lines.filter((_line, position) => !documents[index]!.lines[position]!.produto_id),
  );
  await priceUnpriced(work, sold);
  return matched;
}
