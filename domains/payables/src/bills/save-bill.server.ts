import { type FieldErrors, notFound, refusal, requireAccepted, SAVED, type Warning } from '@webgestor/contract';
import { decimal, formatDate, formatMoney, type IsoDate, unlikelyDueDay } from '@webgestor/core';
import { assertCurrent, handle, requirePermission, type Work } from '@webgestor/server';
import { assertClassification } from '../classification/classification.server.ts';
import {
  auditBill,
  type BillRow,
  deleteBills,
  insertBills,
  lockBill,
  type NewBillRow,
  storeDays,
} from './bill-rows.server.ts';
import { amountIfGiven, billErrors, billOddities, type Dated, paymentOf, withDates } from './bill-rules.ts';
import { type BillFields, billsContract, MAY_PAY } from './bills.contract.ts';
import { billsOf, instalmentErrors, isRecurring, recurrenceErrors } from './instalments.ts';
import { likelyDuplicates } from './likely-duplicates.server.ts';
import { alreadyPaid, payBill } from './pay-bills.server.ts';

/** All but its payment, which `payBill` writes. */
function columnsOf(bill: Dated<BillFields>): NewBillRow {
  return {
    filial_id: bill.filial_id,
    plano_contas_id: bill.plano_contas_id,
    centro_custo_id: bill.centro_custo_id,
    estabelecimento_id: bill.estabelecimento_id,
    fornecedor_id: bill.fornecedor_id ?? null,
    favorecido_id: bill.favorecido_id ?? null,
    despesa_operacional: bill.despesa_operacional ?? false,
    contpag_num_doc: bill.contpag_num_doc,
    contpag_valor: bill.contpag_valor,
    contpag_valor_antecipado: amountIfGiven(bill.contpag_valor_antecipado),
    contpag_emissao: bill.contpag_emissao,
    contpag_vencimento: bill.contpag_vencimento,
    mes_refer: bill.mes_refer,
    ano_refer: bill.ano_refer,
    contpag_referencia: bill.contpag_referencia || null,
    contpag_observ: bill.contpag_observ || null,
    linha_digitavel: bill.linha_digitavel?.replace(/\D/g, '') || null,
    banco_id: bill.banco_id ?? null,
  };
}

function refuseBill(errors: FieldErrors): void {
  for (const [field, message = ''] of Object.entries(errors)) throw refusal('invalid-bill', message, { field });
}

async function todayAt(work: Work, storeId: number): Promise<IsoDate> {
  const today = (await storeDays(work)).get(storeId);
  if (!today) throw notFound('Loja não encontrada.');
  return today;
}

async function assertRegistered({ tx }: Work, bill: BillFields): Promise<void> {
  await assertClassification(tx, bill);
  const { fornecedor_id, favorecido_id = null } = bill;
  const creditor = fornecedor_id
    ? tx.selectFrom('fornecedores').select('fornecedor as name').where('fornecedor_id', '=', fornecedor_id).execute()
    : tx.selectFrom('favorecidos').select('favorecido as name').where('favorecido_id', '=', favorecido_id).execute();
  if ((await creditor).length === 0)
    refuseBill({ [fornecedor_id ? 'fornecedor_id' : 'favorecido_id']: 'Este cadastro não existe mais.' });
}

async function duplicateWarnings(work: Work, rows: readonly NewBillRow[]): Promise<Warning[]> {
  return (await likelyDuplicates(work, rows)).slice(0, 20).map((other) => ({
    code: 'likely-duplicate',
    message: `Esta conta parece repetir a conta ${other.contas_pagar_id}: documento ${other.contpag_num_doc}, ${formatMoney(other.contpag_valor)}, vencimento em ${formatDate(other.contpag_vencimento)}.`,
  }));
}

const create = handle(billsContract.create, async (input, work) => {
  const today = await todayAt(work, input.filial_id);
  const bill = withDates(input, today);
  refuseBill({ ...billErrors(bill, today), ...recurrenceErrors(bill) });
  if (isRecurring(bill) && bill.prestacoes?.length) refuseBill(instalmentErrors(bill, bill.prestacoes));
  await assertRegistered(work, bill);
  const parts = billsOf(bill);
  const rows = parts.map(columnsOf);
  const payment = paymentOf(bill, parts[0]!);
  const duplicates = await duplicateWarnings(work, [columnsOf(bill), ...rows]);
  const gaps = parts
    .slice(1)
    .flatMap((part, index) => unlikelyDueDay(part.contpag_vencimento, 'do anterior', parts[index]!.contpag_vencimento));
  requireAccepted([...billOddities(parts[0]!, payment, today), ...gaps, ...duplicates], input.avisos_aceitos);

  const first = (await insertBills(work, rows))[0]!;
  const after = payment ? await payBill(work, first, payment, input.gerar_diferenca) : first;
  await auditBill(work, 'criar', { after });
  return {
    msg: rows.length > 1 ? `${rows.length} contas gravadas com sucesso!` : SAVED,
    conta_id: first.contas_pagar_id,
    novo_contpag_valor: after.contpag_valor,
  };
});

