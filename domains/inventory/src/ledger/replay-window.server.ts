import { groupBy, indexBy, pluck } from '@webgestor/contract';
import { MOVEMENT_RANK, subtractBatches, type ValuationStart } from '@webgestor/core';
import { among, asJson, type Database, rowsOf } from '@webgestor/database';
import { sql } from 'kysely';
import {
  balanceOf,
  batchesIn,
  keyColumns,
  type MovementRow,
  type Shelf,
  shelfKey,
  type StockMovement,
} from './movement-rows.ts';

/** What a change to one shelf has to replay: the stored movements that it may affect, and what came before them. */
export interface ReplayWindow extends Shelf {
  stored: MovementRow[];
  start: ValuationStart;
}

/** A movement that was just reversed, whose batches the shelf's balance still counts. */
export type GoneRow = Shelf & Pick<MovementRow, 'variacao_lotes'>;

/** The row that a replay starts after also has the batches that its shelf holds now. */
type LoadedRow = MovementRow & { opening: boolean | null; held: object | null };

const ISSUE = MOVEMENT_RANK.sale;

/**
 * A replay starts after the last earlier movement that left no shortfall open, since goods that come in recost those.
 * When only issues are involved no cost can change, so the last earlier movement will do whatever its balance. That keeps
 * a store that has sales and no invoices from replaying its whole history at every sale.
 */
async function loadMovements(tx: Database, changes: StockMovement[][]): Promise<LoadedRow[]> {
  const shelves = changes.map((movements) => ({
    filial_id: movements[0]!.filial_id,
    produto_id: movements[0]!.produto_id,
    since: movements.reduce((earliest, { at }) => (at < earliest ? at : earliest), movements[0]!.at),
    only_issues: movements.every(({ kind }) => MOVEMENT_RANK[kind] === ISSUE),
  }));
  const ofShelf = sql`movimentos where filial_id = c.filial_id and produto_id = c.produto_id`;
  const { rows } = await sql<LoadedRow>`
    select m.*,
      case when opening then (
        select saldo_lotes from saldos s where (s.produto_id, s.filial_id) = (c.produto_id, c.filial_id)) end as held
    from json_to_recordset(${asJson(shelves)}) c
      (filial_id integer, produto_id integer, since timestamptz, only_issues boolean)
    left join lateral (
      select * from ${ofShelf} and instante < c.since
        and (saldo >= 0 or c.only_issues
        and (select 1 from ${ofShelf} and instante >= c.since and ordem <> ${ISSUE} limit 1) is null)
      order by instante desc, ordem desc, documento desc, linha desc limit 1
    ) a on true
    cross join lateral (
      select *, (instante, ordem, documento, linha) = (a.instante, a.ordem, a.documento, a.linha) as opening
      from ${ofShelf} and (instante, ordem, documento, linha)
        >= (coalesce(a.instante, '-infinity'), coalesce(a.ordem, 0::smallint), coalesce(a.documento, ''),
          coalesce(a.linha, 0))
      offset 0
    ) m`.execute(tx);
  return rows;
}

/** The sales that returns undo, wherever they lie before them. */
async function loadReturnedSales(tx: Database, returns: Partial<MovementRow>[]): Promise<MovementRow[]> {
  if (returns.length === 0) return [];
  const { rows } = await sql<MovementRow>`
    select m.* from ${rowsOf('movimentos', returns)} r
    join movimentos m
      on (m.filial_id, m.produto_id, m.documento, m.linha)
      = (r.filial_id, r.produto_id, r.origem_documento, r.origem_linha)
    where m.instante <= r.instante and m.ordem = ${ISSUE} and m.valor is not null and m.quantidade > 0`.execute(tx);
  return rows;
}

export async function fallbackCosts(
  tx: Database,
  productIds: readonly number[],
): Promise<(productId: number) => string | null> {
  const products = await tx
    .selectFrom('produtos')
    .select(['produto_id', 'custo_informado'])
    .where(among('produto_id', [...new Set(productIds)]))
    .where('custo_informado', 'is not', null)
    .execute();
  const byId = indexBy(products, ({ produto_id }) => produto_id);
  return (productId) => byId.get(productId)?.custo_informado ?? null;
}

/** One window for each shelf that these added or reversed movements touch. */
export async function loadWindows(
  tx: Database,
  changed: readonly StockMovement[],
  gone: readonly GoneRow[],
): Promise<ReplayWindow[]> {
  const changes = groupBy(changed, shelfKey);
  const rows = await loadMovements(tx, [...changes.values()]);
  const returns = [
    ...rows.filter((row) => row.origem_documento !== null),
    ...changed.flatMap(({ origin, ...movement }) =>
      origin ? [{ ...keyColumns(movement), origem_documento: origin.document, origem_linha: origin.line }] : [],
    ),
  ];
  const sales = groupBy(await loadReturnedSales(tx, returns), shelfKey);
  const fallbackCostOf = await fallbackCosts(tx, pluck(changed, 'produto_id'));
  const [loaded, reversed] = [groupBy(rows, shelfKey), groupBy(gone, shelfKey)];

  return [...changes].map(([key, movements]) => {
    const { filial_id, produto_id } = movements[0]!;
    const opening = loaded.get(key)?.find((row) => row.opening);
    const stored = loaded.get(key)?.filter((row) => !row.opening) ?? [];
    const movedSince = [...stored, ...(reversed.get(key) ?? [])].flatMap((row) => batchesIn(row.variacao_lotes));
    const balance = opening && balanceOf(opening, subtractBatches(batchesIn(opening.held), movedSince));
    const earlierSales = sales.get(key)?.map((sale) => ({
      document: sale.documento,
      line: sale.linha,
      quantity: sale.quantidade,
      cost: sale.valor!.replace('-', ''),
    }));
    return {
      filial_id,
      produto_id,
      stored,
      start: { opening: balance, fallbackCost: fallbackCostOf(produto_id), earlierSales },
    };
  });
}
