import { type CellRule, folded, plainWords } from '@webgestor/contract';
import { cleanTaxId, isValidCnpj, isValidCpf, isValidGtin, parsePhone } from '@webgestor/core';
import { type Cell, type CellReading, textOf } from './cells.ts';
import { type DateHabit, readDate, timeIn } from './read-date.ts';
import { type FigureHabit, readFigure } from './read-figure.ts';

/** What a cell cannot tell by itself, and its column or its sheet can. */
export interface Habits {
  figures: FigureHabit;
  dates: DateHabit;
  /** The column's head asks the opposite of its field: `Inativo` for `Ativo`. */
  inverted?: boolean;
}

const SCIENTIFIC = /^\d([.,]\d+)?e\+?\d+$/i;

/** A mask with nothing typed in it: `. . -`, `/ /`, `(__) ____-____`, `R$ -`. */
const EMPTY_MASK = /^(R\$)?[\s.,:/()_*?–—-]*$/;
const SAYS_NONE =
  /^[(<[]?(nao (tem|possui|consta|informad[oa]|informou|se aplica)|n\/[adit]|null|none|nenhuma?|vazio|sem (informacao|e-?mail))[.)>\]]?$/;
/** Where no name could stand, these are blanks too. */
const NO_CODE = /^([0\s.:/()-]+|sem\b\D*|s\/\D*|x{3,})$/i;

const CODE_KINDS = new Set<CellRule['kind']>(['code', 'digits', 'barcode', 'barcodes', 'taxId', 'phone']);

