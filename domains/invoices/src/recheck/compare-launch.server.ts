import { pluck } from '@webgestor/contract';
import {
  arePlainlyDifferent,
  decimal,
  DEFAULT_TOTAL_OPTIONS,
  ENTRY_EFFECTS,
  type FiscalItem,
  type FiscalNote,
  formatMoney,
  formatQuantity,
  isPackUnit,
  isProductCode,
  type StockBatch,
  sum,
  taxedPerUnit,
  unitCeiling,
} from '@webgestor/core';
import type { Database } from '@webgestor/database';
import { amountBilled } from '@webgestor/payables/server';
import type { Stored, Work } from '@webgestor/server';
import { sql } from 'kysely';
import { type InvoiceFile, readInvoiceFile } from '../launch/invoice-file.server.ts';
import type { Instalment, MatchedProduct } from '../launch/launch.contract.ts';
import { matchProducts } from '../launch/match-products.server.ts';
import {
  codesOf,
  entryOf,
  factorFor,
  proposedInstalments,
  type ReviewLine,
  type ReviewTerms,
  startLine,
  usualCost,
  stockBatchesOf,
} from '../launch/review-lines.ts';

// A launch that was made before schema 022, read again by today's rules. What a person chose in it is kept.

export type OldLine = Stored<'itens_nota'>;

export interface Comparison extends ReviewTerms, InvoiceFile {
  stored: OldLine[];
  lines: ReviewLine[];
  /** Null when its bills are right, or are as a person edited them. */
  instalments: Instalment[] | null;
  differences: string[];
}

/** A code that is none used to bring every line under it to one product. */
function isMismatched(item: FiscalItem, product: MatchedProduct): boolean {
  const name = `${product.produto} ${product.apresentacao ?? ''}`;
  return !item.barcode && !item.unitBarcode && !isProductCode(item.code) && arePlainlyDifferent(item.description, name);
}

/**
 * The last cost may be this very launch's mistake, so the evidence is the `firstCost`: that of the product's first
 * launch, which no remembered factor misled.
 */
function factorNow(
  item: FiscalItem,
  product: MatchedProduct,
  { fator }: OldLine,
  firstCost: string | null,
): Pick<ReviewLine, 'factor' | 'factorSource'> {
  const usual = usualCost({ ...product, ultimo_custo: firstCost });
  if (!taxedPerUnit(item).eq(1)) return factorFor(item, product, usual);
  if (!isPackUnit(item.unit) || decimal(fator).eq(1)) return factorFor(item, product, firstCost);
  const now = factorFor(item, { ...product, fator }, firstCost);
  return decimal(now.factor).eq(fator) ? { factor: fator, factorSource: 'typed' } : now;
}

async function firstCosts(tx: Database, launchId: number): Promise<Map<number | null, string>> {
  const { rows } = await sql<{ produto_id: number; cab_nota_id: number; cost: string }>`
    select distinct on (produto_id) produto_id, cab_nota_id, round(valor / unidades, 6) as cost
    from itens_nota join notas n using (cab_nota_id)
    where produto_id in (select produto_id from itens_nota where cab_nota_id = ${launchId})
      and excluida_em is null and natureza = 'purchase' and unidades > 0 and valor > 0
    order by produto_id, (select min(cab_nota_id) from notas where chave = n.chave)`.execute(tx);
  return new Map(
    rows.filter(({ cab_nota_id }) => cab_nota_id !== launchId).map(({ produto_id, cost }) => [produto_id, cost]),
  );
}

function lineNow(
  note: FiscalNote,
  item: FiscalItem,
  old: OldLine,
  matched: MatchedProduct | null,
  firstCost: string | null,
): ReviewLine {
  const product = matched && !isMismatched(item, matched) ? matched : null;
  const line = startLine(note, item, product);
  const typedBatches = (old.lotes_nota as StockBatch[]).map((batch) => ({ madeOn: null, ...batch }));
  return {
    ...line,
    ...(product && factorNow(item, product, old, firstCost)),
    // "Other entry" was the only code for what had no counterpart.
    cfop: old.cfop.endsWith('949') ? line.cfop : old.cfop,
    cst: old.cst,
    batches: line.batches.length > 0 ? line.batches : typedBatches,
  };
}

