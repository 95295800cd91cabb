import type { FigureRule } from '@webgestor/contract';
import { type Decimal, decimal } from '@webgestor/core';
import { type Cell, type CellReading, exactly } from './cells.ts';

type Mark = ',' | '.';

/** What a column's other cells tell of a figure such as `1.250` or `1,250`, which alone could be read either way. */
export type FigureHabit = Partial<Record<Mark, 'decimals' | 'thousands'>>;

const FORMS: Record<Mark, RegExp> = {
  ',': /^(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d+)?$/,
  '.': /^(\d*|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?$/,
};
const MARKS = [',', '.'] as const;
const EXPONENT = /^\d([.,]\d+)?e[+-]?\d\d?$/i;

const other = (mark: Mark): Mark => (mark === ',' ? '.' : ',');

/** Reports also write a negative figure as `(5,00)` or `5,00-`. */
function withoutSigns(text: string): { digits: string; isNegative: boolean } {
  if (/^[\d.,]*$/.test(text)) return { digits: text, isNegative: false };
  const bare = text
    .normalize('NFKC')
    .replace(/R\$|[%*]\s*$/gi, '')
    .trim()
    .replace(/(?<=\d) (?=\d{3}\b)/g, '');
  const negative = /^[-−] *(.*)$|^(.*)-$|^\((.*)\)$/.exec(bare);
  return { digits: negative ? (negative[1] ?? negative[2] ?? negative[3]!).trim() : bare, isNegative: !!negative };
}

/** The decimal marks under which some digits are a figure. */
function marksFitting(digits: string): Mark[] {
  return digits === '' || digits.length > 40 ? [] : MARKS.filter((mark) => FORMS[mark].test(digits));
}

interface Evidence {
  marks: Set<Mark>;
  /** It has a figure with no separator or with a grouped one, so it is not written with three fixed places. */
  varies: boolean;
}

function evidenceIn(cells: readonly Cell[]): Evidence {
  const evidence: Evidence = { marks: new Set(), varies: false };
  for (const cell of new Set(cells)) {
    const digits = typeof cell === 'string' ? withoutSigns(cell).digits : '';
    evidence.varies ||= typeof cell === 'number';
    const [mark, second] = marksFitting(digits);
    if (mark && !second) evidence.marks.add(mark);
    if (mark) evidence.varies ||= second ? !/[.,]/.test(digits) : digits.includes(other(mark));
  }
  return evidence;
}

/** The habit of each of a sheet's columns of figures. One that shows no decimal mark of its own follows the others. */
export function figureHabits(columns: readonly { cells: readonly Cell[]; isWhole: boolean }[]): FigureHabit[] {
  const mayNeedOne = (cell: Cell): boolean => typeof cell === 'string' && /[.,]\d{3}(?![\d.,])/.test(cell);
  if (!columns.some(({ cells }) => cells.some(mayNeedOne))) return [];
  const evidence = columns.map(({ cells }) => evidenceIn(cells));
  const inSheet = new Set(evidence.flatMap(({ marks }) => [...marks]));
  return evidence.map(({ marks: own, varies }, index): FigureHabit => {
    const [mark, second] = own.size > 0 ? own : inSheet;
    if (second) return {};
    if (own.size === 0 && columns[index]!.isWhole && varies) return { '.': 'thousands', ',': 'thousands' };
    if (!mark && columns[index]!.isWhole) return { '.': 'thousands' };
    if (!mark) return varies ? {} : { ',': 'decimals' };
    // Old systems mix the two ways, so `1.200` among whole numbers is no decimal merely because a price is `6.90`.
    const isDecimal = mark === ',' || own.size > 0 || !varies;
    return { ...(isDecimal && { [mark]: 'decimals' }), ...(varies && { [other(mark)]: 'thousands' }) };
  });
}

function figureOf(cell: string | number, habit: FigureHabit): Decimal | 'ambiguous' | null {
  if (typeof cell === 'number') return Math.abs(cell) < 1e21 ? decimal(exactly(cell)) : null;
  const { digits, isNegative } = withoutSigns(cell);
  const signed = (text: string): Decimal => decimal(`${isNegative ? '-' : ''}0${text.replace(',', '.')}`);
  if (EXPONENT.test(digits)) return figureOf(Number(digits.replace(',', '.')) * (isNegative ? -1 : 1), habit);
  const [mark, second] = marksFitting(digits);
  if (!mark) return null;
  const separator = second && MARKS.find((each) => digits.includes(each));
  if (!separator) return signed(digits.replaceAll(other(mark), ''));
  if (!habit[separator]) return 'ambiguous';
  return signed(habit[separator] === 'decimals' ? digits : digits.replace(separator, ''));
}

export function readFigure(cell: string | number, text: string, rule: FigureRule, habit: FigureHabit): CellReading {
  const { places, signed, mostPercent } = rule;
  // A bank's statement writes `1.250,00 D` for a debit, and `+ 80,00` or `80,00 C` for a credit.
  const marked = signed && places === 2 ? /^\+?-?(.*[.,]\d\d) ?([CD])$|^\+(.*)/i.exec(text) : null;
  const plain = marked ? `${marked[2]?.toUpperCase() === 'D' ? '-' : ''}${marked[1] ?? marked[3]}`.trim() : text;
  const figure = figureOf(typeof cell === 'number' ? cell : plain, habit);
  if (figure === 'ambiguous') {
    const [whole, fraction] = withoutSigns(text).digits.split(/[.,]/) as [string, string];
    const ways = `${whole}${fraction} ou ${whole},${fraction.replace(/0$/, '').padEnd(fraction.endsWith('0') ? 2 : 4, '0')}`;
    return { problem: `“${text}” é ambíguo: o separador pode ser de milhares ou de decimais. Escreva ${ways}.` };
  }
  if (!figure) return { problem: `“${text}” não é um número.` };
  if (figure.isNegative() && !figure.isZero() && !signed) return { problem: `“${text}” é negativo.` };
  if (figure.abs().gt(mostPercent ?? 9_999_999_999)) return { problem: `“${text}” é grande demais.` };
  // A formula's result, or an average cost, has any number of places. A program's 6.8999999999 is 6.90.
  if (typeof cell === 'string' && places < 6 && figure.toDecimalPlaces(places + 3).decimalPlaces() > places)
    return {
      problem: places > 0 ? `“${text}” tem mais de ${places} casas decimais.` : `“${text}” não é um número inteiro.`,
    };
  return { value: figure.toDecimalPlaces(places).toFixed(places === 2 ? 2 : undefined) };
}
