import { notFound, refusal, Refusal, requireAccepted } from '@webgestor/contract';
import { formatMoney, sum, unlikelyDiscount, unlikelyPayment } from '@webgestor/core';
import { lockAccounts } from '@webgestor/customers/server';
import { audit, handle, requireStore } from '@webgestor/server';
import { accountsScreen } from '../accounts/accounts.contract.ts';
import { checkAccount } from './payment-accounts.server.ts';
import { paymentsContract } from './payments.contract.ts';
import { receivePayments } from './receive-payments.server.ts';
import { storeOf } from './store-of.server.ts';
import { undoPayments } from './undo-payments.server.ts';

const receive = handle(paymentsContract.receive, async ({ filial_id, avisos_aceitos, ...payment }, work) => {
  await checkAccount(work, payment.forma, payment.conta_financeira_id);
  const [outcome] = await receivePayments(work, await storeOf(work, filial_id), [{ ...payment, at: work.now }]);
  if (outcome instanceof Refusal) throw outcome;
  const { valor, desconto = '0', juros = '0' } = payment;
  const settled = sum([valor, desconto]).minus(juros);
  requireAccepted([...unlikelyDiscount(desconto, settled), ...unlikelyPayment(valor, settled)], avisos_aceitos);
  const { recebimento_id } = outcome!;
  const description = `Recebimento ${recebimento_id}, de ${formatMoney(payment.valor)}`;
  await audit(work, {
    action: 'receber',
    entity: 'clientes',
    permission: accountsScreen.name,
    record: payment.cliente_id,
    storeId: filial_id,
    description,
  });
  return { msg: 'Recebimento efetuado com sucesso!', recebimento_id };
});

const undo = handle(paymentsContract.undo, async ({ recebimento_id }, work) => {
  const { tx } = work;
  await lockAccounts(tx);
  const payment = await tx
    .selectFrom('recebimentos')
    .selectAll()
    .where('recebimento_id', '=', recebimento_id)
    .executeTakeFirstOrThrow(() => notFound());
  requireStore(work.actor, payment.filial_id);
  const billed = await tx
    .selectFrom('baixas as b')
    .innerJoin('debitos as d', 'd.debito_id', 'b.debito_id')
    .select('d.fechamento_conv_id')
    .where('b.recebimento_id', '=', recebimento_id)
    .where('d.fechamento_conv_id', 'is not', null)
    .executeTakeFirst();
  const obstacle =
    (payment.estornado_em && 'Este recebimento já foi estornado.') ||
    (payment.fechamento_conv_id &&
      `Este recebimento é do fechamento ${payment.fechamento_conv_id}. Estorne-o por lá.`) ||
    (billed &&
      `O resto de um débito que ele abateu está no fechamento ${billed.fechamento_conv_id}. Retire-o de lá antes.`);
  if (obstacle) throw refusal('not-reversible', obstacle, { status: 409 });

  await work.callbacks.requireUnmatched(work, 'recebimento', [recebimento_id]);
  await undoPayments(work, [recebimento_id]);
  const description = `Recebimento ${recebimento_id}, de ${formatMoney(payment.valor)}`;
  await audit(work, {
    action: 'estornar',
    entity: 'clientes',
    permission: accountsScreen.name,
    record: payment.cliente_id,
    storeId: payment.filial_id,
    description,
  });
  return { msg: 'Recebimento estornado com sucesso!' };
});

export const paymentRoutes = [receive, undo];
