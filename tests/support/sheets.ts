import { read, utils, write } from '@e965/xlsx';

/** A workbook with these rows, as Excel would save it. */
export function workbook(rows, bookType = 'xlsx', options = {}) {
  const book = utils.book_new(utils.aoa_to_sheet(rows, { dense: true }), 'Dados');
  return new Uint8Array(write(book, { type: 'buffer', bookType, compression: true, ...options }));
}

/** The rows of a workbook that the product made, by their heads. */
export const rowsOfSheet = (bytes) => utils.sheet_to_json(read(bytes).Sheets.Dados);

export const csv = (...lines) => Buffer.from(lines.join('\n'));