const listed = (batches: readonly StockBatch[]): string =>
  batches.map(({ number, quantity }) => `${number} (${formatQuantity(quantity)})`).join(', ') || 'nenhum';

function lineDifferences(line: ReviewLine, old: OldLine, terms: ReviewTerms): string[] {
  const { nature, quantity, cost, ceiling } = entryOf(line, terms);
  const { goods, cost: costing, name: natureName } = ENTRY_EFFECTS[nature];
  const name = line.product?.produto ?? line.item.description;
  if (goods === 'returned') return [`${name}: a devolução passa a sair também da receita.`];
  if (costing === 'adds')
    return cost.gt(0) ? [`${name}: ${formatMoney(cost)} passam a somar ao custo da nota original.`] : [];
  if (goods !== 'in')
    return decimal(old.unidades).isZero() ? [] : [`${name}: deixa de entrar no estoque (${natureName}).`];

  const [before, now] = [listed(old.lotes_nota as StockBatch[]), listed(stockBatchesOf(line))];
  const oldCeiling = unitCeiling(line.item.pmc, old.fator);
  return [
    line.product === null && `${name}: passa a ser um produto à parte.`,
    !quantity.eq(old.unidades) && `${name}: de ${formatQuantity(old.unidades)} para ${formatQuantity(quantity)} un.`,
    !cost.eq(old.valor) && `${name}: custo de ${formatMoney(old.valor)} para ${formatMoney(cost)}.`,
    before !== now && `${name}: lotes de ${before} para ${now}.`,
    oldCeiling &&
      ceiling &&
      !ceiling.eq(oldCeiling) &&
      `${name}: PMC de ${formatMoney(oldCeiling)} para ${formatMoney(ceiling)}.`,
  ].filter((difference) => typeof difference === 'string');
}

export async function compareLaunch(work: Work, launch: Stored<'notas'>): Promise<Comparison> {
  const { tx, surroundings } = work;
  const { cab_nota_id, chave, filial_id, fornecedor_id, valor_compra } = launch;
  const { xml: bytes } = await tx
    .selectFrom('notas_recebidas')
    .select('xml')
    .where('chave', '=', chave)
    .executeTakeFirstOrThrow();
  const stored = await tx
    .selectFrom('itens_nota')
    .selectAll()
    .where('cab_nota_id', '=', cab_nota_id)
    .orderBy('linha')
    .execute();
  const { note, altered } = await readInvoiceFile(surroundings, bytes);
  const products = await matchProducts(
    work,
    { storeId: filial_id, supplierId: fornecedor_id },
    note.items.map((item, index) => ({ ...codesOf(item), produto_id: stored[index]!.produto_id })),
  );
  const costs = await firstCosts(tx, cab_nota_id);
  const lines = note.items.map((item, index) =>
    lineNow(note, item, stored[index]!, products[index]!, costs.get(stored[index]!.produto_id) ?? null),
  );

  // Whether the discount was split was not recorded, so the reading with fewer differences is taken.
  const [reading] = [DEFAULT_TOTAL_OPTIONS, { ...DEFAULT_TOTAL_OPTIONS, splitDiscount: false }]
    .map((options) => ({
      options,
      differences: lines.flatMap((line, index) => lineDifferences(line, stored[index]!, { note, options })),
    }))
    .sort((a, b) => a.differences.length - b.differences.length);

  const proposed = proposedInstalments(note, lines);
  const [billed, due] = [decimal(await amountBilled(tx, cab_nota_id)), sum(pluck(proposed, 'vDup'))];
  const stated = sum(pluck(note.instalments, 'amount'));
  const wasEdited = !billed.eq(decimal(valor_compra).gt(0) && stated.gt(0) ? stated : valor_compra);
  const instalments = wasEdited || billed.eq(due) ? null : proposed;
  const differences = [
    ...reading!.differences,
    ...(instalments ? [`Contas a pagar: de ${formatMoney(billed)} para ${formatMoney(due)}.`] : []),
  ];
  return { note, bytes, altered, stored, lines, instalments, options: reading!.options, differences };
}
