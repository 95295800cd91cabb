import { groupBy } from '@webgestor/contract';
import { compareMovements, decimal, subtractBatches } from '@webgestor/core';
import { among, updateRows } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { sql } from 'kysely';
import { moveStock } from './move-stock.server.ts';
import { batchesIn, fromRow, keyColumns, MOVEMENT_KEY, type MovementRow } from './movement-rows.ts';

/** Each shelf's first movement. */
async function firstMovements({ tx }: Work, productIds: readonly number[]): Promise<MovementRow[]> {
  const { rows } = await sql<MovementRow>`
    select m.* from saldos s cross join lateral (
      select * from movimentos where filial_id = s.filial_id and produto_id = s.produto_id
      order by instante, ordem, documento, linha limit 1) m
    where ${among('s.produto_id', productIds)}`.execute(tx);
  return rows;
}

/** A typed cost only counts on a shelf that did not start with goods at a cost of their own. */
export async function applyTypedCosts(work: Work, productIds: readonly number[]): Promise<void> {
  if (productIds.length === 0) return;
  const firsts = await firstMovements(work, productIds);
  const uncosted = firsts.filter(
    ({ tipo, custo_informado }) => tipo !== 'purchase' && !(tipo === 'count' && custo_informado),
  );
  await moveStock(work, { revaluedFrom: uncosted.map(fromRow) });
}

/** A count of one of two merged products did not see the other's goods, so it gains what the other then held. */
function widenedCounts(rows: readonly MovementRow[]): Partial<MovementRow>[] {
  return [...groupBy(rows, ({ filial_id }) => filial_id).values()].flatMap((shelf) => {
    const latest = new Map<number, MovementRow>();
    const ordered = shelf.toSorted((a, b) => compareMovements(fromRow(a), fromRow(b)));
    return ordered.flatMap((row, index) => {
      latest.set(row.produto_id, row);
      const other = [...latest.values()].find(({ produto_id }) => produto_id !== row.produto_id);
      if (row.tipo !== 'count' || !other) return [];
      const quantidade = decimal(row.quantidade).plus(other.saldo).clampedTo(0, Infinity).toFixed();
      const moved = ordered.slice(0, index).filter(({ produto_id }) => produto_id === other.produto_id);
      const held = subtractBatches(
        moved.flatMap(({ variacao_lotes }) => batchesIn(variacao_lotes)),
        [],
      );
      const lotes = row.lotes && [...batchesIn(row.lotes), ...held];
      return [{ ...keyColumns(fromRow(row)), quantidade, lotes }];
    });
  });
}

/** Joins a duplicate's ledger to its twin's, and values the whole again. */
export async function mergeStock(work: Work, fromId: number, toId: number): Promise<void> {
  const { tx } = work;
  const rows = await tx
    .selectFrom('movimentos')
    .selectAll()
    .where('filial_id', 'in', tx.selectFrom('filiais').select('filial_id'))
    .where('produto_id', 'in', [fromId, toId])
    .execute();
  await updateRows(tx, 'movimentos', MOVEMENT_KEY, widenedCounts(rows));
  const stores = [...new Set(rows.map(({ filial_id }) => filial_id))];
  await tx
    .updateTable('movimentos')
    .set({ produto_id: toId })
    .where(among('filial_id', stores))
    .where('produto_id', '=', fromId)
    .execute();
  await tx.deleteFrom('saldos').where('produto_id', '=', fromId).execute();
  await moveStock(work, { revaluedFrom: rows.map((row) => ({ ...fromRow(row), produto_id: toId })) });
}