function isBlank(text: string, { kind }: CellRule): boolean {
  if (EMPTY_MASK.test(text) || (text.length < 20 && /^[(<[]?[nsv]/i.test(text) && SAYS_NONE.test(folded(text))))
    return true;
  return (CODE_KINDS.has(kind) || kind === 'date') && NO_CODE.test(text);
}

const rounded = (text: string): CellReading => ({
  problem: `“${text}” perdeu dígitos em notação científica. Formate a coluna como texto e exporte de novo.`,
  rounded: true,
});

/** A code that a program took for a number, and wrote as `5.001`, `5001.0` or, with all its digits, `5.001E+03`. */
function asTyped(text: string): string {
  const plain = text.normalize('NFKC');
  const [, first, rest = '', exponent] = /^(\d)[.,](\d+)e\+(\d+)$/i.exec(plain) ?? [];
  if (rest.length === Number(exponent)) return first + rest;
  const [, whole] = /^(\d+|[1-9]\d{0,2}([., ])\d{3}(?:\2\d{3})*)(?:[.,]0|,00)?$/.exec(plain) ?? [];
  return whole?.replace(/\D/g, '') ?? text;
}

function readBarcode(text: string): CellReading {
  const digits = text.replace(/^(\d+)[.,]0+$/, '$1').replace(/(?<=\d)[. -](?=\d)/g, (mark, at: number, all: string) =>
    // `7891,23` is a figure, and `7.891.000.000.014` or `7 891000 000014` a barcode.
    mark === '.' && !/^\d{3}(\.|$)/.test(all.slice(at + 1)) ? mark : '',
  );
  if (!/^\d{1,14}$/.test(digits)) return { problem: `“${text}” não é um código de barras: use até 14 dígitos.` };
  // What is left of a barcode after a spreadsheet showed it as 7,89123E+12 and saved that.
  return /^\d{6,}0{6}$/.test(digits) && !isValidGtin(digits) ? rounded(text) : { value: digits };
}

function readBarcodes(text: string): CellReading {
  const readings = text.split(/ ?[,;|/ ] ?/).map(readBarcode);
  const codes = readings.flatMap((reading) => ('value' in reading ? [reading.value] : []));
  return readings.find((reading) => 'problem' in reading) ?? { value: codes.join() };
}

function readTaxId(text: string): CellReading {
  const clean = cleanTaxId(text);
  // What people type to get past a system that demands one.
  if (/^(\d)\1{10,13}$/.test(clean)) return { value: undefined };
  const [cpf, cnpj] = [clean.padStart(11, '0'), clean.padStart(14, '0')];
  if (isValidCpf(cpf)) return { value: cpf };
  return isValidCnpj(cnpj) ? { value: cnpj } : { problem: `“${text}” não é um CPF nem um CNPJ válido.` };
}

function readPhone(text: string): CellReading {
  const value = parsePhone(text.replace(/^0055/, '+55'));
  if (/^[\s().-]*(\d\d?)?[0\s().-]*$/.test(text)) return { value: undefined };
  return value ? { value } : { problem: `“${text}” não é um telefone com DDD.` };
}

const wordsByChoices = new WeakMap<object, Map<string, string>>();

function choiceNamed(text: string, choices: Record<string, readonly string[]>): string | undefined {
  const keyOf = (word: string): string => plainWords(word) || word;
  if (!wordsByChoices.has(choices)) {
    const pairs = Object.entries(choices).flatMap(([value, words]) =>
      [value, ...words].map((word) => [keyOf(word), value] as const),
    );
    wordsByChoices.set(choices, new Map(pairs));
  }
  const known = wordsByChoices.get(choices)!;
  // Old systems add an explanation: `B1 - Psicotrópicos`, `Positiva (+)`.
  return known.get(keyOf(text)) ?? known.get(keyOf(text.split(/ - | \(/)[0]!));
}

function unknownChoice(text: string, choices: Record<string, readonly string[]>): CellReading {
  const names = Object.values(choices).map(([word]) => word!);
  return {
    problem: `“${text}” não é uma opção. Use ${new Intl.ListFormat('pt-BR', { type: 'disjunction' }).format(names)}.`,
  };
}

/** Access and Visual Basic write true as -1, and Firebird's programs as T. */
function flagOf(text: string): boolean | undefined {
  if (/^(s|sim|x|-?1|1[.,]0|t|true|v|verdadeiro|y|yes)$/i.test(text)) return true;
  return /^(n|n[aã]o|no|0|0[.,]0|f|false|falso)$/i.test(text) ? false : undefined;
}

function readActive(text: string, inverted = false): CellReading {
  const word = folded(text);
  if (/^(a|ativ[oa]|ativad[oa]|normal|liberad[oa]|em linha|active)$/.test(word)) return { value: true };
  if (/^(i|inativ[oa]|(inativ|desativ|bloque|cancel|descontinu)ad[oa]|excluid[oa]|fora de linha|inactive)$/.test(word))
    return { value: false };
  const flag = flagOf(text);
  return flag === undefined ? { problem: `“${text}” não é Ativo nem Inativo.` } : { value: flag !== inverted };
}

function readText(text: string, max: number): CellReading {
  if (text.includes('\uFFFD')) return { problem: `“${text}” tem letras danificadas. Exporte o arquivo de novo.` };
  return text.length > max ? { problem: `O texto passa de ${max} caracteres.` } : { value: text };
}

function readTime(cell: Cell, text: string): CellReading {
  const value = timeIn(cell, text);
  return value ? { value } : { problem: `“${text}” não é uma hora. Use hh:mm.` };
}

function readPlain(cell: string | number, text: string, rule: CellRule, habits: Habits): CellReading {
  // `1E5` may well be an old system's code.
  if (CODE_KINDS.has(rule.kind) && SCIENTIFIC.test(asTyped(text)) && (rule.kind !== 'code' || text.includes('+')))
    return rounded(text);
  switch (rule.kind) {
    case 'text':
      return readText(text, rule.max);
    case 'code':
    case 'document':
      return readText(asTyped(text), rule.max);
    case 'digits': {
      const digits = asTyped(text.normalize('NFKC')).replace(/[.\s-]/g, '');
      const fits = /^\d+$/.test(digits) && digits.length <= rule.length && digits.length >= rule.length - 1;
      return fits || rule.shortened?.includes(digits)
        ? { value: digits.padStart(rule.length, '0') }
        : { problem: `“${text}” não tem ${rule.length} dígitos.` };
    }
    case 'figure':
      return readFigure(cell, text, rule, habits.figures);
    case 'whole': {
      const reading = readFigure(
        text,
        text,
        { kind: 'figure', places: 0 },
        typeof cell === 'number' ? { ',': 'decimals' } : habits.figures,
      );
      if ('problem' in reading) return reading;
      return Number(reading.value) > rule.max
        ? { problem: `“${text}” passa de ${rule.max}.` }
        : { value: Number(reading.value) };
    }
    case 'date':
      return readDate(cell, text, rule, habits.dates);
    case 'time':
      return readTime(cell, text);
    case 'barcode':
      return readBarcode(asTyped(text));
    case 'barcodes':
      return readBarcodes(asTyped(text));
    case 'taxId':
      return readTaxId(asTyped(text));
    case 'phone':
      return readPhone(asTyped(text));
    case 'flag':
      return flagOf(text) === undefined ? { problem: `“${text}” não é Sim nem Não.` } : { value: flagOf(text) };
    case 'active':
      return readActive(text, habits.inverted);
    case 'choice':
      return unknownChoice(text, rule.choices);
  }
}

/** What a cell means under its column's rule. What is ambiguous or damaged is a problem, never a guess. */
export function readCell(cell: Cell, rule: CellRule, habits: Habits): CellReading {
  const text = textOf(cell);
  if (cell === undefined || text === '') return { value: undefined };
  if (typeof cell === 'object') {
    if ('fault' in cell) return { problem: cell.fault };
    if (rule.kind === 'date') return readDate(cell, text, rule, habits.dates);
    if (rule.kind === 'time') return readTime(cell, text);
    if (rule.kind === 'text' && rule.orDate) return { value: text };
    return { problem: `A planilha transformou este valor na data ${text}. Digite-o de novo.` };
  }
  // A dash may be one of the choices.
  const choice = rule.kind === 'choice' ? choiceNamed(asTyped(text), rule.choices) : undefined;
  if (choice !== undefined) return { value: choice };
  return isBlank(text, rule) ? { value: undefined } : readPlain(cell, text, rule, habits);
}
