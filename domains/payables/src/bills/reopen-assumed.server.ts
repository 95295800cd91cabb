import { pluck, pluralise, refusal } from '@webgestor/contract';
import { formatMoney, sum } from '@webgestor/core';
import { among } from '@webgestor/database';
import { audit, handle } from '@webgestor/server';
import { sql } from 'kysely';
import { lockBills } from './bill-rows.server.ts';
import { billsContract } from './bills.contract.ts';

export const reopenAssumed = handle(billsContract.reopenAssumed, async ({ contas }, work) => {
  const bills = (await lockBills(work, contas)).filter(({ paga_no_historico }) => paga_no_historico);
  if (bills.length === 0)
    throw refusal('none-assumed', 'Nenhuma destas contas está paga por um lançamento de histórico.', { status: 409 });
  const ids = pluck(bills, 'contas_pagar_id');
  await work.tx
    .updateTable('contas_pagar')
    .set({ contpag_datapag: null, contpag_valorpago: null, paga_no_historico: false, versao: sql`versao + 1` })
    .where(among('contas_pagar_id', ids))
    .execute();
  const total = formatMoney(sum(pluck(bills, 'contpag_valor')));
  const msg = `${pluralise(bills.length, 'conta reaberta', 'contas reabertas')}, ${total}.`;
  await audit(work, { action: 'estornar', entity: 'contas_pagar', description: msg, after: { contas: ids } });
  return { msg };
});
