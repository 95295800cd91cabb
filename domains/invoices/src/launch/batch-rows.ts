import { field, type FieldErrors } from '@webgestor/contract';
import { type Batch, formatDate, isCompleteBatch, parseDate } from '@webgestor/core';

/** A batch as it is typed: its dates are dd/mm/yyyy, and anything may be missing. */
export type BatchRow = Record<keyof Batch, string>;

const EMPTY: BatchRow = { number: '', quantity: '', madeOn: '', expiresOn: '' };

export function toBatchRow({ number, quantity, madeOn, expiresOn }: Batch): BatchRow {
  return {
    number,
    quantity,
    madeOn: madeOn ? formatDate(madeOn) : '',
    expiresOn: expiresOn ? formatDate(expiresOn) : '',
  };
}

function toBatch({ number, quantity, madeOn, expiresOn }: BatchRow): Batch {
  return { number: number.trim(), quantity, madeOn: parseDate(madeOn), expiresOn: parseDate(expiresOn) };
}

const isTyped = (row: BatchRow): boolean => Object.values(row).some(Boolean);

export function toBatches(rows: readonly BatchRow[]): Batch[] {
  return rows.filter(isTyped).map(toBatch);
}

/** Once the last row is complete, there is an empty one for the next batch. */
export function withRoomForMore(rows: readonly BatchRow[]): BatchRow[] {
  const last = rows.at(-1);
  return !last || isCompleteBatch(toBatch(last)) ? [...rows, EMPTY] : [...rows];
}

function dateError(typed: string): string | undefined {
  if (!/^\d\d\/\d\d\/\d{4}$/.test(typed)) return 'Formato da data Inválido, use o formato dd/mm/aaaa';
  return parseDate(typed) ? undefined : 'Data Inválida!';
}

export function batchErrors(rows: readonly BatchRow[]): FieldErrors {
  const errors = rows.flatMap((row, index) => {
    const { number, madeOn, expiresOn } = toBatch(row);
    const found = {
      number: number ? undefined : field.REQUIRED,
      quantity: /[1-9]/.test(row.quantity) ? undefined : field.REQUIRED,
      madeOn: dateError(row.madeOn),
      expiresOn:
        dateError(row.expiresOn) ?? (madeOn && expiresOn! < madeOn ? 'A validade é anterior à fabricação' : undefined),
    };
    return isTyped(row) ? Object.entries(found).map(([name, error]) => [`rows.${index}.${name}`, error] as const) : [];
  });
  return Object.fromEntries(errors.filter(([, error]) => error));
}
