import { splitDescription } from '@webgestor/catalog/contract';
import {
  addPercent,
  type Batch,
  decimal,
  type Entry,
  type FiscalItem,
  type FiscalNote,
  type LaunchLine,
  proposedBills,
  salePriceOnEntry,
  suggestedPackFactor,
  toEntry,
  toEntryCfop,
  type TotalOptions,
  unitCeiling,
} from '@webgestor/core';
import { pluck } from '@webgestor/platform/contract';
import type { Instalment, LineCodes, MatchedProduct, ProductDraft, Review } from './launch.contract.ts';

// A line under review, as both the screen and the server see it.

export interface ReviewLine {
  item: FiscalItem;
  product: MatchedProduct | null;
  factor: string;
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

export function codesOf({ barcode, unitBarcode, code }: FiscalItem): LineCodes {
  return { cod_barras: barcode, cod_barras_tributavel: unitBarcode, codigo: code };
}

function factorFor(item: FiscalItem, product: MatchedProduct | null): string {
  const suggested = !product || product.unidade_tributavel ? suggestedPackFactor(item) : null;
  return decimal(product?.fator ?? suggested ?? product?.hospitalar ?? '1').toString();
}

export function startLine(item: FiscalItem, product: MatchedProduct | null): ReviewLine {
  const batches = item.batches.length > 0 ? item.batches : item.batchesInText.filter(({ madeOn }) => madeOn !== null);
  return {
    item,
    product,
    factor: factorFor(item, product),
    cfop: toEntryCfop(item.cfop),
    cst: item.cst,
    typedPrice: null,
    batches,
  };
}

export function withProduct(line: ReviewLine, product: MatchedProduct | null): ReviewLine {
  const isSame = product?.produto_id === line.product?.produto_id;
  return isSame ? { ...line, product } : { ...line, product, factor: factorFor(line.item, product), typedPrice: null };
}

export function entryOf({ item, cfop, factor }: ReviewLine, { note, options }: ReviewTerms): Entry {
  return toEntry(note, item, { cfop, packFactor: factor }, options);
}

export function priceOf(line: ReviewLine, terms: ReviewTerms): string {
  const { product, item, factor, typedPrice } = line;
  if (typedPrice !== null || !product) return typedPrice ?? '0.00';
  return salePriceOnEntry(
    {
      priceType: product.tipo_preco,
      followsPmc: product.atualizar_preco,
      markup: product.margem_lucro,
      currentPrice: product.prod_prvenda,
    },
    { pmc: item.pmc, packFactor: factor, unitCost: entryOf(line, terms).unitCost },
  ).toFixed(2);
}

export function toLaunchLine(line: ReviewLine, terms: ReviewTerms): LaunchLine {
  const { item, product, cfop, batches } = line;
  return {
    line: item.line,
    name: product?.produto ?? item.description,
    product: product && { active: product.prod_ativo, controlled: product.psicotropico || product.antimicrobiano },
    cfop,
    quantity: item.quantity,
    salePrice: priceOf(line, terms),
    batches,
  };
}

/** The product that a line describes. It sells at its PMC, else at cost plus `markup`; with neither it has no price yet. */
export function draftProduct(
  line: ReviewLine,
  terms: ReviewTerms,
  markup: string | null,
): Omit<ProductDraft, 'categoria_id'> {
  const { item, factor } = line;
  const ceiling = unitCeiling(item.pmc, factor);
  const { unitCost } = entryOf(line, terms);
  const price = ceiling ?? (unitCost && markup ? addPercent(unitCost, markup) : null);
  const isPiece = !decimal(factor).eq(1);
  return {
    ...splitDescription(item.description),
    cod_barras: isPiece ? item.unitBarcode : (item.barcode ?? item.unitBarcode),
    tipo_preco: ceiling ? 'M' : 'L',
    margem_lucro: ceiling ? null : markup,
    prod_prvenda: price?.toFixed(2) ?? '0.00',
    prod_unidade: isPiece ? 'UN' : item.unit.toUpperCase().slice(0, 6),
    ncm: item.ncm?.slice(0, 8),
    cest: item.cest?.slice(0, 7),
    registro_ms: item.registration?.slice(0, 20),
    codigo: item.code,
    fator: factor,
  };
}

export function proposedInstalments(note: FiscalNote, lines: readonly ReviewLine[]): Instalment[] {
  const bills = proposedBills(note, pluck(lines, 'cfop'));
  return bills.map(({ number, dueDate, amount }) => ({ nDup: number, dVenc: dueDate, vDup: amount }));
}

/** The lines as a launch sends them. Each must have its product. */
export function toReviewedItems(lines: readonly ReviewLine[], terms: ReviewTerms): Review['itens'] {
  return lines.map((line) => ({
    nItem: line.item.line,
    produto_id: line.product!.produto_id,
    fator: line.factor,
    cfop: line.cfop,
    cst: line.cst,
    prod_prvenda: priceOf(line, terms),
    preco_visto: line.product!.prod_prvenda,
    lotes: line.batches.map(({ number, quantity, madeOn, expiresOn }) => ({
      nLote: number,
      qLote: quantity,
      dFab: madeOn,
      dVal: expiresOn,
    })),
  }));
}
