import type { IsoDate } from '@webgestor/core';
import { insertRows, type Work } from '@webgestor/platform/server';
import type { Classification } from '../classification/classification.server.ts';

/** What the bills of one debt share. */
interface Debt {
  filial_id: number;
  fornecedor_id: number;
  cab_nota_id: number;
  issuedOn: IsoDate;
  classification: Classification;
}

interface NewBill {
  number: string;
  dueDate: IsoDate;
  amount: string;
  /** For history: it was paid in full on its due date. */
  paid: boolean;
}

export async function createBills(
  { tx }: Work,
  { issuedOn, classification, ...origin }: Debt,
  bills: readonly NewBill[],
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
    mes_refer: Number(issuedOn.slice(5, 7)),
    ano_refer: Number(issuedOn.slice(0, 4)),
  }));
  await insertRows(tx, 'contas_pagar', rows).execute();
}
