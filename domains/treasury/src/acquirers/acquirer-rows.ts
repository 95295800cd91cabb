import { folded, groupBy, type SheetValues } from '@webgestor/contract';
import {
  cardDueDate,
  type CardMethod,
  daysBetween,
  decimal,
  formatMoney,
  type IsoDate,
  parseDate,
} from '@webgestor/core';
import type { Stored } from '@webgestor/server';
import { BRANDS } from '../cards/card-names.ts';
import type { acquirerSheet } from './acquirer-sheet.contract.ts';

type Values = SheetValues<typeof acquirerSheet.columns>;

export type AcquirerLine = Omit<Stored<'linhas_adquirente'>, 'planilha_id'>;

/** A row that is not stored, and why. With a column, that is a fault of the sheet's. */
export interface LeftOut {
  reason: string;
  column?: keyof Values;
}

const MOST_INSTALMENTS = 99;

const METHOD_WORDS: [RegExp, CardMethod][] = [
  [/pix/, 'pix'],
  [/voucher|\bvale\b|aliment|refei|beneficio/, 'voucher'],
  [/deb|electron|maestro/, 'debito'],
  [/cred\b|credito|parcel/, 'credito'],
];

const BRAND_WORDS = Object.entries({
  ...BRANDS,
  '02': 'master|maestro',
  '03': 'amex|american',
  '07': 'hiper',
  '23': 'sodexo|pluxee',
}).map(([code, words]) => [new RegExp(`\\b(${words.toLowerCase()})`), code] as const);

/** A sheet repeats a few words fifty thousand times. */
function remembering<Result>(read: (text: string) => Result): (text?: string) => Result {
  const known = new Map<string, Result>();
  return (text = '') => (known.has(text) ? known : known.set(text, read(folded(text)))).get(text)!;
}

/** `2`, `2,00`, `2/3` and `02 de 03` are the second instalment. */
function numbersIn(text = ''): number[] {
  return text.match(/\d+([.,]0+\b)?/g)?.map((number) => parseInt(number)) ?? [];
}

/** Acquirers write a fee with either sign. The net amount, where there is one, is what will be paid. */
function feesOf(
  gross: string,
  { taxa, antecipacao = '0', liquido }: Values,
): Pick<AcquirerLine, 'taxa' | 'antecipacao'> {
  const signed = (fee: string): string => (gross.startsWith('-') ? '-' : '') + fee.replace('-', '');
  if (liquido === undefined)
    return { taxa: taxa ? signed(taxa) : null, antecipacao: decimal(signed(antecipacao)).toFixed(2) };
  const all = decimal(gross).minus(liquido);
  const fee = taxa ? decimal(signed(taxa)) : all.minus(signed(antecipacao));
  return { taxa: fee.toFixed(2), antecipacao: all.minus(fee).toFixed(2) };
}

