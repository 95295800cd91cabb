import { PRODUCT_NAME } from '@webgestor/catalog/server';
import { groupBy } from '@webgestor/contract';
import { decimal, type IsoDate, matchSurplus, roundMoney, sum } from '@webgestor/core';
import { alphabetical, type Sql } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { allStores } from '@webgestor/stores/server';
import { type RawBuilder, sql } from 'kysely';
import { PACE_DAYS, paceStart } from '../shelves/shelves.server.ts';
import { DAYS_TO_COVER, MAX_TRANSFER_LINES, type TransferSuggestion } from './transfers.contract.ts';

declare module '@webgestor/server' {
  interface Callbacks {
    /** A table of the lines by which the stores' standing NF-e transfer goods. */
    transferNotes: RawBuilder<TransferNoteLine>;
    /** A query for the `filial_id`, `produto_id` and units that the tills sold from an instant on. It takes `browse`. */
    unitsSoldSince(work: Work, start: Date): Promise<Sql>;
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

/** The twin of core's `shelfSurplus`, over the columns `saldo`, `prod_estminimo`, `units` sold and `coming`. */
export const SURPLUS = sql<string>`(
  select case
    when saldo > kept then floor(saldo - kept)
    else least(floor(greatest(saldo, 0) + coalesce(coming, 0) - wanted), 0) end
  from (select coalesce(units, 0) * ${sql.lit(DAYS_TO_COVER)} / ${sql.lit(PACE_DAYS)} as demand) pace,
  lateral (
    select greatest(prod_estminimo, ceil(demand)) as wanted,
      greatest(prod_estminimo, ceil(2 * demand), 1) as kept) targets)`;

/** Every shelf of an active product. */
async function positions(work: Work): Promise<Sql> {
  const sold = await work.callbacks.unitsSoldSince(work, paceStart(work.now));
  return sql`
    select produto_id, filial_id, saldo, custo_medio, surplus
    from saldos
    join produtos p using (produto_id)
    left join (${sold}) sold (filial_id, produto_id, units) using (filial_id, produto_id)
    left join (${inTransit(work)}) transit (filial_id, produto_id, coming) using (filial_id, produto_id),
    lateral ${SURPLUS} shelf (surplus)
    where prod_ativo`;
}

/** For each product that other stores could send to this one, the store that has the most to spare. */
export async function spareStock(
  work: Work,
  storeId: number,
): Promise<{ produto_id: number; origem_id: number; origem: string; quantidade: string }[]> {
  const { rows } = await sql<{ produto_id: number; origem_id: number; origem: string; quantidade: string }>`
    select distinct on (produto_id) produto_id, filial_id as origem_id, fantasia as origem, surplus as quantidade
    from (${await positions(work)}) shelves join filiais using (filial_id)
    where filial_id <> ${storeId} and surplus > 0 order by produto_id, surplus desc, filial_id`.execute(work.tx);
  return rows;
}

/** One suggested transfer for each pair of stores, the most valuable first. */
export async function suggestTransfers(work: Work): Promise<TransferSuggestion[]> {
  const { tx } = work;
  // Only the stores that a product's shortages will reach, from the largest excess down, are worth fetching.
  const { rows } = await sql<Position>`
    select produto_id, ${PRODUCT_NAME} as produto, filial_id, saldo, custo_medio, surplus from (
      select *, max(surplus) over product > 0 as spared, -sum(least(surplus, 0)) over product as lacking,
        sum(surplus) over (product order by surplus desc, filial_id) - surplus as given_before
      from (${await positions(work)}) shelves where surplus <> 0 window product as (partition by produto_id)) shelves
    join produtos p using (produto_id)
    where spared and (surplus < 0 or given_before < lacking)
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
