import { fullName } from '@webgestor/catalog/contract';
import { groupBy, pluck } from '@webgestor/contract';
import { chooseQuotation, decimal, type QuotationChoice, quotedPurchase, sum, supplierTotals } from '@webgestor/core';
import type { DraftItem } from '../assistant/assistant.contract.ts';
import type { Bidder, ComparedItem, Comparison, Offer } from './quotations.contract.ts';

export interface QuotedRow extends Omit<Offer, 'pedir' | 'tipoPedir'> {
  produto_id: number;
}

export interface Replies {
  /** The drafts' rows, store by store. */
  items: readonly DraftItem[];
  offers: readonly QuotedRow[];
  /** The bidder that the buyer chose for a product. */
  chosen: ReadonlyMap<number, number | null>;
  bidders: readonly Omit<Bidder, 'total' | 'abaixo_minimo'>[];
}

export interface Award {
  /** Its quantity is rounded up to the winner's pack. */
  item: DraftItem;
  choice: QuotationChoice;
}

const unitsOf = (items: readonly DraftItem[]): number =>
  items.reduce((units, { pedido_qtpedido }) => units + pedido_qtpedido, 0);

/** One supplier wins a product for all stores, so its minimum quantity is held against the store that orders least. */
function compareProduct(
  stores: readonly DraftItem[],
  offers: readonly QuotedRow[],
  chosen: number | null | undefined,
): { compared: ComparedItem; awards: Award[] } {
  const winner = chooseQuotation({
    quantity: String(Math.min(...stores.map(({ pedido_qtpedido }) => pedido_qtpedido))),
    chosenSupplier: chosen?.toString(),
    quotations: offers.map((offer) => ({
      supplier: String(offer.codigo),
      netPrice: offer.valor,
      inStock: offer.em_estoque,
      minimumQuantity: String(offer.qtd_minima),
      termDays: offer.prazo,
      pack: offer.embalagem,
    })),
  });
  const awards = winner
    ? stores.map((item) => {
        const { units, total } = quotedPurchase(winner.quotation, String(item.pedido_qtpedido));
        return { item: { ...item, pedido_qtpedido: units.toNumber() }, choice: { ...winner, total } };
      })
    : [];
  const ordered = unitsOf(winner ? pluck(awards, 'item') : stores);
  const savings = awards.flatMap(({ item, choice }) =>
    item.valor_ult_compra ? decimal(item.valor_ult_compra).times(item.pedido_qtpedido).minus(choice.total) : [],
  );
  const product = stores.find(({ valor_ult_compra }) => valor_ult_compra) ?? stores[0]!;
  const compared = {
    produto_id: product.produto_id,
    CodBarra: product.cod_barras,
    Descricao: fullName(product),
    Quantidade: ordered,
    excedente: ordered - unitsOf(stores),
    valor_ult_compra: product.valor_ult_compra,
    total: winner && sum(awards.map(({ choice }) => choice.total)).toFixed(2),
    economia: savings.length > 0 ? sum(savings).toFixed(2) : null,
    Condicoes: offers.map((offer): Offer => {
      const pedir = String(offer.codigo) === winner?.quotation.supplier;
      return { ...offer, pedir, tipoPedir: pedir ? (winner.manual ? 'M' : 'A') : null };
    }),
  };
  return { compared, awards };
}

export function compareReplies({ items, offers, chosen, bidders }: Replies): {
  comparison: Comparison;
  awards: Award[];
} {
  const offersOf = groupBy(offers, ({ produto_id }) => produto_id);
  const products = [...groupBy(items, ({ produto_id }) => produto_id)].map(([id, stores]) =>
    compareProduct(stores, offersOf.get(id) ?? [], chosen.get(id)),
  );
  const awards = products.flatMap((product) => product.awards);
  const minimums = new Map(bidders.map(({ codigo, pedido_minimo }) => [String(codigo), pedido_minimo]));
  const orders = [...groupBy(awards, ({ item }) => item.filial_id).values()].flatMap((ofStore) =>
    supplierTotals(pluck(ofStore, 'choice'), minimums),
  );
  const itens = pluck(products, 'compared');
  const dists = bidders.map((bidder) => {
    const won = orders.filter(({ supplier }) => supplier === String(bidder.codigo));
    return {
      ...bidder,
      total: sum(pluck(won, 'total')).toFixed(2),
      abaixo_minimo: won.some(({ belowMinimum }) => belowMinimum),
    };
  });
  const totalOf = (figure: 'total' | 'economia'): string => sum(itens.flatMap((item) => item[figure] ?? [])).toFixed(2);
  return { awards, comparison: { dists, itens, total: totalOf('total'), economia: totalOf('economia') } };
}
