import { splitDescription } from '@webgestor/catalog/contract';
import { pluck } from '@webgestor/contract';
import {
  addPercent,
  type Batch,
  batchesInUnits,
  decimal,
  type Entry,
  entryNature,
  type FiscalItem,
  type FiscalNote,
  isAboutGoods,
  isEntryCfop,
  type IsoDate,
  type LaunchLine,
  type LaunchPlan,
  packFactorOf,
  proposedBills,
  roundQuantity,
  salePriceOnEntry,
  sellingBarcode,
  type StockBatch,
  toEntry,
  toEntryCfop,
  toInstant,
  type TotalOptions,
  withoutBatch,
} from '@webgestor/core';
import type { Instalment, LineCodes, MatchedProduct, ProductDraft, Review } from './launch.contract.ts';

// A line under review, as both the screen and the server see it.

export interface ReviewLine {
  item: FiscalItem;
  product: MatchedProduct | null;
  factor: string;
  /** Read from the line and the catalogue, only guessed from them, or typed by a person. */
  factorSource: 'read' | 'guessed' | 'typed';
  cfop: string;
  cst: string;
  /** Null while the price is the calculated one. */
  typedPrice: string | null;
  batches: Batch[];
}

/** What a line's figures depend on, besides itself. */
export interface ReviewTerms {
  note: FiscalNote;
  options: TotalOptions;
}

export function codesOf({ barcode, unitBarcode, code, description, unit }: FiscalItem): LineCodes {
  return {
    cod_barras: barcode,
    cod_barras_tributavel: unitBarcode,
    codigo: code,
    descricao: description,
    unidade: unit,
  };
}

/** Before any purchase, a cost is guessed from the price. It only has to tell one piece from a box of them. */
const USUAL_COST_SHARE = '0.65';

export function usualCost({
  ultimo_custo,
  prod_prvenda,
}: Pick<MatchedProduct, 'ultimo_custo' | 'prod_prvenda'>): string {
  return ultimo_custo ?? decimal(prod_prvenda).times(USUAL_COST_SHARE).toString();
}

export function factorFor(
  item: FiscalItem,
  product: MatchedProduct | null,
  usualValue = product && usualCost(product),
): Pick<ReviewLine, 'factor' | 'factorSource'> {
  const { factor, sure } = packFactorOf(item, { ...product?.embalagens, unit: product?.fator, usualValue });
  return { factor: factor.toString(), factorSource: sure ? 'read' : 'guessed' };
}

/** For a code with no counterpart, when no one is there to choose or the choice changes nothing. */
export function otherEntryCfop(cfop: string): string {
  return isEntryCfop(cfop) ? cfop : `${cfop.startsWith('5') ? 1 : 2}949`;
}

export function startLine(note: FiscalNote, item: FiscalItem, product: MatchedProduct | null): ReviewLine {
  const cfop = toEntryCfop(item.cfop);
  return {
    item,
    product,
    ...factorFor(item, product),
    cfop: isAboutGoods(entryNature(note, item.cfop)) ? cfop : otherEntryCfop(cfop),
    cst: item.cst,
    typedPrice: null,
    batches: item.batches.length > 0 ? item.batches : item.batchesInText,
  };
}

export function withProduct(line: ReviewLine, product: MatchedProduct | null): ReviewLine {
  if (product?.produto_id === line.product?.produto_id) return { ...line, product };
  const isTypedForIt = line.product === null && line.factorSource === 'typed';
  return { ...line, product, ...(!isTypedForIt && factorFor(line.item, product)), typedPrice: null };
}

export function hasProduct<Line extends ReviewLine>(line: Line): line is Line & { product: MatchedProduct } {
  return line.product !== null;
}

export function lacksProduct({ item, cfop, product }: ReviewLine, note: FiscalNote): boolean {
  return product === null && isAboutGoods(entryNature(note, item.cfop, cfop));
}

export function entryOf({ item, cfop, factor, product }: ReviewLine, { note, options }: ReviewTerms): Entry {
  const usualCeiling = product?.pmc ?? product?.prod_prvenda;
  return toEntry(note, item, { cfop, packFactor: factor, usualCeiling }, options);
}

