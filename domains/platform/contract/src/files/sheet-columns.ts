import type { IsoDate } from '@webgestor/core';
import { folded } from '../general/folded.ts';

interface Naming {
  /** The head of this column in the template, and its name in messages. */
  title: string;
  /** Other heads that old systems give it. Case, accents, punctuation, usual abbreviations and `de` do not matter. */
  aliases?: readonly string[];
  /** The sheet must have this column, and every row a value in it. */
  required?: boolean;
  /** The sheet must have this column, though a cell may be blank. The text explains a sheet that lacks it. */
  expected?: string;
  /**
   * A cell may be blank, but a damaged one refuses its row, which would be wrong without it. In any other optional
   * column it is a warning. `ifRounded` refuses only a code in scientific notation, which a new export mends.
   */
  vital?: boolean | 'ifRounded';
}

export interface FigureRule {
  kind: 'figure';
  places: number;
  signed?: boolean;
  /** Only a percentage has one. */
  mostPercent?: number;
}

export interface DateRule {
  kind: 'date';
  /**
   * A birth is never in the future, which settles a year of two digits. An expiry may be a month, and is its last day.
   * A moment keeps the time that follows its day, as `2026-03-10T14:30`.
   */
  of?: 'birth' | 'expiry' | 'moment';
}

export type CellRule =
  | FigureRule
  | DateRule
  | { kind: 'text'; max: number; orDate?: boolean }
  | { kind: 'code' | 'document' | 'whole'; max: number }
  /** A code may have lost one leading zero. `shortened` are those that may have lost more. */
  | { kind: 'digits'; length: number; shortened?: readonly string[] }
  | { kind: 'choice'; choices: Record<string, readonly string[]> }
  | { kind: 'barcode' | 'barcodes' | 'taxId' | 'phone' | 'flag' | 'active' | 'time' };

declare const VALUE: unique symbol;

/** Plain data, since sheets are read in another thread. `Value` is what a cell becomes. */
export type SheetColumn<Value = unknown> = Naming & CellRule & { [VALUE]?: Value };

export type SheetColumns = Record<string, SheetColumn>;

/** A blank cell, or a column that the sheet lacks, is undefined. */
export type SheetValues<Columns extends SheetColumns> = {
  [Field in keyof Columns]: Columns[Field][typeof VALUE] extends infer Value
    ? Columns[Field] extends { required: true }
      ? NonNullable<Value>
      : Value
    : never;
};

type Maker<Value, Extra = unknown> = <const More extends Omit<Naming, 'title'> & Extra>(
  title: string,
  more?: More,
) => SheetColumn<Value> & Pick<More, 'required' & keyof More>;

function maker<Value, Extra = unknown>(rule: CellRule): Maker<Value, Extra> {
  return (title, more) => ({ title, ...rule, ...more });
}

export const INACTIVE_HEADS = ['Inativo', 'Inativa', 'Desativado', 'Excluído', 'Fora de linha'];

const SETTLEMENT = {
  open: [
    'Em aberto',
    'Aberto',
    'Aberta',
    'Pendente',
    'A pagar',
    'A receber',
    'A vencer',
    'Vencido',
    'Vencida',
    'Atrasado',
    'Atrasada',
    'Em atraso',
  ],
  closed: [
    'Pago',
    'Paga',
    'Quitado',
    'Quitada',
    'Baixado',
    'Baixada',
    'Liquidado',
    'Liquidada',
    'Recebido',
    'Recebida',
    'Cancelado',
    'Cancelada',
  ],
};

/** The kinds of column that a sheet is read by. Figures become decimal text. */
export const sheetColumn = {
  /** With `orDate`, a cell that holds a day gives it as `dd/mm/yyyy`. */
  text: maker<string, { max?: number; orDate?: boolean }>({ kind: 'text', max: 200 }),
  /** An old system's code, a card's number. Only zeros are none. */
  code: maker<string, { max?: number }>({ kind: 'code', max: 60 }),
  /** A document's number or name, where `S/N` and `0` are answers. */
  document: maker<string, { max?: number }>({ kind: 'document', max: 60 }),
  /** A code of a fixed length, whose leading zeros a spreadsheet may have dropped: a CEP, an NCM. */
  digits: maker<string, { length: number; shortened?: readonly string[] }>({ kind: 'digits', length: 8 }),
  barcode: maker<string>({ kind: 'barcode' }),
  /** Several in one cell. They come joined by commas. */
  barcodes: maker<string>({ kind: 'barcodes' }),
  /** Its digits, without the country's code. */
  phone: maker<string>({ kind: 'phone' }),
  /** A valid CPF or CNPJ, without its mask. */
  taxId: maker<string>({ kind: 'taxId' }),
  money: maker<string, { signed?: boolean }>({ kind: 'figure', places: 2 }),
  unitCost: maker<string>({ kind: 'figure', places: 6 }),
  quantity: maker<string, { signed?: boolean }>({ kind: 'figure', places: 4 }),
  percent: maker<string, { mostPercent?: number }>({ kind: 'figure', places: 2, mostPercent: 100 }),
  whole: maker<number, { max?: number }>({ kind: 'whole', max: 999_999_999 }),
  date: maker<IsoDate, Pick<DateRule, 'of'>>({ kind: 'date' }),
  /** As `HH:MM`. */
  time: maker<string>({ kind: 'time' }),
  flag: maker<boolean>({ kind: 'flag' }),
  /** Whether a record is in use. Under a head such as `Inativo`, Sim means that it is not. */
  active: (): SheetColumn<boolean> => ({
    title: 'Ativo',
    kind: 'active',
    aliases: ['Ativa', 'Situação', 'Status', 'Situação do cadastro', 'Ativo/Inativo', ...INACTIVE_HEADS],
  }),
  /** Whether a bill or a debt was paid or cancelled. */
  settled: (): SheetColumn<'open' | 'closed'> => ({
    title: 'Situação',
    aliases: ['Status'],
    kind: 'choice',
    choices: SETTLEMENT,
  }),
  /** Each value lists the words that mean it. The first is how messages name it. */
  choice: <Value extends string>(
    title: string,
    choices: Record<Value, readonly string[]>,
    more?: Pick<Naming, 'aliases' | 'vital'>,
  ): SheetColumn<Value> => ({ title, kind: 'choice', choices, ...more }),
};

/** A head or a word as it is compared. */
export function plainWords(text: string): string {
  const words = folded(text).match(/[a-z]+|\d+(?:[.,]\d+)?/g) ?? [];
  const telling = words.filter((word) => !/^(d[aeo]s?|r)$/.test(word));
  return (telling.length > 0 ? telling : words).join('');
}

/**
 * Whether two names cannot be of one thing or person: neither has the other's first word, even abbreviated. It tells
 * a code that was used twice from a name that was retyped.
 */
export function shareNoFirstWord(first: string, second: string): boolean {
  if (first === second) return false;
  const [some = [], others = []] = [first, second].map((name) => folded(name).match(/\p{L}{2,}/gu) ?? []);
  const has = (words: string[], word = ''): boolean =>
    words.some((each) => each.startsWith(word) || (each.length > 2 && word.startsWith(each)));
  return !has(some, others[0]) && !has(others, some[0]);
}
