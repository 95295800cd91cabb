import { describeRule } from '@webgestor/catalog/contract';
import { loadPastOffers, type PastOffer } from '@webgestor/catalog/server';
import { groupBy } from '@webgestor/contract';
import { applicablePrice, decimal, overcharge, type Purchase, STORE_CREDIT, sum } from '@webgestor/core';
import { markupAgreements } from '@webgestor/customers/server';
import { insertRows } from '@webgestor/database';
import type { Stored, Work } from '@webgestor/server';
import { originOf, type PlacedSale } from '../recording/sale-rows.ts';
import { liveLines, type Sale } from '../recording/sale.ts';

type Terms = Omit<Purchase, 'quantity'>;

/**
 * An agreement's terms have no history, so its sales are held to the sale price. Null for one that prices by mark-up,
 * which may pass that.
 */
function termsOf({ moment, payments, till }: PlacedSale, byMarkup: ReadonlySet<number>): Terms | null {
  if (till?.convenio_id && byMarkup.has(till.convenio_id)) return null;
  return {
    at: { date: moment.dia, time: moment.horario },
    payment: payments.some(({ code }) => code === STORE_CREDIT) ? 'credit' : 'immediate',
    agreement: till?.convenio_id ? { allowsSale: true } : null,
  };
}

/** The lines of one product count together, since a till may put a pague/leve's discount on the last of them. */
function judge(
  lines: Sale['lines'],
  offer: PastOffer,
  terms: Terms | null,
): Omit<Stored<'cobrancas_acima'>, 'venda_id'>[] {
  const quantity = sum(lines.map((line) => line.quantity));
  if (quantity.lte(0)) return [];
  const isPriced = terms && !lines[0]!.kit_id && decimal(offer.prices.sale).gt(0);
  const due = isPriced ? applicablePrice(offer, { ...terms, quantity }) : null;
  const ceiling = offer.ceiling ? quantity.times(offer.ceiling) : null;
  const [overPrice, overCeiling] = [overcharge(lines, due?.total ?? null), overcharge(lines, ceiling)];
  if (overPrice.isZero() && overCeiling.isZero()) return [];
  return [
    {
      linha: lines[0]!.linha,
      quantidade: quantity.toFixed(),
      cobrado: sum(lines.map(({ net }) => net)).toFixed(2),
      devido: due?.total.toFixed(2) ?? null,
      regra: due && describeRule(due.rule === 'agreement' ? { rule: 'sale' } : due),
      teto: ceiling?.toFixed(2) ?? null,
      acima_preco: overPrice.toFixed(2),
      acima_pmc: overCeiling.toFixed(2),
    },
  ];
}

/** Keeps what new sales of the tills charged over the price that applied at their moment, or over the ceiling. */
export async function judgeSales(work: Work, recorded: readonly (PlacedSale & { venda_id: number })[]): Promise<void> {
  const sales = recorded.filter((sale) => !sale.cancelado && originOf(sale) !== 'nfe');
  const shelves = sales.flatMap(({ filial_id, lines }) => lines.map(({ produto_id }) => ({ produto_id, filial_id })));
  if (shelves.length === 0) return;
  const since = sales.map(({ moment }) => moment.instante).reduce((first, at) => (at < first ? at : first));
  const offerAt = await loadPastOffers(work, shelves, since);
  const byMarkup = sales.some(({ till }) => till?.convenio_id) ? await markupAgreements(work.tx) : new Set<number>();

  const rows = sales.flatMap((sale) => {
    const { venda_id, filial_id, moment } = sale;
    const terms = termsOf(sale, byMarkup);
    const products = groupBy(liveLines(sale), ({ produto_id, kit_id }) => `${produto_id}/${kit_id ?? ''}`);
    return [...products.values()]
      .flatMap((lines) =>
        judge(lines, offerAt({ produto_id: lines[0]!.produto_id, filial_id }, moment.instante), terms),
      )
      .map((row) => ({ venda_id, ...row }));
  });
  await insertRows(work.tx, 'cobrancas_acima', rows).execute();
}
