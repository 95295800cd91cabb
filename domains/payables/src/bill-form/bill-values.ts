import { field, type FieldErrors, fieldErrors } from '@webgestor/contract';
import { type Decimal, type IsoDate, type LocalTime, readBoletoLine, settleBill } from '@webgestor/core';
import { isBank } from '../bills/banks.ts';
import { billErrors, boletoError, paymentOf, termsOf, withDates } from '../bills/bill-rules.ts';
import { billsContract, type NewBill, type StoredBill } from '../bills/bills.contract.ts';
import { billsOf, instalmentErrors, recurrenceErrors } from '../bills/instalments.ts';
import { referenceMonth } from '../bills/reference-month.ts';

/** A bill on the screen. An id is 0 while nothing is chosen, and `stored` is null for a new bill. */
export type BillValues = NewBill & {
  tipo: 'Fornecedor' | 'Despesa';
  contas_pagar_id?: number;
  versao?: number;
  contpag_transferido?: string;
  stored: StoredBill | null;
};

export function blankBill(today: IsoDate, defaults: Partial<NewBill>): BillValues {
  return {
    tipo: 'Despesa',
    stored: null,
    filial_id: 0,
    plano_contas_id: 0,
    centro_custo_id: 0,
    estabelecimento_id: 0,
    despesa_operacional: true,
    contpag_num_doc: '',
    contpag_valor: '',
    contpag_emissao: today,
    contpag_vencimento: today,
    ...referenceMonth(today),
    total_prestacao: 2,
    ...defaults,
  };
}

export function valuesOf(stored: StoredBill): BillValues {
  const tipo = stored.favorecido_id ? 'Despesa' : 'Fornecedor';
  return { ...stored, stored, tipo, centro_custo_id: stored.centro_custo_id ?? 0 };
}

/** The year, hour, minute and second. */
export function generatedNumber({ date, time }: LocalTime): string {
  return date.slice(0, 4) + time.replaceAll(':', '');
}

export function mayRecur({ stored, contpag_num_doc, contpag_valor }: BillValues): boolean {
  return stored === null && contpag_num_doc !== '' && contpag_valor !== '';
}

/** What a boleto's line says. A slip that is already overdue cannot have been issued today. */
function fromBoleto(line: string, { contpag_emissao, stored }: BillValues, today: IsoDate): Partial<BillValues> {
  if (stored?.contpag_datapag || boletoError(line, today)) return {};
  const { bankCode, amount, dueDate } = readBoletoLine(line, today);
  return {
    ...(isBank(Number(bankCode)) && { banco_id: Number(bankCode) }),
    ...(amount && { contpag_valor: amount.toFixed(2) }),
    ...(dueDate && { contpag_vencimento: dueDate }),
    ...(dueDate && !stored && dueDate < (contpag_emissao ?? '') && { contpag_emissao: dueDate }),
  };
}

/** A new bill is an expense of the month of its issue, however late it is typed, unless another month was chosen. */
function followingIssue(values: BillValues, change: Partial<BillValues>, today: IsoDate): Partial<BillValues> {
  const monthOf = (bill: BillValues) => referenceMonth(withDates(bill, today).contpag_emissao);
  const [before, after] = [monthOf(values), monthOf({ ...values, ...change })];
  const isChosen = values.mes_refer !== before.mes_refer || values.ano_refer !== before.ano_refer;
  return values.stored || isChosen ? change : { ...after, ...change };
}

/** A change, with all that follows from it. */
export function completeChange(values: BillValues, change: Partial<BillValues>, today: IsoDate): Partial<BillValues> {
  const completed = {
    ...change,
    ...(change.tipo && { favorecido_id: null, fornecedor_id: null, despesa_operacional: change.tipo === 'Despesa' }),
    ...(change.repetir_valor && { dividir_valor: false }),
    ...(change.dividir_valor && { repetir_valor: false, total_prestacao: Math.max(2, values.total_prestacao ?? 0) }),
    ...(change.linha_digitavel && fromBoleto(change.linha_digitavel, values, today)),
  };
  return followingIssue(values, completed, today);
}

/** A line is checked as soon as it is whole. */
export function typedLineErrors({ linha_digitavel }: Partial<BillValues>, today: IsoDate): FieldErrors {
  const digits = linha_digitavel?.replace(/\D/g, '') ?? '';
  const error = digits.length >= (digits.startsWith('8') ? 48 : 47) && boletoError(linha_digitavel, today);
  return error ? { linha_digitavel: error } : {};
}

export function formErrors(values: BillValues, today: IsoDate): FieldErrors {
  const creditor = values.tipo === 'Despesa' ? 'favorecido_id' : 'fornecedor_id';
  const choices = ['filial_id', 'plano_contas_id', 'centro_custo_id', 'estabelecimento_id', creditor] as const;
  const unchosen = choices.filter((name) => !values[name]).map((name) => [name, field.REQUIRED] as const);
  const errors = { ...fieldErrors(billsContract.create.input, values), ...Object.fromEntries(unchosen) };
  if (Object.keys(errors).length > 0) return errors;
  const bill = withDates(values, today);
  return {
    ...billErrors(bill, today),
    ...recurrenceErrors(bill),
    ...(bill.prestacoes && instalmentErrors(bill, bill.prestacoes)),
  };
}

/** What the payment being entered leaves owing, if anything. With instalments, it pays the first. */
export function shortfallOf(values: BillValues, today: IsoDate): Decimal | null {
  const first = billsOf(withDates(values, today))[0]!;
  const payment = values.stored?.contpag_datapag ? null : paymentOf(values, first);
  const shortfall = payment && settleBill(termsOf(first), payment).shortfall;
  return shortfall?.gt(0) ? shortfall : null;
}
