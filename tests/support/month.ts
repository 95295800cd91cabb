import { unzipSync } from 'fflate';
import { HEAD_OFFICE, item, receipt } from './documents.ts';
import { rowsOfSheet } from './sheets.ts';

export const COMPANY = HEAD_OFFICE.cnpj.slice(0, 8);

/** Receipts of R$ 10,00 with these numbers. */
export const numbered = (numbers, more) => numbers.map((number) => receipt(number, [item(1, 1, '10.00')], more));

/** An accountant's package: its files by name, and a sheet's rows by their columns' titles. */
export function openPackage(bytes) {
  const files = unzipSync(bytes);
  return {
    files,
    text: (name) => Buffer.from(files[name]).toString().replaceAll('\u00a0', ' '),
    sheet: (name) => rowsOfSheet(files[`${name}.xlsx`]),
  };
}
