import { PRODUCT_NAME } from '@webgestor/catalog/server';
import { groupBy } from '@webgestor/contract';
import { decimal, type IsoDate, matchSurplus, roundMoney, sum } from '@webgestor/core';
import { alphabetical, type Database, fromColumns, reading, type Sql, toColumns } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { allStores } from '@webgestor/stores/server';
import { type RawBuilder, sql } from 'kysely';
import { PACE_DAYS, paceStart } from '../shelves/shelves.server.ts';
import { DAYS_TO_COVER, MAX_TRANSFER_LINES, type TransferSuggestion } from './transfers.contract.ts';

declare module '@webgestor/server' {
  interface Callbacks {
    /** A table of the lines by which the stores' standing NF-e transfer goods. */
    transferNotes: RawBuilder<TransferNoteLine>;
    /**
     * Lends DuckDB, with a query for the `units` that the tills sold from an instant on, by `filial_id` and `produto_id`.
     * It takes `browse`.
     */
    withUnitsSold(work: Work, start: Date, read: (columns: Database, sold: Sql) => Promise<Sql>): Promise<Sql>;
  }
}

export interface TransferNoteLine {
  filial_id: number;
  destinatario_cnpj: string | null;
  nota_fiscal: string;
  emissao: Date;
  dia: IsoDate;
  produto_id: number;
  quantidade: string;
  /** Its destination has launched it. */
  lancada: boolean;
}

/**
 * Goods on their way to a store, as `filial_id`, `produto_id` and `quantidade`: those of transfers, and those of the
 * stores' NF-e of the last 15 days that their destination has yet to launch.
 */
export function inTransit({ now, callbacks }: Work): RawBuilder<unknown> {
  return sql`
    select filial_id, produto_id, sum(quantidade) as quantidade from (
      select destino_id as filial_id, produto_id, quantidade
      from transferencias
      join itens_transferencia using (transferencia_id)
      where recebida_em is null and cancelada_em is null
      union all
      select f.filial_id, produto_id, quantidade
      from ${callbacks.transferNotes} n
      join filiais f on f.cnpj = n.destinatario_cnpj
      where n.emissao > ${now}::timestamptz - interval '15 days' and not lancada) goods
    group by 1, 2`;
}

interface Position {
  produto_id: number;
  produto: string;
  filial_id: number;
  saldo: string;
  custo_medio: string | null;
  /** Whole units to spare, or with a minus sign that are lacking. */
  surplus: string;
}

/** In DuckDB, the twin of core's `shelfSurplus`, over the columns `saldo`, `prod_estminimo`, `units` sold and `coming`. */
export function withSurplus(shelves: Sql): Sql {
  return sql`
    select *, case
      when saldo > kept then floor(saldo - kept)
      else least(floor(greatest(saldo, 0) + coalesce(coming, 0) - wanted), 0) end::bigint as surplus
    from (
      select *, greatest(prod_estminimo, ceil(demand)::bigint) as wanted,
        greatest(prod_estminimo, ceil(2 * demand)::bigint, 1) as kept
      from (select *, coalesce(units, 0) * ${sql.lit(DAYS_TO_COVER)} / ${sql.lit(PACE_DAYS)} as demand from (${shelves})))`;
}

const QUANTITY = 'decimal(18, 4)';
const SHELF = { produto_id: 'integer', filial_id: 'integer' };

/** A query for the `surplus` of the shelves that `choose` picks among all those of active products, in DuckDB. */
async function surpluses(work: Work, choose: (shelves: Sql) => Sql): Promise<Sql> {
  const [balances, products, transit] = await reading(work.tx, async (tx) => [
    await toColumns(tx, sql`table saldos`, { ...SHELF, saldo: QUANTITY }),
    await toColumns(tx, sql`select * from produtos where prod_ativo`, {
      produto_id: 'integer',
      prod_estminimo: QUANTITY,
    }),
    await toColumns(tx, inTransit(work), { ...SHELF, quantidade: QUANTITY }),
  ]);
  return work.callbacks.withUnitsSold(work, paceStart(work.now), (columns, sold) => {
    const shelves = sql`
      select produto_id, filial_id, saldo, prod_estminimo, units, quantidade as coming
      from (${balances})
      join (${products}) using (produto_id)
      left join (${sold}) using (filial_id, produto_id)
      left join (${transit}) using (filial_id, produto_id)`;
    return fromColumns(columns, choose(withSurplus(shelves)), { ...SHELF, surplus: 'numeric' });
  });
}

/** One suggested transfer for each pair of stores, the most valuable first. */
export async function suggestTransfers(work: Work): Promise<TransferSuggestion[]> {
  const { tx } = work;
  // Only the stores that a product's shortages will reach, from the largest excess down, are worth fetching.
  const involved = await surpluses(
    work,
    (shelves) => sql`
      with shelves as materialized (select produto_id, filial_id, surplus from (${shelves}) where surplus <> 0),
      products as (
        select produto_id, -sum(least(surplus, 0)) as lacking
        from shelves group by 1 having max(surplus) > 0 and min(surplus) < 0)
      select * from shelves join products using (produto_id)
      qualify surplus < 0
        or sum(surplus) over (partition by produto_id order by surplus desc, filial_id) - surplus < lacking`,
  );
  const { rows } = await sql<Position>`
    select produto_id, ${PRODUCT_NAME} as produto, filial_id, saldo, custo_medio, surplus
    from (${involved}) shelves
    join saldos using (produto_id, filial_id)
    join produtos p using (produto_id)
    order by ${alphabetical('p.produto')}, produto_id, filial_id`.execute(tx);
  const names = new Map((await allStores(tx)).map(({ filial_id, fantasia }) => [filial_id, fantasia]));
  const moves = [...groupBy(rows, ({ produto_id }) => produto_id).values()].flatMap(matchSurplus);

  const suggestions = [...groupBy(moves, ({ from, to }) => `${from.filial_id}/${to.filial_id}`).values()].map((all) => {
    const route = all.slice(0, MAX_TRANSFER_LINES);
    const [origem_id, destino_id] = [route[0]!.from.filial_id, route[0]!.to.filial_id];
    return {
      origem_id,
      origem: names.get(origem_id)!,
      destino_id,
      destino: names.get(destino_id)!,
      valor: sum(route.map(({ from, quantity }) => roundMoney(quantity.times(from.custo_medio ?? 0)))).toFixed(2),
      item: route.map(({ from, to, quantity }) => ({
        produto_id: from.produto_id,
        produto: from.produto,
        quantidade: quantity.toString(),
        saldo_origem: from.saldo,
        saldo_destino: to.saldo,
      })),
    };
  });
  return suggestions.sort((a, b) => decimal(b.valor ?? 0).comparedTo(a.valor ?? 0));
}
