import { groupBy } from '@webgestor/contract';
import { addDays, addMonths, addPercent, allocate, decimal, type IsoDate } from '@webgestor/core';
import type { Database } from '@webgestor/database';
import { chunk } from 'es-toolkit';
import { sql } from 'kysely';
import type { SampleProduct } from './catalogue.ts';
import { type Chain, type ChainStore, dayNumber, stampOf } from './chain.ts';
import { SUPPLIERS } from './companies.ts';
import type { TillRecord } from './daily-sales.ts';
import { type Company, type MadeItem, type MadeNote, totalOf } from './fiscal-xml.ts';
import { Random } from './random.ts';
import { invoicedTaxes } from './tax-codes.ts';

const MAX_ITEMS = 990;

/** How a document names a product. */
export function labelOf({
  index,
  name,
  size,
  barcode,
  range,
}: SampleProduct): Omit<MadeItem, 'quantity' | 'unitPrice'> {
  return { code: String(100_000 + index), description: `${name} ${size}`.toUpperCase(), barcode, ncm: range.ncm };
}

export function invoiceItem(product: SampleProduct, units: number, day: IsoDate, random: Random): MadeItem {
  const { index, cost, price, range } = product;
  const quantity = String(units);
  const madeOn = addDays(day, -random.between(30, 240));
  const batch = {
    number: `L${madeOn.slice(2, 7).replace('-', '')}${random.between(100, 999)}`,
    quantity,
    madeOn,
    // A few products have a short life, which gives the expiry screen something to show.
    expiresOn: addMonths(madeOn, index % 12 === 3 ? 12 : 24),
  };
  return {
    ...labelOf(product),
    cfop: SUPPLIERS[range.supplier].uf === 'SP' ? '5405' : '6102',
    ...invoicedTaxes(product),
    quantity,
    unitPrice: addPercent(cost, String(random.between(-4, 4))).toFixed(2),
    ...(range.monitored && { pmc: price.toFixed(2), batches: [batch] }),
  };
}

export function invoiceOf(
  issuer: Company,
  recipient: Company,
  number: number,
  issuedAt: string,
  items: MadeItem[],
): MadeNote {
  const total = totalOf(items);
  const parts = allocate(total, decimal(total).gt(1000) ? ['1', '1', '1'] : ['1']);
  const instalments = parts.map((part, index) => ({
    dueDate: addDays(issuedAt.slice(0, 10), 28 + 14 * index),
    amount: part.toFixed(2),
  }));
  return { model: '55', number, issuedAt, issuer, recipient, items, instalments };
}

/** The invoices that arrive at a store on `day`: enough for the sales that follow, and some to spare. */
export async function replenish(
  tx: Database,
  { products }: Chain,
  store: ChainStore,
  day: IsoDate,
  coming: readonly TillRecord[],
): Promise<MadeNote[]> {
  // Later months may be in the ledger already, so the balances are those of that morning.
  const { rows: balances } = await sql<{ produto_id: number; saldo: string }>`
    select produto_id, m.saldo
    from saldos s,
    lateral (
      select saldo from movimentos
      where (filial_id, produto_id) = (s.filial_id, s.produto_id) and instante < ${stampOf(day, 0)}::text::timestamptz
      order by instante desc, ordem desc, documento desc, linha desc limit 1) m
    where filial_id = ${store.filial_id}`.execute(tx);
  const held = new Map(balances.map(({ produto_id, saldo }) => [produto_id, Number(saldo)]));
  const sold = groupBy(
    coming.filter(({ filial_id }) => filial_id === store.filial_id).flatMap(({ sold = [] }) => sold),
    ({ produto_id }) => produto_id,
  );
  const random = new Random(`purchases ${store.index} ${day}`);

  const wanted = products.flatMap((product) => {
    const demand = (sold.get(product.produto_id) ?? []).reduce((total, { quantity }) => total + quantity, 0);
    const shortage = demand - (held.get(product.produto_id) ?? 0);
    return shortage > 0 ? [{ product, units: shortage + random.between(1, 2) + Math.round(demand / 2) }] : [];
  });
  const deliveries = Object.entries(SUPPLIERS).map(([role, supplier]) => ({
    supplier,
    lines: wanted.filter(({ product }) => product.range.supplier === role),
  }));
  return deliveries.flatMap(({ supplier, lines }) =>
    chunk(lines, MAX_ITEMS).map((some, part) => {
      const items = some.map(({ product, units }) => invoiceItem(product, units, day, random));
      return invoiceOf(supplier, store, dayNumber(day) * 1000 + store.index * 40 + part, stampOf(day, 0), items);
    }),
  );
}