export function stockBatchesOf({ item, batches, factor }: ReviewLine): StockBatch[] {
  const named = batches.filter(({ number }) => number.trim() !== '');
  return batchesInUnits(item, named, factor).batches.map(({ number, expiresOn, quantity }) => ({
    number: number.trim().toUpperCase(),
    expiresOn,
    quantity,
  }));
}

export function priceOf(line: ReviewLine, terms: ReviewTerms): string {
  const { product, typedPrice } = line;
  if (typedPrice !== null || !product) return typedPrice ?? '0.00';
  const { ceiling, unitCost } = entryOf(line, terms);
  const isOutdated =
    ceiling && product.pmc && product.pmc_em && product.pmc_em > toInstant(terms.note.issuedAt, 'America/Sao_Paulo');
  return salePriceOnEntry(
    {
      priceType: product.tipo_preco,
      followsPmc: product.atualizar_preco,
      markup: product.margem_lucro,
      currentPrice: product.prod_prvenda,
    },
    { unitCost, ceiling: isOutdated ? product.pmc : ceiling },
  ).toFixed(2);
}

export function toLaunchLine(line: ReviewLine, terms: ReviewTerms): LaunchLine {
  const { item, product, cfop, factor, batches } = line;
  return {
    item,
    name: product?.produto ?? item.description,
    product: product && {
      id: product.produto_id,
      active: product.prod_ativo,
      controlled: product.psicotropico || product.antimicrobiano,
      price: product.prod_prvenda,
      lastCost: product.ultimo_custo,
      ceiling: product.pmc,
    },
    cfop,
    factor,
    factorGuessed: line.factorSource === 'guessed',
    entry: entryOf(line, terms),
    salePrice: priceOf(line, terms),
    batches,
  };
}

export function planOf(
  lines: readonly ReviewLine[],
  terms: ReviewTerms,
  instalments: readonly Instalment[],
  receivedOn: IsoDate,
): LaunchPlan {
  return {
    lines: lines.map((line) => toLaunchLine(line, terms)),
    bills: instalments.map(({ vDup, dVenc }) => ({ amount: vDup, dueDate: dVenc })),
    options: terms.options,
    receivedOn,
  };
}

/** The product that a line describes. It sells at its PMC, else at cost plus `markup`; with neither it has no price yet. */
export function draftProduct(
  line: ReviewLine,
  terms: ReviewTerms,
  markup: string | null,
): Omit<ProductDraft, 'categoria_id'> {
  const { item, factor } = line;
  const { unitCost, ceiling } = entryOf(line, terms);
  const price = ceiling ?? (unitCost && markup ? addPercent(unitCost, markup) : null);
  const isPiece = !decimal(factor).eq(1);
  return {
    ...splitDescription(withoutBatch(item.description)),
    cod_barras: sellingBarcode(item, factor),
    tipo_preco: ceiling ? 'M' : 'L',
    margem_lucro: ceiling ? null : markup,
    prod_prvenda: price?.toFixed(2) ?? '0.00',
    prod_unidade: isPiece ? 'UN' : item.unit.toUpperCase().slice(0, 6),
    ncm: item.ncm?.slice(0, 8),
    cest: item.cest?.slice(0, 7),
    registro_ms: item.registration?.slice(0, 20),
    codigo: item.code,
    fator: roundQuantity(factor).toString(),
    embalagem: { ...item, confirmada: line.factorSource === 'typed' },
  };
}

export function proposedInstalments(note: FiscalNote, lines: readonly ReviewLine[]): Instalment[] {
  const bills = proposedBills(note, pluck(lines, 'cfop'));
  return bills.map(({ number, dueDate, amount }) => ({ nDup: number, dVenc: dueDate, vDup: amount }));
}

/** The lines as a launch sends them. */
export function toReviewedItems(lines: readonly ReviewLine[], terms: ReviewTerms): Review['itens'] {
  return lines.map((line) => ({
    nItem: line.item.line,
    produto_id: line.product?.produto_id,
    fator: roundQuantity(line.factor).toString(),
    fator_informado: line.factorSource === 'typed',
    cfop: line.cfop,
    cst: line.cst,
    prod_prvenda: priceOf(line, terms),
    preco_visto: line.product?.prod_prvenda,
    lotes: line.batches.map(({ number, quantity, madeOn, expiresOn }) => ({
      nLote: number,
      qLote: quantity,
      dFab: madeOn,
      dVal: expiresOn,
    })),
  }));
}
