import { notFound, refusal, requireAccepted } from '@webgestor/contract';
import { decimal, formatMoney, toLocalTime, unlikelyDocumentDay, unlikelyDueDay } from '@webgestor/core';
import { lockAccounts, networkToday } from '@webgestor/customers/server';
import { audit, handle, requireStore } from '@webgestor/server';
import { lockStores } from '@webgestor/stores/server';
import { accountsContract, accountsScreen } from '../accounts/accounts.contract.ts';
import { accountOf } from '../accounts/positions.server.ts';
import { storeOf } from '../payments/store-of.server.ts';
import { createDebts } from './create-debts.server.ts';
import { writeRefunds } from './reverse-debts.server.ts';

const addPurchase = handle(accountsContract.addPurchase, async (input, work) => {
  const {
    cliente_id,
    filial_id,
    data_compra,
    descricao,
    valor,
    parcelas = 1,
    vencimento,
    pelo_convenio = true,
  } = input;
  const today = toLocalTime(work.now, (await storeOf(work, filial_id)).fuso).date;
  if (data_compra > today) throw refusal('future-date', 'A compra não pode ter data futura.', { field: 'data_compra' });
  if (vencimento && vencimento < data_compra)
    throw refusal('due-too-early', 'O vencimento não pode ser anterior à compra.', { field: 'vencimento' });
  await lockStores(work.tx, [filial_id]);
  await lockAccounts(work.tx);
  const { cliente, impedimento, limite_disponivel } = await accountOf(work.tx, today, cliente_id);
  if (impedimento) throw refusal('no-credit', `${impedimento}: a compra não pode ser lançada.`, { status: 409 });
  const overLimit = {
    code: 'over-limit',
    message: `A compra passa do limite disponível, de ${formatMoney(limite_disponivel)}.`,
  };
  const warnings = [
    ...(decimal(valor).gt(limite_disponivel) ? [overLimit] : []),
    ...unlikelyDocumentDay('A compra', data_compra, today),
    ...(vencimento ? unlikelyDueDay(vencimento, 'da compra', data_compra) : []),
  ];
  requireAccepted(warnings, input.avisos_aceitos);

  const credit = {
    amount: valor,
    instalments: parcelas > 1 ? parcelas : null,
    firstDueDate: vencimento,
    convenio_id: pelo_convenio ? undefined : null,
  };
  await createDebts(work, [{ cliente_id, filial_id, dia: data_compra, descricao, credit }]);
  const description = `Compra de ${formatMoney(valor)} de ${cliente}`;
  await audit(work, {
    action: 'lançar',
    entity: 'clientes',
    permission: accountsScreen.name,
    record: cliente_id,
    storeId: filial_id,
    description,
  });
  return { msg: 'Compra lançada com sucesso!' };
});

const cancelDebt = handle(accountsContract.cancelDebt, async ({ debito_id }, work) => {
  await lockAccounts(work.tx);
  const debt = await work.tx
    .selectFrom('debitos')
    .selectAll()
    .where('debito_id', '=', debito_id)
    .executeTakeFirstOrThrow(() => notFound());
  requireStore(work.actor, debt.filial_id);
  const value = decimal(debt.saldo);
  const obstacle =
    (debt.venda_id && 'Este débito é de uma venda. Cancele a venda ou registre a devolução na loja.') ||
    (value.lte(0) && 'Este débito não está mais em aberto.') ||
    (debt.fechamento_conv_id && `Retire antes este débito do fechamento ${debt.fechamento_conv_id}.`);
  if (obstacle) throw refusal('not-cancellable', obstacle, { status: 409 });

  const dia = await networkToday(work);
  await writeRefunds(work.tx, [{ of: debt, dia, descricao: 'Débito cancelado', value, offsets: [{ debt, value }] }]);
  const description = `Débito ${debito_id}, de ${formatMoney(value)}`;
  await audit(work, {
    action: 'estornar',
    entity: 'clientes',
    permission: accountsScreen.name,
    record: debt.cliente_id,
    storeId: debt.filial_id,
    description,
  });
  return { msg: 'Débito cancelado com sucesso!' };
});

export const typedDebtRoutes = [addPurchase, cancelDebt];
