import { groupBy, type InputOf, pluck, refusal, requireAccepted } from '@webgestor/contract';
import { decimal, formatMoney, sum, toInstant, toLocalTime, unlikelyReceiptDay } from '@webgestor/core';
import { type Database, insertRows } from '@webgestor/database';
import { handle, requireStore, type Work } from '@webgestor/server';
import { lockStores } from '@webgestor/stores/server';
import { settle } from '../debts/settle.server.ts';
import { checkAccount } from '../payments/payment-accounts.server.ts';
import { otherStoresPart } from '../payments/receive-payments.server.ts';
import { storeOf } from '../payments/store-of.server.ts';
import { undoPayments } from '../payments/undo-payments.server.ts';
import { closingsContract } from './closings.contract.ts';
import { auditClosing, lockClosing, lockOpenClosing } from './find-closing.server.ts';

const TRANSFER = '18';

async function markPaid(tx: Database, closingId: number, data_pagamento: string | null): Promise<void> {
  await tx
    .updateTable('fechamentos_convenio')
    .set({ data_pagamento })
    .where('fechamento_conv_id', '=', closingId)
    .execute();
}

/** The agreement pays once, and each client's statement gets a payment of their own part. */
export async function receiveClosing(
  work: Work,
  input: InputOf<typeof closingsContract.receive>,
): Promise<{ msg: string }> {
  const { tx, now } = work;
  const { filial_id, fuso } = await storeOf(work, input.filial_id);
  const today = toLocalTime(now, fuso).date;
  const { fechamento, data_pagamento: dia = today, forma = TRANSFER } = input;
  if (dia > today) throw refusal('future-date', 'O recebimento não pode ter data futura.', { field: 'data_pagamento' });
  await checkAccount(work, forma, input.conta_financeira_id);
  await lockStores(tx, [filial_id]);
  const closing = await lockOpenClosing(work, fechamento);
  if (!decimal(input.valor_fechamento ?? closing.valor_fechamento).eq(closing.valor_fechamento)) {
    const message = `O total deste fechamento mudou para ${formatMoney(closing.valor_fechamento)}. Confira antes de receber.`;
    throw refusal('stale-total', message, { status: 409 });
  }
  requireAccepted(unlikelyReceiptDay(dia, closing.data_fechamento), input.avisos_aceitos);

  const debts = await tx
    .selectFrom('debitos')
    .select(['debito_id', 'cliente_id', 'filial_id', 'saldo'])
    .where('fechamento_conv_id', '=', fechamento)
    .execute();
  const instante = dia === today ? now : toInstant(`${dia}T12:00`, fuso);
  const payments = [...groupBy(debts, ({ cliente_id }) => cliente_id)].map(([cliente_id, ofClient]) => {
    const shares = ofClient.map((debt) => ({ debt, value: decimal(debt.saldo) }));
    const valor = sum(pluck(shares, 'value')).toFixed(2);
    const outras_lojas = otherStoresPart(valor, filial_id, shares);
    return {
      cliente_id,
      filial_id,
      fechamento_conv_id: fechamento,
      instante,
      dia,
      forma,
      conta_financeira_id: input.conta_financeira_id ?? null,
      valor,
      desconto: '0',
      outras_lojas,
    };
  });
  const written = await insertRows(tx, 'recebimentos', payments).returning(['cliente_id', 'recebimento_id']).execute();
  const paymentOf = new Map(written.map(({ cliente_id, recebimento_id }) => [cliente_id, recebimento_id]));
  await settle(
    tx,
    debts.map(({ debito_id, cliente_id, saldo }) => ({
      debito_id,
      valor: saldo,
      recebimento_id: paymentOf.get(cliente_id)!,
    })),
  );
  await work.callbacks.paymentsReceived(work, [{ filial_id, caixa_id: null, at: instante }]);
  await work.callbacks.paymentsChanged(work, [{ filial_id, dia }]);
  await markPaid(tx, fechamento, dia);
  await auditClosing(work, 'receber', closing);
  return { msg: 'Recebimento efetuado com sucesso!' };
}

export async function undoClosingReceipt(work: Work, fechamento: number): Promise<{ msg: string }> {
  const { tx } = work;
  const closing = await lockClosing(work, fechamento);
  const payments = await tx
    .selectFrom('recebimentos')
    .select(['recebimento_id', 'filial_id'])
    .where('fechamento_conv_id', '=', fechamento)
    .where('estornado_em', 'is', null)
    .execute();
  if (!payments[0]) throw refusal('closing-open', 'Este fechamento ainda não foi recebido.', { status: 409 });
  requireStore(work.actor, payments[0].filial_id);
  await work.callbacks.requireUnmatched(work, 'fechamento', [fechamento]);
  await undoPayments(work, pluck(payments, 'recebimento_id'));
  await markPaid(tx, fechamento, null);
  await auditClosing(work, 'estornar', closing);
  return { msg: 'Recebimento estornado com sucesso!' };
}

export const receivingRoutes = [
  handle(closingsContract.receive, (input, work) => receiveClosing(work, input)),
  handle(closingsContract.undoReceipt, ({ fechamento }, work) => undoClosingReceipt(work, fechamento)),
];
