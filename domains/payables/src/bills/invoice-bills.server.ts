import type { IsoDate } from '@webgestor/core';
import { refusal } from '@webgestor/platform/contract';
import type { Work } from '@webgestor/platform/server';
import type { Classification } from '../classification/classification.server.ts';
import { deleteBills, insertBills } from './bill-rows.server.ts';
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
    ...referenceMonth(issuedOn),
  }));
  await insertBills(work, rows);
}

/** Deletes the bills of a launch, and refuses while one of them is paid. */
export async function reverseBills(work: Work, cab_nota_id: number): Promise<void> {
  const bills = await work.tx
    .selectFrom('contas_pagar')
    .selectAll()
    .where('cab_nota_id', '=', cab_nota_id)
    .where('excluida_em', 'is', null)
    .orderBy('contas_pagar_id')
    .forNoKeyUpdate()
    .execute();
  const paid = bills.filter(({ contpag_datapag }) => contpag_datapag);
  if (paid.length > 0) {
    const list = new Intl.ListFormat('pt-BR').format(paid.map(({ contpag_num_doc }) => contpag_num_doc));
    const message = `Esta nota tem conta paga (${list}). Cancele o pagamento em Contas a Pagar antes de excluí-la.`;
    throw refusal('bill-paid', message, { status: 409 });
  }
  await deleteBills(work, bills);
}