const AMOUNTS_PAID_ON = ['contpag_valor', 'contpag_valor_antecipado', 'contpag_valorpago'] as const;

/** What a payment was worked out from can only change once it is cancelled. */
function keepsPayment(before: BillRow, bill: Dated<BillFields>): boolean {
  return (
    bill.contpag_datapag === before.contpag_datapag &&
    bill.contpag_vencimento === before.contpag_vencimento &&
    AMOUNTS_PAID_ON.every((name) => decimal(bill[name] || '0').eq(before[name] ?? '0'))
  );
}

function invoiceErrors(before: BillRow, bill: BillFields): FieldErrors {
  const moved = (['filial_id', 'fornecedor_id'] as const).find((name) => bill[name] !== before[name]);
  return before.cab_nota_id && moved
    ? { [moved]: 'A conta de uma nota fiscal fica com a loja e o fornecedor dela.' }
    : {};
}

/** A paid bill may still be told its account, which makes its payment a person's word and not history's. */
async function accountChange(work: Work, before: BillRow, bill: BillFields): Promise<Partial<BillRow>> {
  const conta_financeira_id = bill.conta_financeira_id ?? null;
  const isMoved = bill.filial_id !== before.filial_id || bill.fornecedor_id !== before.fornecedor_id;
  if (before.paga_com_credito && (isMoved || conta_financeira_id)) throw alreadyPaid(before);
  if (!before.contpag_datapag || conta_financeira_id === before.conta_financeira_id) return {};
  requirePermission(work.actor, MAY_PAY);
  await work.callbacks.requireUnmatched(work, 'conta_pagar', [before.contas_pagar_id]);
  if (conta_financeira_id) await work.callbacks.requireAccount(work, conta_financeira_id);
  return { conta_financeira_id, paga_no_historico: false };
}

function changesIdentity(before: BillRow, row: NewBillRow): boolean {
  const names = ['fornecedor_id', 'favorecido_id', 'contpag_num_doc', 'linha_digitavel'] as const;
  return names.some((name) => row[name] !== before[name]) || !decimal(row.contpag_valor).eq(before.contpag_valor);
}

const update = handle(billsContract.update, async (input, work) => {
  const before = await lockBill(work, input.contas_pagar_id ?? input.id ?? 0);
  const today = await todayAt(work, input.filial_id);
  const bill = withDates({ ...before, fornecedor_id: null, favorecido_id: null, ...input }, today);
  if (before.contpag_datapag && !keepsPayment(before, bill)) throw alreadyPaid(before);
  assertCurrent(before, input);
  refuseBill({ ...billErrors(bill, today), ...invoiceErrors(before, bill) });
  await assertRegistered(work, bill);
  const row = { ...columnsOf(bill), contas_pagar_id: before.contas_pagar_id };
  const payment = before.contpag_datapag ? null : paymentOf(bill, bill);
  const duplicates = changesIdentity(before, row) ? await duplicateWarnings(work, [row]) : [];
  requireAccepted([...billOddities(bill, payment, today, before), ...duplicates], input.avisos_aceitos);

  const changed = await work.tx
    .updateTable('contas_pagar')
    .set({ ...columnsOf(bill), ...(await accountChange(work, before, bill)), versao: before.versao + 1 })
    .where('contas_pagar_id', '=', before.contas_pagar_id)
    .returningAll()
    .executeTakeFirstOrThrow();
  const after = payment ? await payBill(work, changed, payment, input.gerar_diferenca) : changed;
  await auditBill(work, payment ? 'pagar' : 'alterar', { before, after });
  return { msg: SAVED, conta_id: after.contas_pagar_id };
});

const remove = handle(billsContract.remove, async ({ contas_pagar_id }, work) => {
  const before = await lockBill(work, contas_pagar_id);
  if (before.contpag_datapag) throw alreadyPaid(before);
  await deleteBills(work, [before]);
  await auditBill(work, 'excluir', { before });
  return { msg: 'Registro excluído com sucesso!' };
});

export const saveRoutes = [create, update, remove];
