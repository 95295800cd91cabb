import { type FieldErrors, messageOf } from '@webgestor/contract';
import { addMonths, decimal, formatMoney, repeatBill, roundMoney, splitBill, sum } from '@webgestor/core';
import { amountIfGiven, type Dated, DUE_BEFORE_ISSUE } from './bill-rules.ts';
import type { Instalment, NewBill } from './bills.contract.ts';
import { referenceMonth } from './reference-month.ts';

export function isRecurring({ repetir_valor, dividir_valor }: Partial<NewBill>): boolean {
  return Boolean(repetir_valor || dividir_valor);
}

/** The instalments of a bill that is repeated or split, the first included. */
export function proposedInstalments(bill: Dated<NewBill>): Instalment[] {
  const count = bill.total_prestacao ?? 0;
  const plan = { firstDueDate: bill.contpag_vencimento, monthly: bill.mesmo_dia };
  const scheduled = bill.repetir_valor
    ? repeatBill(bill.contpag_valor, { ...plan, count: count + 1 })
    : splitBill(bill.contpag_valor, { ...plan, count });
  return scheduled.map(({ dueDate, amount }, index) => ({
    numDoc: `${bill.contpag_num_doc.slice(0, 17)}/${index + 1}`,
    vencimento: dueDate,
    valor: amount.toFixed(2),
  }));
}

/** Whether instalments can be proposed at all. */
export function recurrenceErrors(bill: Dated<NewBill>): FieldErrors {
  if (!isRecurring(bill)) return {};
  if (bill.repetir_valor && bill.dividir_valor) return { dividir_valor: 'Escolha entre repetir e dividir o valor.' };
  const least = bill.repetir_valor ? 1 : 2;
  if ((bill.total_prestacao ?? 0) < least) return { total_prestacao: `Informe de ${least} a 12 vezes.` };
  try {
    proposedInstalments(bill);
    return {};
  } catch (error) {
    return { total_prestacao: messageOf(error) };
  }
}

/** Whether reviewed instalments are still this bill's. */
export function instalmentErrors(bill: Dated<NewBill>, instalments: readonly Instalment[]): FieldErrors {
  const errors: FieldErrors = {};
  const total = sum(instalments.map(({ valor }) => valor));
  if (bill.dividir_valor && !total.eq(bill.contpag_valor))
    errors.prestacoes = `As prestações somam ${formatMoney(total)}, mas a conta é de ${formatMoney(bill.contpag_valor)}.`;
  for (const [index, { vencimento, valor }] of instalments.entries()) {
    if (vencimento < bill.contpag_emissao) errors[`prestacoes.${index}.vencimento`] = DUE_BEFORE_ISSUE;
    if (bill.repetir_valor && !decimal(valor).eq(bill.contpag_valor))
      errors[`prestacoes.${index}.valor`] = 'Ao repetir, toda prestação tem o valor da conta.';
  }
  return errors;
}

/**
 * The bills that a new one becomes. A copy is the next month's expense, and a part is a share of this month's. A boleto
 * pays one bill, so it stays with the first.
 */
export function billsOf(bill: Dated<NewBill>): Dated<NewBill>[] {
  if (!isRecurring(bill)) return [bill];
  const early = amountIfGiven(bill.contpag_valor_antecipado);
  const firstMonth = `${bill.ano_refer}-${String(bill.mes_refer).padStart(2, '0')}-01`;
  const instalments = bill.prestacoes?.length ? bill.prestacoes : proposedInstalments(bill);
  return instalments.map(({ numDoc, vencimento, valor }, index) => {
    const month = addMonths(firstMonth, bill.repetir_valor ? index : 0);
    return {
      ...bill,
      contpag_num_doc: numDoc,
      contpag_vencimento: vencimento,
      contpag_valor: valor,
      contpag_valor_antecipado: early && roundMoney(decimal(early).times(valor).div(bill.contpag_valor)).toFixed(2),
      ...referenceMonth(month),
      linha_digitavel: index === 0 ? bill.linha_digitavel : null,
    };
  });
}
