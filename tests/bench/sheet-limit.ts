import { unzipSync, zipSync } from 'fflate';
import { barcode } from '../support/documents.ts';
import { install } from '../support/installation.ts';
import { workbook } from '../support/sheets.ts';
import { measureCommand, seconds } from './measure.ts';

const FORMATS = {
  csv: (rows) => Buffer.from(rows.map((cells) => `${cells.join(';')}\r\n`).join('')),
  // A library would take gigabytes to write so many rows.
  xlsx(rows) {
    const cell = (value) => `<c${typeof value === 'number' ? '' : ' t="str"'}><v>${value}</v></c>`;
    const data = rows.map((cells, index) => `<row r="${index + 1}">${cells.map(cell).join('')}</row>`).join('');
    const sheet = Buffer.from(`<worksheet><sheetData>${data}</sheetData></worksheet>`);
    return zipSync({ ...unzipSync(workbook([['x']])), 'xl/worksheets/sheet1.xml': sheet });
  },
};

const rowsOf = (head, length, row) => [head, ...Array.from({ length }, (_, index) => row(index + 1))];

export async function benchSheetLimit(report) {
  const head = ['Código', 'EAN', 'Descrição', 'Preço', 'Custo', 'Grupo', 'NCM'];
  const full = rowsOf(head, 200_000, (id) => [
    id,
    barcode(id),
    `PRODUTO ${id}`,
    10.9,
    5.5,
    `Grupo ${id % 20}`,
    30049099,
  ]);
  const tooLong = rowsOf(['Produto', 'Preço'], 1_500_000, (id) => [`P${id}`, 9.9]);
  for (const [format, write] of Object.entries(FORMATS)) {
    const program = await (await install()).setUp();
    const [fits, passes] = program.write(
      [full, tooLong].map((rows) => ({ name: `${rows.length}.${format}`, bytes: write(rows) })),
    );
    const commands = {
      'Refusing 1.5 million rows': [['import', passes], 1],
      'Reading 200,000 products': [['read', fits], 0],
      'Importing them': [['import', fits], 0],
    };
    for (const [what, [args, code]] of Object.entries(commands)) {
      const { time, memory } = await measureCommand(program, [...args, '--as', 'products'], code);
      report(`${what}, ${format}`, `${seconds(time)}, ${memory} MB`);
    }
    await program.remove();
  }
}
