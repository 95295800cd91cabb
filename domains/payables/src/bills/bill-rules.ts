import { field, type FieldErrors, messageOf } from '@webgestor/contract';
import {
  amountDue,
  type Bill,
  decimal,
  type IsoDate,
  type Oddity,
  readBoletoLine,
  unlikelyDiscount,
  unlikelyDocumentDay,
  unlikelyDueDay,
  unlikelyPayment,
  unlikelyPaymentDay,
} from '@webgestor/core';
import { isBank } from './banks.ts';
import type { BillFields } from './bills.contract.ts';

// What the form and the server both hold a bill to, beyond its schema.

export const FUTURE_PAYMENT = 'A data de pagamento não pode ser posterior a hoje.';
export const UNKNOWN_BANK = 'Este banco não está na lista.';
export const DUE_BEFORE_ISSUE = 'O vencimento não pode ser anterior à emissão.';

export type Dated<Fields> = Fields & { contpag_emissao: IsoDate; contpag_vencimento: IsoDate };

type Terms = Dated<Pick<BillFields, 'contpag_valor' | 'contpag_valor_antecipado'>>;

export interface Payment {
  paidOn: IsoDate;
  amount: string;
  accountId?: number | null;
}

export function withDates<Fields extends BillFields>(bill: Fields, today: IsoDate): Dated<Fields> {
  const contpag_emissao = bill.contpag_emissao || today;
  return { ...bill, contpag_emissao, contpag_vencimento: bill.contpag_vencimento || contpag_emissao };
}

/** An amount that was left blank or at zero is none. */
export function amountIfGiven(typed: string | null | undefined): string | null {
  return typed && decimal(typed).gt(0) ? typed : null;
}

export function termsOf({ contpag_valor, contpag_valor_antecipado, contpag_vencimento }: Terms): Bill {
  return { amount: contpag_valor, earlyAmount: amountIfGiven(contpag_valor_antecipado), dueDate: contpag_vencimento };
}

/** A payment date with no amount pays what is due on that day. */
export function paymentOf(fields: BillFields, bill: Terms): Payment | null {
  const { contpag_datapag, contpag_valorpago, conta_financeira_id } = fields;
  if (!contpag_datapag) return null;
  const amount = amountIfGiven(contpag_valorpago) ?? amountDue(termsOf(bill), contpag_datapag).toFixed(2);
  return { paidOn: contpag_datapag, amount, accountId: conta_financeira_id };
}

export function boletoError(line: string | null | undefined, today: IsoDate): string | null {
  try {
    if (line) readBoletoLine(line, today);
    return null;
  } catch (error) {
    return messageOf(error);
  }
}

/** For a bill whose fields fit the schema. `contpag_transferido` was part of its amount until a short payment. */
export function billErrors(bill: Dated<BillFields> & { contpag_transferido?: string }, today: IsoDate): FieldErrors {
  const { fornecedor_id, favorecido_id, contpag_datapag, banco_id } = bill;
  const early = amountIfGiven(bill.contpag_valor_antecipado);
  const whole = decimal(bill.contpag_valor).plus(bill.contpag_transferido ?? '0');
  const found = {
    fornecedor_id: !fornecedor_id === !favorecido_id && 'Informe um fornecedor ou um favorecido.',
    linha_digitavel: boletoError(bill.linha_digitavel, today),
    contpag_valor_antecipado: early && whole.lt(early) && 'O valor antecipado não pode ser maior que o valor.',
    contpag_vencimento: bill.contpag_vencimento < bill.contpag_emissao && DUE_BEFORE_ISSUE,
    ano_refer: bill.ano_refer < 2000 && 'Informe o ano com quatro dígitos, a partir de 2000.',
    conta_financeira_id: bill.conta_financeira_id && !contpag_datapag && 'Informe também a data de pagamento.',
    banco_id: banco_id && !isBank(banco_id) && UNKNOWN_BANK,
    contpag_datapag: contpag_datapag
      ? contpag_datapag > today && FUTURE_PAYMENT
      : amountIfGiven(bill.contpag_valorpago) && field.REQUIRED,
  };
  return Object.fromEntries(Object.entries(found).flatMap(([name, error]) => (error ? [[name, error]] : [])));
}

/** What is unlikely in a bill's dates and amounts, and in the payment that is being made of it. */
export function billOddities(
  bill: Terms & Pick<BillFields, 'linha_digitavel'>,
  payment: Payment | null,
  today: IsoDate,
  before?: Terms,
): Oddity[] {
  const { contpag_valor: amount, contpag_emissao: issuedOn, contpag_vencimento: dueOn } = bill;
  const early = amountIfGiven(bill.contpag_valor_antecipado);
  // What was stored before has been accepted already, or came from a document.
  const isNewIssue = issuedOn !== before?.contpag_emissao;
  const isNewEarly =
    early &&
    !(before && decimal(early).eq(before.contpag_valor_antecipado ?? 0) && decimal(amount).eq(before.contpag_valor));
  const isFromBoleto = bill.linha_digitavel && issuedOn === dueOn && dueOn < today;
  return [
    ...(isNewIssue && !isFromBoleto ? unlikelyDocumentDay('A emissão', issuedOn, today) : []),
    ...(isNewIssue || dueOn !== before?.contpag_vencimento ? unlikelyDueDay(dueOn, 'da emissão', issuedOn) : []),
    ...(isNewEarly ? unlikelyDiscount(decimal(amount).minus(early), amount) : []),
    ...(payment ? [...unlikelyPayment(payment.amount, amount), ...unlikelyPaymentDay(payment.paidOn, issuedOn)] : []),
  ];
}
