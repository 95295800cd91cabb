import {
  cleanTaxId,
  decimal,
  formatDate,
  isValidCnpj,
  isValidCpf,
  isValidGtin,
  parseDate,
  parseDecimal,
} from '@webgestor/core';
import type { Cell } from './open-sheet.ts';
import { type CellRule, plainWords } from './sheet-columns.ts';

export type CellReading = { value: string | number | boolean | undefined } | { problem: string };

type Plain = string | number;

const LOST_DIGITS = 'perdeu dígitos em notação científica. Formate a coluna como texto e exporte de novo.';
const SCIENTIFIC = /^\d([.,]\d+)?e\+?\d+$/i;

/** A spreadsheet keeps fifteen digits, and what lies beyond them is noise. */
function exactly(number: number): string {
  const text = String(number);
  return /^-?\d+(\.\d{1,6})?$/.test(text) ? text : decimal(number.toFixed(Math.abs(number) < 1e5 ? 10 : 6)).toFixed();
}

/** A cell as the user sees it. Programs keep text from becoming a number by writing `="0012"` or `'0012`. */
export function textOf(cell: Cell): string {
  if (cell === undefined) return '';
  if (typeof cell === 'number') return Math.abs(cell) < 1e21 ? exactly(cell).replace('.', ',') : String(cell);
  if (typeof cell === 'object') return 'date' in cell ? formatDate(cell.date) : '#ERRO';
  return cell
    .replace(/[\s\p{Cc}\u200b]+/gu, ' ')
    .trim()
    .replace(/^="(.*)"$|^'(\d+)$/, '$1$2')
    .normalize();
}

function readFigure(cell: Plain, text: string, { places, signed }: { places: number; signed?: boolean }): CellReading {
  const bare = text.replace(/\s*[%*]$/, '');
  const figure = typeof cell === 'number' ? Math.abs(cell) < 1e21 && decimal(exactly(cell)) : parseDecimal(bare);
  if (!figure && /^-?(R\$ ?)?[1-9]\d{0,2}\.\d{3}$/.test(bare))
    return { problem: `“${text}” é ambíguo: o ponto pode separar milhares ou decimais. Use vírgula para os decimais.` };
  if (!figure) return { problem: `“${text}” não é um número.` };
  if (figure.isNegative() && !figure.isZero() && !signed) return { problem: `“${text}” é negativo.` };
  if (figure.abs().gte('1e10')) return { problem: `“${text}” é grande demais.` };
  // A formula's result has any number of places, and is rounded as the sheet shows it.
  if (typeof cell === 'string' && figure.decimalPlaces() > places)
    return { problem: `“${text}” tem mais de ${places} casas decimais.` };
  return { value: figure.toDecimalPlaces(places).toFixed(places === 2 ? 2 : undefined) };
}

function readBarcode(text: string): CellReading {
  const isGrouped = /^\d{1,3}([., ])\d{3}(\1\d{3})+$/.test(text);
  const digits = isGrouped ? text.replace(/\D/g, '') : text.replace(/[.,]0+$/, '');
  if (/^(sem gtin|0+)$/i.test(digits)) return { value: undefined };
  if (!/^\d{1,14}$/.test(digits)) return { problem: `“${text}” não é um código de barras: use até 14 dígitos.` };
  // What is left of a barcode after a spreadsheet showed it as 7,89123E+12 and saved that.
  if (/^\d{6,}0{6}$/.test(digits) && !isValidGtin(digits)) return { problem: `“${text}” ${LOST_DIGITS}` };
  return { value: digits };
}

function readTaxId(text: string): CellReading {
  const clean = cleanTaxId(text);
  const [cpf, cnpj] = [clean.padStart(11, '0'), clean.padStart(14, '0')];
  if (isValidCpf(cpf)) return { value: cpf };
  return isValidCnpj(cnpj) ? { value: cnpj } : { problem: `“${text}” não é um CPF nem um CNPJ válido.` };
}

function readChoice(text: string, choices: Record<string, readonly string[]>): CellReading {
  const same = (word: string): boolean => word === text || (plainWords(word) || word) === plainWords(text);
  const found = Object.entries(choices).find(([value, words]) => [value, ...words].some(same));
  const known = new Intl.ListFormat('pt-BR', { type: 'disjunction' }).format(
    Object.values(choices).map(([word]) => word!),
  );
  return found ? { value: found[0] } : { problem: `“${text}” não é uma opção. Use ${known}.` };
}

function readFlag(text: string): CellReading {
  if (/^(s|sim|x|1|true|verdadeiro|ativo)$/i.test(text)) return { value: true };
  if (/^(n|n[aã]o|0|false|falso|inativo)$/i.test(text)) return { value: false };
  return { problem: `“${text}” não é Sim nem Não.` };
}

function readPlain(cell: Plain, text: string, rule: CellRule): CellReading {
  const isCode = rule.kind === 'barcode' || rule.kind === 'taxId' || rule.kind === 'digits';
  if (isCode && SCIENTIFIC.test(text)) return { problem: `“${text}” ${LOST_DIGITS}` };
  switch (rule.kind) {
    case 'text':
      if (text.includes('\uFFFD')) return { problem: `“${text}” tem letras danificadas. Exporte o arquivo de novo.` };
      return text.length > rule.max ? { problem: `O texto passa de ${rule.max} caracteres.` } : { value: text };
    case 'digits': {
      const digits = text.replace(/[.\s-]/g, '');
      const fits = /^\d+$/.test(digits) && digits.length <= rule.length && digits.length >= rule.length - 1;
      return fits
        ? { value: digits.padStart(rule.length, '0') }
        : { problem: `“${text}” não tem ${rule.length} dígitos.` };
    }
    case 'figure':
      return readFigure(cell, text, rule);
    case 'whole': {
      const figure = parseDecimal(text.replace(/^(\d{1,3})\.(\d{3})$/, '$1$2'));
      const fits = figure?.isInteger() && figure.gte(0) && figure.lt('1e9');
      return fits ? { value: figure!.toNumber() } : { problem: `“${text}” não é um número inteiro.` };
    }
    case 'date': {
      const day = parseDate(text.replace(/[ T]\d\d?:\d\d(:\d\d)?$/, ''));
      return day ? { value: day } : { problem: `“${text}” não é uma data. Use dd/mm/aaaa.` };
    }
    case 'barcode':
      return readBarcode(text);
    case 'taxId':
      return readTaxId(text);
    case 'flag':
      return readFlag(text);
    case 'choice':
      return readChoice(text, rule.choices);
  }
}

/** What a cell means under its column's rule. What is ambiguous or damaged is a problem, never a guess. */
export function readCell(cell: Cell, rule: CellRule): CellReading {
  const text = textOf(cell);
  if (cell === undefined || text === '' || (/^(R\$ ?)?[-–]$/.test(text) && rule.kind !== 'choice'))
    return { value: undefined };
  if (typeof cell !== 'object') return readPlain(cell, text, rule);
  if ('fault' in cell) return { problem: cell.fault };
  if (rule.kind === 'date') return { value: cell.date };
  return { problem: `A planilha transformou este valor na data ${text}. Digite-o de novo.` };
}
