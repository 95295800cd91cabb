import { indexBy, type InputOf, type OutputOf, refusal, type Refusal, requireAccepted } from '@webgestor/contract';
import {
  amountDue,
  decimal,
  formatDate,
  formatMoney,
  type IsoDate,
  settleBill,
  sum,
  unlikelyPaymentDay,
} from '@webgestor/core';
import { updateRows } from '@webgestor/database';
import { assertCurrent, audit, auditRecords, handle, requirePermission, type Work } from '@webgestor/server';
import { uniqBy } from 'es-toolkit';
import { isBank } from './banks.ts';
import {
  auditBill,
  billChange,
  type BillRow,
  deleteBills,
  insertBills,
  lockBill,
  lockBills,
  storeDays,
} from './bill-rows.server.ts';
import { FUTURE_PAYMENT, type Payment, termsOf, UNKNOWN_BANK } from './bill-rules.ts';
import { billsContract, MAY_PAY } from './bills.contract.ts';

export function alreadyPaid({ contpag_datapag }: BillRow): Refusal {
  const message = `Esta conta já foi paga em ${formatDate(contpag_datapag!)}. Para alterá-la ou excluí-la, cancele o pagamento.`;
  return refusal('already-paid', message, { status: 409 });
}

function rewrite({ tx }: Work, bill: BillRow, change: Partial<BillRow>): Promise<BillRow> {
  return tx
    .updateTable('contas_pagar')
    .set({ ...change, versao: bill.versao + 1 })
    .where('contas_pagar_id', '=', bill.contas_pagar_id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Pays a locked, open bill. With `billTheRest`, what is left owing moves out of it and into a new one. */
export async function payBill(work: Work, bill: BillRow, payment: Payment, billTheRest = false): Promise<BillRow> {
  requirePermission(work.actor, MAY_PAY);
  if (payment.accountId) await work.callbacks.requireAccount(work, payment.accountId);
  const rest = billTheRest ? settleBill(termsOf(bill), payment).shortfall : decimal('0');
  if (rest.gt(0)) {
    const { contas_pagar_id, ...shared } = bill;
    const own = { contpag_valor: rest.toFixed(2), contpag_valor_antecipado: null, linha_digitavel: null, versao: 1 };
    await insertBills(work, [{ ...shared, ...own, conta_origem_id: contas_pagar_id }]);
  }
  return rewrite(work, bill, {
    contpag_datapag: payment.paidOn,
    contpag_valorpago: payment.amount,
    conta_financeira_id: payment.accountId ?? null,
    contpag_valor: decimal(bill.contpag_valor).minus(rest).toFixed(2),
    contpag_transferido: rest.toFixed(2),
  });
}

/** Settles a locked, open bill with a supplier's credit, as far as `amount` goes. The rest moves into a new bill. */
export async function payWithCredit(work: Work, bill: BillRow, payment: Payment): Promise<void> {
  const after = await rewrite(work, await payBill(work, bill, payment, true), { paga_com_credito: true });
  await auditBill(work, 'abater', { before: bill, after });
}

type PaymentColumns = 'contpag_datapag' | 'contpag_valorpago' | 'conta_financeira_id' | 'paga_no_historico';

/** Writes the payments of locked bills as a bank's statement tells them, or as they were before it did. */
export async function setPayments(
  work: Work,
  action: string,
  changes: readonly { bill: BillRow; payment: Pick<BillRow, PaymentColumns> }[],
): Promise<void> {
  const rows = changes.map(({ bill, payment }) => ({
    ...payment,
    contas_pagar_id: bill.contas_pagar_id,
    versao: bill.versao + 1,
  }));
  await updateRows(work.tx, 'contas_pagar', ['contas_pagar_id'], rows);
  await auditRecords(
    work,
    action,
    changes.map(({ bill, payment }) => billChange({ before: bill, after: { ...bill, ...payment } })),
  );
}

const cancelPayment = handle(billsContract.cancelPayment, async ({ conta_id, versao }, work) => {
  const before = await lockBill(work, conta_id);
  if (!before.contpag_datapag) throw refusal('bill-not-paid', 'Esta conta ainda não foi paga.', { status: 409 });
  assertCurrent(before, { versao });
  await work.callbacks.requireUnmatched(work, 'conta_pagar', [conta_id]);
  const rests = await work.tx
    .selectFrom('contas_vigentes')
    .selectAll()
    .where('conta_origem_id', '=', conta_id)
    .forNoKeyUpdate()
    .execute();
  const paidRest = rests.find(({ contpag_datapag }) => contpag_datapag);
  if (paidRest) {
    const message = `A diferença desta conta foi paga na conta ${paidRest.contas_pagar_id}. Cancele primeiro aquele pagamento.`;
    throw refusal('rest-paid', message, { status: 409 });
  }

  await deleteBills(work, rests);
  const after = await rewrite(work, before, {
    contpag_datapag: null,
    contpag_valorpago: null,
    paga_no_historico: false,
    conta_financeira_id: null,
    paga_com_credito: false,
    contpag_valor: decimal(before.contpag_valor).plus(before.contpag_transferido).toFixed(2),
    contpag_transferido: '0.00',
  });
  await auditBill(work, 'estornar', { before, after });
  return { msg: 'Pagamento cancelado com sucesso!' };
});

function obstacleTo(bill: BillRow, seenVersion: number | undefined, paidOn: IsoDate, today: IsoDate): string | null {
  if (bill.contpag_datapag) return `Já foi paga em ${formatDate(bill.contpag_datapag)}.`;
  if (seenVersion !== undefined && seenVersion !== bill.versao) return 'Foi alterada depois que você a selecionou.';
  return paidOn > today ? FUTURE_PAYMENT : null;
}

/** Pays each bill what is due on that day, and says why any was not paid. */
export async function payBills(
  { contas, contpag_datapag, banco_id, conta_financeira_id, avisos_aceitos }: InputOf<typeof billsContract.pay>,
  work: Work,
): Promise<OutputOf<typeof billsContract.pay>> {
  if (banco_id && !isBank(banco_id)) throw refusal('invalid-bill', UNKNOWN_BANK, { field: 'banco_id' });
  if (conta_financeira_id) await work.callbacks.requireAccount(work, conta_financeira_id);
  const idOf = ({ contas_pagar_id }: { contas_pagar_id: number }): number => contas_pagar_id;
  const stored = indexBy(await lockBills(work, contas.map(idOf)), idOf);
  const days = await storeDays(work);
  const pagas = [];
  const falhas = [];
  for (const { contas_pagar_id, versao } of uniqBy(contas, idOf)) {
    const bill = stored.get(contas_pagar_id);
    if (!bill) {
      falhas.push({ contas_pagar_id, motivo: 'Não foi encontrada. Ela pode ter sido excluída.' });
      continue;
    }
    const today = days.get(bill.filial_id)!;
    const paidOn = contpag_datapag || today;
    const motivo = obstacleTo(bill, versao, paidOn, today);
    if (motivo) falhas.push({ contas_pagar_id, motivo });
    else {
      pagas.push({
        contas_pagar_id,
        contpag_datapag: paidOn,
        contpag_valorpago: amountDue(termsOf(bill), paidOn).toFixed(2),
        banco_id: banco_id ?? bill.banco_id,
        conta_financeira_id: conta_financeira_id ?? null,
        versao: bill.versao + 1,
      });
    }
  }
  if (pagas.length === 0) {
    const warnings = falhas.map(({ contas_pagar_id, motivo }) => ({ code: String(contas_pagar_id), message: motivo }));
    throw refusal('none-paid', 'Nenhuma das contas pôde ser paga.', { status: 409, warnings });
  }

  const oddities = pagas.flatMap(({ contas_pagar_id, contpag_datapag: paidOn }) =>
    unlikelyPaymentDay(paidOn, stored.get(contas_pagar_id)!.contpag_emissao).map(({ code, message }) => ({
      code,
      message: `Conta ${contas_pagar_id}: ${message}`,
    })),
  );
  requireAccepted(oddities.slice(0, 20), avisos_aceitos);

  await updateRows(work.tx, 'contas_pagar', ['contas_pagar_id'], pagas);
  const total = formatMoney(sum(pagas.map(({ contpag_valorpago }) => contpag_valorpago)));
  const description = `Contas pagas de uma vez: ${pagas.length}, ${total}`;
  await audit(work, { action: 'pagar', entity: 'contas_pagar', description, after: { contas: pagas.map(idOf) } });
  return falhas.length === 0
    ? { success: 'S', msg: 'Pagamentos efetuados com sucesso!', pagas, falhas }
    : { success: 'P', msg: 'Não foi possível efetuar todas as quitações, por favor verifique!', pagas, falhas };
}

export const paymentRoutes = [handle(billsContract.pay, payBills), cancelPayment];
