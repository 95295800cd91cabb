import { groupBy, pluck, type Schema } from '@webgestor/contract';
import { compareMovements, EMPTY_BALANCE, issueCosts, type ValuedMovement, valueMovements } from '@webgestor/core';
import { excluded, insertRows, rowsOf, updateRows } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { lockStores } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { followTransfers, isTransfer } from './follow-transfers.server.ts';
import {
  balanceColumns,
  derivedColumns,
  fromRow,
  isSameValuation,
  keyColumns,
  MOVEMENT_KEY,
  type MovementRow,
  shelfKey,
  type StockMovement,
  toRow,
} from './movement-rows.ts';
import { type GoneRow, loadWindows, type ReplayWindow } from './replay-window.server.ts';

/** What a sold line cost, on each basis. */
export interface SaleCost {
  documento: string;
  linha: number;
  custo_medio: string | null;
  custo_ultima_compra: string | null;
}

declare module '@webgestor/server' {
  interface Callbacks {
    /** Sales or customers' returns that were already recorded now cost something else. */
    costsChanged(work: Work, costs: readonly SaleCost[]): Promise<void>;
  }
}

/** What replaying some shelves has to write. */
interface Outcome {
  inserts: MovementRow[];
  updates: Partial<MovementRow>[];
  balances: Schema['saldos'][];
  newCosts: SaleCost[];
  changedCosts: SaleCost[];
  /** Dispatches that now took another value. */
  recostedTransfers: StockMovement[];
}

function saleCost({ document, line }: StockMovement, valued: ValuedMovement): SaleCost {
  const { average, lastPurchase } = issueCosts(valued);
  return {
    documento: document,
    linha: line,
    custo_medio: average?.toFixed(2) ?? null,
    custo_ultima_compra: lastPurchase?.toFixed(2) ?? null,
  };
}

function replay(
  { filial_id, produto_id, stored, start }: ReplayWindow,
  added: readonly StockMovement[],
  outcome: Outcome,
): void {
  const entries: { movement: StockMovement; row?: MovementRow }[] = [
    ...stored.map((row) => ({ movement: fromRow(row), row })),
    ...added.map((movement) => ({ movement })),
  ].sort((a, b) => compareMovements(a.movement, b.movement));
  const valuations = valueMovements(pluck(entries, 'movement'), start);
  const columns = derivedColumns(valuations, start.opening?.batches);

  for (const [index, { movement, row }] of entries.entries()) {
    const valued = valuations[index]!;
    const derived = columns[index]!;
    const isSale = movement.kind === 'sale';
    if (!row) {
      outcome.inserts.push(toRow(movement, derived));
      if (isSale) outcome.newCosts.push(saleCost(movement, valued));
    } else if (!isSameValuation(row, derived)) {
      outcome.updates.push(Object.assign(keyColumns(movement), derived));
      const isRecosted = row.valor !== derived.valor || row.ultimo_custo !== derived.ultimo_custo;
      if (isRecosted && (isSale || movement.kind === 'customerReturn'))
        outcome.changedCosts.push(saleCost(movement, valued));
      if (row.valor !== derived.valor && movement.kind === 'transferOut') outcome.recostedTransfers.push(movement);
    }
  }
  outcome.balances.push({
    filial_id,
    produto_id,
    ...balanceColumns(valuations.at(-1)?.balance ?? start.opening ?? EMPTY_BALANCE),
  });
}

async function setAside({ tx, actor, now }: Work, reversed: readonly StockMovement[]): Promise<GoneRow[]> {
  const key = (table: string): unknown => sql.join(MOVEMENT_KEY.map((column) => sql.id(table, column)));
  const { rows } = await sql<GoneRow>`
    with gone as (
      delete from movimentos m using ${rowsOf('movimentos', reversed.map(keyColumns))} given
      where (${key('m')}) = (${key('given')}) returning m.*),
    kept as (
      insert into movimentos_estornados (estornado_em, usuario_id, movimento)
      select ${now}, ${actor.userId}, to_jsonb(gone) from gone)
    select filial_id, produto_id, variacao_lotes from gone`.execute(tx);
  return rows;
}

async function replayShelves(
  work: Work,
  changed: readonly StockMovement[],
  added: readonly StockMovement[] = [],
  gone: readonly GoneRow[] = [],
): Promise<Outcome> {
  const { tx } = work;
  const outcome: Outcome = {
    inserts: [],
    updates: [],
    balances: [],
    newCosts: [],
    changedCosts: [],
    recostedTransfers: [],
  };
  const addedByShelf = groupBy(added, shelfKey);
  for (const window of await loadWindows(tx, changed, gone))
    replay(window, addedByShelf.get(shelfKey(window)) ?? [], outcome);

  await insertRows(tx, 'movimentos', outcome.inserts).execute();
  await updateRows(tx, 'movimentos', MOVEMENT_KEY, outcome.updates);
  await insertRows(tx, 'saldos', outcome.balances)
    .onConflict((conflict) =>
      conflict
        .columns(['produto_id', 'filial_id'])
        .doUpdateSet(excluded('saldo', 'saldo_valor', 'custo_medio', 'ultimo_custo', 'saldo_lotes')),
    )
    .execute();
  if (outcome.changedCosts.length > 0) await work.callbacks.costsChanged(work, outcome.changedCosts);
  return outcome;
}

/** Goods that go back to cover the shortfall that sent them depend on their own value, and may never settle on a cent. */
const MOST_HOPS = 100;

/**
 * The one way to move stock. It adds and reverses movements, revalues whatever follows them, in the stores that their
 * goods went on to as well, and gives the costs of the sales that it added. `revaluedFrom` are stored movements from
 * which to replay, when something else changed their worth.
 */
export async function moveStock(
  work: Work,
  {
    added = [],
    reversed = [],
    revaluedFrom = [],
  }: Partial<Record<'added' | 'reversed' | 'revaluedFrom', readonly StockMovement[]>>,
): Promise<SaleCost[]> {
  const changed = [...added, ...reversed, ...revaluedFrom];
  if (changed.length === 0) return [];
  await lockStores(work.tx, pluck(changed, 'filial_id'));
  const gone = reversed.length > 0 ? await setAside(work, reversed) : [];
  const { newCosts, recostedTransfers } = await replayShelves(work, changed, added, gone);

  const nameOf = ({ documento, linha }: SaleCost): string => `${documento} ${linha}`;
  const laterCosts = new Map<string, SaleCost>();
  let ends = [...changed.filter(isTransfer), ...recostedTransfers];
  for (let hop = 0; hop < MOST_HOPS; hop += 1) {
    const received = await followTransfers(work.tx, ends);
    if (received.length === 0) break;
    const outcome = await replayShelves(work, received);
    for (const cost of outcome.changedCosts) laterCosts.set(nameOf(cost), cost);
    ends = outcome.recostedTransfers;
  }
  return laterCosts.size > 0 ? newCosts.map((cost) => laterCosts.get(nameOf(cost)) ?? cost) : newCosts;
}
