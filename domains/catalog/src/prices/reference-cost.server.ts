import type { Sql } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { type RawBuilder, sql } from 'kysely';

declare module '@webgestor/server' {
  interface Callbacks {
    /** A table with a `StockLevel` for each product that a store has ever moved. */
    stockLevels: RawBuilder<StockLevel>;
  }
}

export interface StockLevel {
  produto_id: number;
  filial_id: number;
  saldo: string;
  custo_medio: string | null;
  ultimo_custo: string | null;
}

type Store = number | Sql;

/** The store's own figure for the product `p`, or else that of the first other store that has one. */
function nearest({ callbacks }: Work, store: Store, column: 'ultimo_custo' | 'custo_medio'): RawBuilder<string | null> {
  return sql`(
    select ${sql.id(column)}
    from ${callbacks.stockLevels} stock
    where stock.produto_id = p.produto_id and ${sql.id(column)} > 0
    order by stock.filial_id <> ${store}, stock.filial_id
    limit 1)`;
}

/** What the product `p` last cost. Null before any purchase in the network. */
export function lastPurchaseCost(work: Work, store: Store): RawBuilder<string | null> {
  return nearest(work, store, 'ultimo_custo');
}

/**
 * The cost that the prices of the product `p` are compared with, and that its orders are valued at: the last purchase,
 * else the typed purchase price, else the average of goods that came another way, such as opening stock.
 */
export function referenceCost(work: Work, store: Store): RawBuilder<string | null> {
  return sql`coalesce(${lastPurchaseCost(work, store)}, p.custo_informado, ${nearest(work, store, 'custo_medio')})`;
}

/** The balance of the product `p` in a store. */
export function stockIn({ callbacks }: Work, store: Store): RawBuilder<string> {
  return sql`coalesce((
    select saldo
    from ${callbacks.stockLevels} stock
    where stock.produto_id = p.produto_id and stock.filial_id = ${store}), 0)`;
}
