import { pluck } from '@webgestor/contract';
import { type Decimal, decimal, spendInOrder } from '@webgestor/core';
import { asJson, type Database } from '@webgestor/database';
import { sql } from 'kysely';

export interface OpenDebt {
  debito_id: number;
  saldo: string;
}

export interface Share<Debt> {
  debt: Debt;
  value: Decimal;
}

/** Lowers each debt's `saldo` by its value, and gives those that changed. */
export function takeShares<Debt extends OpenDebt>(debts: readonly Debt[], values: readonly Decimal[]): Share<Debt>[] {
  return debts.flatMap((debt, index) => {
    const value = values[index]!;
    debt.saldo = decimal(debt.saldo).minus(value).toFixed(2);
    return value.isZero() ? [] : { debt, value };
  });
}

export function spendOn<Debt extends OpenDebt>(debts: readonly Debt[], amount: Decimal): Share<Debt>[] {
  return takeShares(debts, spendInOrder(amount, pluck(debts, 'saldo')));
}

export type Settlement = { debito_id: number; valor: string } & ({ recebimento_id: number } | { estorno_id: number });

/** The one way to change a debt's balance. */
export async function settle(tx: Database, settlements: readonly Settlement[]): Promise<void> {
  await sql`
    with written as (
      insert into baixas (debito_id, valor, recebimento_id, estorno_id)
      select debito_id, valor, recebimento_id, estorno_id
      from json_populate_recordset(null::baixas, ${asJson(settlements)})
      returning debito_id, valor)
    update debitos d set saldo = d.saldo - change.valor
    from (select debito_id, sum(valor) as valor from written group by 1) change
    where d.debito_id = change.debito_id`.execute(tx);
}