/** Gives a function that reads the rows of one sheet. */
export function acquirerRowReader(today: IsoDate): (values: Values, storeId: number) => AcquirerLine | LeftOut {
  const methodIn = remembering((words) => METHOD_WORDS.find(([pattern]) => pattern.test(words))?.[1] ?? null);
  const brandIn = remembering((words) => BRAND_WORDS.find(([pattern]) => pattern.test(words))?.[1] ?? null);
  const stateIn = remembering((words) => {
    if (/negad|recusad|nao autoriz|expirad|rejeitad/.test(words)) return 'denied';
    return /cancel|desfeit|estornad|chargeback/.test(words) && !/parcial/.test(words) ? 'cancelled' : 'standing';
  });
  const dueDates = new Map<string, IsoDate | null>();
  function dueAfter(day: IsoDate, term: string, instalment: number): IsoDate | null {
    const [key, days] = [`${day}${term}${instalment}`, numbersIn(term)[0]];
    if (!dueDates.has(key))
      dueDates.set(
        key,
        parseDate(term) ?? (days !== undefined && days <= 366 ? cardDueDate(day, days, instalment) : null),
      );
    return dueDates.get(key)!;
  }

  return (values, filial_id) => {
    const [dia, stamp] = values.dia.split('T') as [IsoDate, string?];
    const [gross, state] = [values.bruto_parcela ?? values.bruto, stateIn(values.situacao)];
    if (state === 'denied') return { reason: 'Venda negada: não entra.' };
    if (gross === undefined) return { column: 'bruto', reason: 'Preenchimento obrigatório.' };
    if (dia > today || dia < '2000') return { column: 'dia', reason: 'A data da venda é futura, ou antiga demais.' };
    const [number, outOf] = numbersIn(values.parcela);
    const parcelas = Math.max(numbersIn(values.parcelas).at(-1) ?? 1, outOf ?? 1, number ?? 1, 1);
    if (parcelas > MOST_INSTALMENTS) return { column: 'parcelas', reason: `São mais de ${MOST_INSTALMENTS} parcelas.` };
    const vencimento = values.vencimento ?? (values.prazo ? dueAfter(dia, values.prazo, number || 1) : null);
    const paidOn = values.pago_em ?? vencimento ?? dia;
    if (paidOn < dia)
      return { column: values.pago_em ? 'pago_em' : 'vencimento', reason: 'O pagamento é anterior à venda.' };
    const fees = feesOf(gross, values);
    const cancelada = (state === 'cancelled' && !gross.startsWith('-')) || gross === '0.00';
    if (!cancelada && Math.abs(Number(fees.taxa) + Number(fees.antecipacao)) > Math.abs(Number(gross)))
      return { column: 'taxa', reason: `Os descontos passam do valor bruto, ${formatMoney(gross)}.` };

    const time = values.hora ?? stamp;
    const code = (values.nsu ?? values.autorizacao)?.toUpperCase().replace(/^0+(?=.)/, '');
    return {
      filial_id,
      dia,
      // A refund may bear its sale's own number.
      codigo: code ? `${code}${gross.startsWith('-') ? ' estorno' : ''}` : '',
      parcela: number ?? (values.bruto_parcela ? instalmentPaidOn(dia, paidOn) : 0),
      parcelas,
      minuto: time ? 60 * Number(time.slice(0, 2)) + Number(time.slice(3)) : null,
      autorizacao: values.autorizacao ?? null,
      modalidade: methodIn(values.modalidade) ?? methodIn(values.bandeira),
      bandeira: brandIn(values.bandeira),
      bruto: gross,
      ...fees,
      vencimento,
      pago_em: values.pago_em ?? null,
      cancelada,
    };
  };
}

function instalmentPaidOn(soldOn: IsoDate, paidOn: IsoDate): number {
  return Math.min(Math.max(Math.round(daysBetween(soldOn, paidOn) / 30), 1), MOST_INSTALMENTS);
}

export const lineName = ({ filial_id, dia, codigo, parcela }: AcquirerLine): string =>
  `${filial_id} ${dia} ${codigo} ${parcela}`;

/**
 * Tells apart the rows that a sheet does not. Those of one sale that are paid on different days are its instalments,
 * and one with no number at all goes by its time, its amount and its occurrence.
 */
export function numberRepeats(lines: readonly AcquirerLine[]): void {
  const unnamed = lines.filter(({ codigo }) => !codigo);
  for (const alike of groupBy(unnamed, (line) => `${lineName(line)} ${line.minuto} ${line.bruto}`).values())
    for (const [index, line] of alike.entries()) line.codigo = `s/n ${line.minuto ?? ''} ${line.bruto} ${index + 1}`;
  const paidOn = ({ pago_em, vencimento, dia }: AcquirerLine): IsoDate => pago_em ?? vencimento ?? dia;
  for (const rows of groupBy(lines, lineName).values()) {
    if (rows.length === 1 || rows[0]!.parcela > 0 || new Set(rows.map(paidOn)).size < rows.length) continue;
    for (const line of rows) line.parcela = instalmentPaidOn(line.dia, paidOn(line));
  }
}
