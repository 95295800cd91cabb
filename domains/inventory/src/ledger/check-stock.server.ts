import { groupBy, type Schema } from '@webgestor/contract';
import { EMPTY_BALANCE, valueMovements } from '@webgestor/core';
import { among, type Database } from '@webgestor/database';
import { type BooksCheck, findDifferences } from '@webgestor/server';
import { chunk } from 'es-toolkit';
import { sql } from 'kysely';
import {
  balanceColumns,
  derivedColumns,
  fromRow,
  isSameBalance,
  isSameValuation,
  MOVEMENT_KEY,
} from './movement-rows.ts';
import { fallbackCosts } from './replay-window.server.ts';

const SHELVES_AT_A_TIME = 200;

/** Replays some shelves of one store from their first movement. */
async function replayDifferences(tx: Database, storeId: number, balances: Schema['saldos'][]): Promise<string[]> {
  const productIds = balances.map(({ produto_id }) => produto_id);
  const fallbackCostOf = await fallbackCosts(tx, productIds);
  const rows = await tx
    .selectFrom('movimentos')
    .selectAll()
    .where('filial_id', '=', storeId)
    .where(among('produto_id', productIds))
    .orderBy(sql.join(MOVEMENT_KEY.map((column) => sql.id(column))))
    .execute();
  const byProduct = groupBy(rows, ({ produto_id }) => produto_id);

  return balances.flatMap((balance) => {
    const stored = byProduct.get(balance.produto_id) ?? [];
    const valued = valueMovements(stored.map(fromRow), { fallbackCost: fallbackCostOf(balance.produto_id) });
    const shelf = `loja ${storeId}, produto ${balance.produto_id}`;
    const derived = derivedColumns(valued);
    const wrong = stored.find((row, index) => !isSameValuation(row, derived[index]!));
    if (wrong)
      return [`Movimento de estoque com valor diferente do recalculado: ${shelf}, documento ${wrong.documento}`];
    return isSameBalance(balance, balanceColumns(valued.at(-1)?.balance ?? EMPTY_BALANCE))
      ? []
      : [`Saldo diferente do recalculado: ${shelf}`];
  });
}

export const checkStock: BooksCheck = async (tx) => {
  const differences = await findDifferences(
    tx,
    'O que entrou difere do que saiu mais o estoque',
    sql`
      select filial_id, produto_id from saldos s
      full join (select filial_id, produto_id, sum(variacao) as saldo, coalesce(sum(valor), 0) as saldo_valor
        from movimentos group by 1, 2) m
        using (filial_id, produto_id)
      where (s.saldo, s.saldo_valor) is distinct from (coalesce(m.saldo, 0), coalesce(m.saldo_valor, 0))`,
  );
  for (const { filial_id } of await tx.selectFrom('filiais').select('filial_id').execute()) {
    const balances = await tx
      .selectFrom('saldos')
      .selectAll()
      .where('filial_id', '=', filial_id)
      .orderBy('produto_id')
      .execute();
    for (const some of chunk(balances, SHELVES_AT_A_TIME))
      differences.push(...(await replayDifferences(tx, filial_id, some)));
  }
  const totals = await tx
    .selectFrom('saldos')
    .select([
      sql<string>`coalesce(sum(saldo), 0.0000)`.as('stockQuantity'),
      sql<string>`coalesce(sum(saldo_valor), 0.00)`.as('stockValue'),
    ])
    .executeTakeFirstOrThrow();
  return { totals, differences };
};
