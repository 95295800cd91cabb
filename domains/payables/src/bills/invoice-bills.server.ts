import { pluck, type Refusal, refusal } from '@webgestor/contract';
import type { IsoDate } from '@webgestor/core';
import { among, type Database } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { sql } from 'kysely';
import type { Classification } from '../classification/classification.server.ts';
import { type BillRow, deleteBills, insertBills } from './bill-rows.server.ts';
import { referenceMonth } from './reference-month.ts';

/** What the bills of one debt share. */
interface Debt {
  filial_id: number;
  fornecedor_id: number;
  cab_nota_id: number;
  issuedOn: IsoDate;
  classification: Classification;
}

interface InvoiceBill {
  number: string;
  dueDate: IsoDate;
  amount: string;
  /** For history: it was paid in full on its due date. */
  paid: boolean;
}

export async function createBills(
  work: Work,
  { issuedOn, classification, ...origin }: Debt,
  bills: readonly InvoiceBill[],
): Promise<void> {
  const { referencia, ...accounts } = classification;
  const rows = bills.map(({ number, dueDate, amount, paid }) => ({
    ...origin,
    ...accounts,
    contpag_referencia: referencia,
    contpag_num_doc: number,
    contpag_emissao: issuedOn,
    contpag_vencimento: dueDate,
    contpag_valor: amount,
    contpag_datapag: paid ? dueDate : null,
    contpag_valorpago: paid ? amount : null,
    paga_no_historico: paid,
    ...referenceMonth(issuedOn),
  }));
  await insertBills(work, rows);
}

/** Whether a person, and not a launch as history, said that a bill is paid. */
export function isPaidByPerson({ contpag_datapag, paga_no_historico }: BillRow): boolean {
  return contpag_datapag !== null && !paga_no_historico;
}

export function billPaid(paid: readonly BillRow[]): Refusal {
  const list = new Intl.ListFormat('pt-BR').format(paid.map(({ contpag_num_doc }) => contpag_num_doc));
  const message = `Esta nota tem conta paga (${list}). Cancele o pagamento em Contas a Pagar antes de excluí-la.`;
  return refusal('bill-paid', message, { status: 409 });
}

/** The bills of some launches, those too that an abatement left nothing of. The last to fall due comes first. */
export function lockInvoiceBills({ tx }: Work, launchIds: readonly number[]): Promise<BillRow[]> {
  return tx
    .selectFrom('contas_pagar as c')
    .selectAll()
    .where(among('cab_nota_id', launchIds))
    .where(
      sql<boolean>`(excluida_em is null or exists (
        select from abatimentos a where a.contas_pagar_id = c.contas_pagar_id and integral))`,
    )
    .orderBy('contpag_vencimento', 'desc')
    .orderBy('contas_pagar_id', 'desc')
    .forNoKeyUpdate()
    .execute();
}

/** Deletes the bills of a launch, and refuses while a person has paid one. A payment that the launch assumed goes with it. */
export async function reverseBills(work: Work, cab_nota_id: number): Promise<void> {
  const bills = await lockInvoiceBills(work, [cab_nota_id]);
  const paid = bills.filter(isPaidByPerson);
  if (paid.length > 0) throw billPaid(paid.reverse());
  await work.tx
    .deleteFrom('abatimentos')
    .where(among('contas_pagar_id', pluck(bills, 'contas_pagar_id')))
    .execute();
  await deleteBills(work, bills);
}

/** Gives a launch's bills, as they stand, to the launch that replaces it. */
export async function moveBills(work: Work, fromId: number, toId: number): Promise<void> {
  const ids = pluck(await lockInvoiceBills(work, [fromId]), 'contas_pagar_id');
  await work.tx.updateTable('contas_pagar').set({ cab_nota_id: toId }).where(among('contas_pagar_id', ids)).execute();
}

/** What an invoice's bills came to as they were launched: before any short payment or abatement. */
export async function amountBilled(tx: Database, launchId: number): Promise<string> {
  const { rows } = await sql<{ billed: string }>`
    select coalesce(sum(case when excluida_em is null then contpag_valor else 0 end + (
      select coalesce(sum(valor), 0) from abatimentos a where a.contas_pagar_id = c.contas_pagar_id)), 0) as billed
    from contas_pagar c where cab_nota_id = ${launchId}`.execute(tx);
  return rows[0]!.billed;
}

/** The day after the last of a launch's bills that history took as paid, deleted or not. */
export async function assumedPaidBefore(tx: Database, launchId: number): Promise<IsoDate | null> {
  const { rows } = await sql<{ day: IsoDate | null }>`
    select max(contpag_vencimento) + 1 as day
    from contas_pagar
    where cab_nota_id = ${launchId} and paga_no_historico`.execute(tx);
  return rows[0]!.day;
}
