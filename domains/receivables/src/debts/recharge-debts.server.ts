import { pluck } from '@webgestor/contract';
import { type IsoDate, sum } from '@webgestor/core';
import { lockAccounts } from '@webgestor/customers/server';
import type { Work } from '@webgestor/server';
import { createDebts } from './create-debts.server.ts';

const UNDONE = 'Devolução desfeita';

/**
 * Puts back on an account what a sale's reversals took off beyond the amounts that still stand. It is a new debt, as
 * the old ones may have been billed or paid since, and it falls due no earlier than they did.
 */
export async function rechargeDebts(
  work: Work,
  { venda_id, dia }: { venda_id: number; dia: IsoDate },
  standing: readonly string[],
): Promise<void> {
  const { tx } = work;
  await lockAccounts(tx);
  const debts = await tx
    .selectFrom('debitos')
    .selectAll()
    .where('venda_id', '=', venda_id)
    .orderBy('vencimento')
    .execute();
  const bought = debts.filter(({ tipo, descricao }) => tipo !== 'estorno' && descricao !== UNDONE);
  const missing = sum(pluck(bought, 'valor'))
    .minus(sum(standing))
    .minus(sum(pluck(debts, 'valor')));
  if (missing.lte(0)) return;
  const { cliente_id, filial_id, convenio_id, vencimento } = bought.at(-1)!;
  const credit = { amount: missing.toFixed(2), firstDueDate: vencimento > dia ? vencimento : dia, convenio_id };
  await createDebts(work, [{ cliente_id, filial_id, dia, venda_id, descricao: UNDONE, credit }]);
}
