import type { IsoDate } from '@webgestor/core';
import { folded } from '../folded.ts';

interface Naming {
  /** The head of this column in the template, and its name in messages. */
  title: string;
  /** Other heads that old systems give it. Case, accents, punctuation and words such as `de` do not matter. */
  aliases?: readonly string[];
  /** The sheet must have this column, and every row a value in it. */
  required?: boolean;
  /** The sheet must have this column, though a cell may be blank. The text explains a sheet that lacks it. */
  expected?: string;
  /** A damaged cell is listed and read as blank, and its row is kept. */
  dispensable?: boolean;
}

export type CellRule =
  | { kind: 'text'; max: number }
  | { kind: 'digits'; length: number }
  | { kind: 'figure'; places: number; signed?: boolean }
  | { kind: 'choice'; choices: Record<string, readonly string[]> }
  | { kind: 'barcode' | 'taxId' | 'date' | 'flag' | 'whole' };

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

/** The kinds of column that a sheet is read by. Figures become decimal text. */
export const sheetColumn = {
  text: maker<string, { max?: number }>({ kind: 'text', max: 200 }),
  /** A code of a fixed length, whose leading zeros a spreadsheet may have dropped: a CEP, an NCM. */
  digits: maker<string, { length: number }>({ kind: 'digits', length: 8 }),
  barcode: maker<string>({ kind: 'barcode' }),
  /** A valid CPF or CNPJ, without its mask. */
  taxId: maker<string>({ kind: 'taxId' }),
  money: maker<string, { signed?: boolean }>({ kind: 'figure', places: 2 }),
  unitCost: maker<string>({ kind: 'figure', places: 6 }),
  quantity: maker<string, { signed?: boolean }>({ kind: 'figure', places: 4 }),
  whole: maker<number>({ kind: 'whole' }),
  date: maker<IsoDate>({ kind: 'date' }),
  flag: maker<boolean>({ kind: 'flag' }),
  /** Each value lists the words that mean it. The first is how messages name it. */
  choice: <Value extends string>(
    title: string,
    choices: Record<Value, readonly string[]>,
    more?: Pick<Naming, 'aliases'>,
  ): SheetColumn<Value> => ({ title, kind: 'choice', choices, ...more }),
};

/** A head or a word as it is compared. */
export function plainWords(text: string): string {
  const words = folded(text).match(/[a-z]+|\d+(?:[.,]\d+)?/g) ?? [];
  const telling = words.filter((word) => !/^(d[aeo]s?|r)$/.test(word));
  return (telling.length > 0 ? telling : words).join('');
}
