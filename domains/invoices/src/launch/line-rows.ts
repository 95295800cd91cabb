import { decimal, linePayable, markup, roundQuantity, sum } from '@webgestor/core';
import { entryOf, lacksProduct, priceOf, type ReviewLine, type ReviewTerms } from './review-lines.ts';

/** A line as the grid shows it. With `batchesOnly`, it is the area that opens under that line. */
export interface LineRow {
  id: string;
  source: ReviewLine;
  expanded: boolean;
  batchesOnly: boolean;
  lacksProduct: boolean;
  line: number;
  name: string;
  barcode: string | null;
  cfop: string;
  cst: string;
  quantity: string;
  factor: string;
  /** The selling units that enter stock. */
  entering: string;
  unitPrice: string;
  discount: string;
  st: string;
  ipi: string;
  total: string;
  unitCost: string | null;
  lastCost: string | null;
  pmc: string | null;
  centralPrice: string | null;
  price: string | null;
  markup: string | null;
}

export function toLineRow(source: ReviewLine, terms: ReviewTerms): LineRow {
  const { item, product, cfop, cst, factor } = source;
  const { unitCost, ceiling, quantity: entering } = entryOf(source, terms);
  const price = product && priceOf(source, terms);
  return {
    id: String(item.line),
    source,
    expanded: false,
    batchesOnly: false,
    lacksProduct: lacksProduct(source, terms.note),
    line: item.line,
    name: product ? [product.produto, product.apresentacao].filter(Boolean).join(' ') : item.description,
    barcode: item.barcode ?? item.unitBarcode,
    cfop,
    cst,
    quantity: item.quantity,
    factor: roundQuantity(factor).toString(),
    entering: entering.toString(),
    unitPrice: item.unitPrice,
    discount: item.discount,
    st: sum([item.st, item.fcpSt]).toFixed(2),
    ipi: item.ipi,
    total: linePayable(item).toFixed(2),
    unitCost: unitCost?.toString() ?? null,
    lastCost: product?.ultimo_custo ?? null,
    pmc: ceiling?.toFixed(2) ?? product?.pmc ?? null,
    centralPrice: product?.preco_matriz ?? null,
    price,
    markup: (price && markup(price, unitCost)?.toFixed(2)) ?? null,
  };
}

/** How a price stands against the central's. */
export function priceStanding({ price, centralPrice }: LineRow): 'zero' | 'above' | 'below' | null {
  if (price === null || centralPrice === null) return null;
  if (decimal(price).isZero()) return 'zero';
  if (decimal(price).eq(centralPrice)) return null;
  return decimal(price).gt(centralPrice) ? 'above' : 'below';
}
