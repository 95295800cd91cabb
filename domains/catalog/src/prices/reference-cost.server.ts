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

type CostColumn = 'ultimo_custo' | 'custo_medio';
type Cost = RawBuilder<string | null>;

/** Stands for the store whose `StockLevel` the query has joined as `s`, which spares a look-up for each row. */
export const JOINED_STOCK = 'joined';

type Store = number | Sql | typeof JOINED_STOCK;

/** The store's own figure for the product `p`, or else that of the first store that has one. */
function nearest({ callbacks }: Work, store: Store, column: CostColumn): Cost {
  const figures = sql`
    select ${sql.id(column)}
    from ${callbacks.stockLevels} stock
    where stock.produto_id = p.produto_id and ${sql.id(column)} > 0`;
  const own =
    store === JOINED_STOCK
      ? sql`case when ${sql.id('s', column)} > 0 then ${sql.id('s', column)} end`
      : sql`(${figures} and stock.filial_id = ${store})`;
  return sql`coalesce(${own}, (${figures} order by stock.filial_id limit 1))`;
}

/** What the product `p` last cost. Null before any purchase in the network. */
export function lastPurchaseCost(work: Work, store: Store): Cost {
  return nearest(work, store, 'ultimo_custo');
}

/**
 * The cost that the prices of the product `p` are compared with, and that its orders are valued at: the last purchase,
 * else the typed purchase price, else the average of goods that came another way, such as opening stock.
 */
export function referenceCost(work: Work, store: Store): Cost {
  return sql`coalesce(${lastPurchaseCost(work, store)}, p.custo_informado, ${nearest(work, store, 'custo_medio')})`;
}

/** Gives rows that have a `produto_id` and a `filial_id` their `JOINED_STOCK`. */
export function joinStock({ callbacks }: Work): Sql {
  return sql`left join ${callbacks.stockLevels} s using (produto_id, filial_id)`;
}
