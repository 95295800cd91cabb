import Papa from 'papaparse';
import { type Cell, isFilled, type Row } from './cells.ts';

const UNCLOSED = { fault: 'As aspas desta célula não fecham. Corrija-as e envie de novo.' };

/** How many lines a quoted cell may span in a file whose quotes are not all sound. */
const LONGEST_CELL = 20;

/** Null when some quotes are unbalanced. */
function soundRows(text: string, delimiter: string, count: number): Row[] | null {
  const rows: Row[] = [];
  let [line, isSound] = [0, true];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    // The fast mode splits the whole text before it gives the first row.
    fastMode: false,
    step({ data: cells, errors }, parser) {
      line += 1;
      isSound &&= errors.length === 0;
      if (cells.some(isFilled)) rows.push({ line, cells });
      if (!isSound || rows.length >= count) parser.abort();
    },
  });
  return isSound ? rows : null;
}

/** Old programs write `"AGULHA 1/2""` and `"Zé" da Silva` as they are, escaping nothing. */
function literalCell(text: string): Cell {
  if (!text.startsWith('"')) return text;
  if (text.length > 1 && text.endsWith('"')) return text.slice(1, -1);
  return text.includes('"', 1) ? text : UNCLOSED;
}

/** Reads a line at a time, so that a stray quote cannot swallow the rows under it. */
function mendedRows(text: string, delimiter: string, count: number): Row[] {
  const rows: Row[] = [];
  const endOfLine = (from: number): number => (text.indexOf('\n', from) + 1 || text.length + 1) - 1;
  function recordAt(start: number): { cells: Cell[]; end: number } {
    const first = text.slice(start, endOfLine(start));
    let end = start + first.length;
    for (let lines = first.includes('"') ? LONGEST_CELL : 0; lines > 0; lines -= 1, end = endOfLine(end + 1)) {
      const { data, errors } = Papa.parse<string[]>(text.slice(start, end), { delimiter, newline: '\n' });
      if (errors.length === 0) return { cells: data[0]!, end };
      if (errors.some(({ code }) => code !== 'MissingQuotes')) break;
    }
    return { cells: first.split(delimiter).map(literalCell), end: start + first.length };
  }

  for (let [start, line] = [0, 1]; start < text.length && rows.length < count; line += 1) {
    const { cells, end } = recordAt(start);
    if (cells.some(isFilled)) rows.push({ line, cells });
    start = end + 1;
  }
  return rows;
}

/** The first rows of a text file that are not blank. */
export function textRows(text: string, delimiter: string, count: number): Row[] {
  return soundRows(text, delimiter, count) ?? mendedRows(text, delimiter, count);
}
