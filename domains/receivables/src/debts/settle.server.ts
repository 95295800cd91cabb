import { type Decimal, decimal } from '@webgestor/core';
import { asJson, type Database } from '@webgestor/platform/server';
import { sql } from 'kysely';

export interface OpenDebt {
  debito_id: number;
  saldo: string;
}

export interface Share<Debt> {
  debt: Debt;
  value: Decimal;
}

/** Spends an amount on debts in the order given, lowering each `saldo`, and gives what each one took. */
export function spendOn<Debt extends OpenDebt>(debts: readonly Debt[], amount: Decimal): Share<Debt>[] {
  let left = amount;
  return debts.flatMap((debt) => {
    const owed = decimal(debt.saldo);
    const value = left.lt(owed) ? left : owed;
    if (value.lte(0)) return [];
    left = left.minus(value);
    debt.saldo = owed.minus(value).toFixed(2);
    return { debt, value };
  });
}

export type Settlement = { debito_id: number; valor: string } & ({ recebimento_id: number } | { estorno_id: number });

/** The one way to change a debt's balance. */
export async function settle(tx: Database, settlements: readonly Settlement[]): Promise<void> {
  await sql`
    with written as (
      insert into baixas (debito_id, valor, recebimento_id, estorno_id)
      select debito_id, valor, recebimento_id, estorno_id from json_populate_recordset(null::baixas, ${asJson(settlements)})
      returning debito_id, valor)
    update debitos d set saldo = d.saldo - change.valor
    from (select debito_id, sum(valor) as valor from written group by 1) change
    where d.debito_id = change.debito_id`.execute(tx);
}
