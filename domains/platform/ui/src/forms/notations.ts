import {
  formatDate,
  formatMoney,
  formatPercent,
  formatPhone,
  formatQuantity,
  isDecimalText,
  type IsoDate,
  isValidDate,
  parsePhone,
  parseTypedDate,
  parseTypedDecimal,
  parseTypedTime,
} from '@webgestor/core';

export type Reading = { value: string; error?: undefined } | { value: ''; error: string };

/** How one kind of value is typed and shown. Neither function is given blank text. */
export interface Notation {
  read(text: string): Reading;
  show(value: string): string;
  /** What the field holds while it has the focus, if that differs. The field then selects it whole. */
  showForEditing?(value: string): string;
  /** Whether the value may be taken before the field is left. By default it is, at every key. */
  isComplete?(text: string): boolean;
}

const unread = (error: string): Reading => ({ value: '', error });

export function readText(notation: Notation, text: string): Reading {
  return text.trim() === '' ? { value: '' } : notation.read(text.trim());
}

/** `foreign` is another kind's sign: `10%` in a money field is not R$ 10,00. */
const FIGURES = {
  money: {
    places: 2,
    limit: '9999999999.99',
    foreign: /%/,
    hint: 'Escreva como 1.250,50',
    show: (value: string) => formatMoney(value).replace('\u00a0', ' '),
  },
  percent: {
    places: 2,
    limit: '999999.99',
    foreign: /\$/,
    hint: 'Escreva como 12,5%',
    show: formatPercent,
  },
  quantity: { places: 4, limit: '9999999999', foreign: /[$%]/, hint: 'Escreva como 12 ou 1,5', show: formatQuantity },
  whole: { places: 0, limit: '999999999', foreign: /\$/, hint: 'Use um número inteiro', show: formatQuantity },
};

export interface FigureRule {
  kind: keyof typeof FIGURES;
  signed?: boolean;
  max?: number;
}

/** The value is decimal text. */
export function figureNotation({ kind, signed, max }: FigureRule): Notation {
  const { places, limit, foreign, hint, show } = FIGURES[kind];
  return {
    read(text) {
      const figure = foreign.test(text) ? null : parseTypedDecimal(text, places);
      if (!figure) {
        const isTooFine = places > 0 && !foreign.test(text) && parseTypedDecimal(text, Infinity);
        return unread(isTooFine ? `Use até ${places} casas decimais` : hint);
      }
      if (figure.lt(0) && !signed) return unread('Não pode ser negativo');
      if (max !== undefined && figure.gt(max)) return unread(`No máximo ${formatQuantity(String(max))}`);
      if (figure.abs().gt(limit)) return unread('Número grande demais');
      return { value: kind === 'money' ? figure.toFixed(2) : figure.toFixed() };
    },
    show: (value) => (isDecimalText(value) ? show(value) : value),
    // Without its thousands' points: one Backspace would turn `1.250` into `1.25`.
    showForEditing: (value) => (isDecimalText(value) ? show(value).replace(/[^-\d,]/g, '') : value),
  };
}

export interface DayRule {
  /** The latest year that two digits may stand for. */
  lastYear: number;
  minDate?: IsoDate;
  maxDate?: IsoDate;
}

/** The value is an ISO day. */
export function dayNotation({ lastYear, minDate, maxDate }: DayRule): Notation {
  return {
    read(text) {
      const day = parseTypedDate(text, lastYear);
      if (!day) return unread('Data Inválida!');
      if (minDate && day < minDate) return unread(`Use uma data a partir de ${formatDate(minDate)}`);
      return maxDate && day > maxDate ? unread(`Use uma data até ${formatDate(maxDate)}`) : { value: day };
    },
    show: (value) => (isValidDate(value) ? formatDate(value) : value),
    // `15/03/20` is a day, but more often the start of `15/03/2027`.
    isComplete: (text) => /^\d{8}$|\D\d{4}$/.test(text) && parseTypedDate(text, lastYear) !== null,
  };
}

/** Two digits are a year of the last eighty or of the next twenty. */
export function usualLastYear(): number {
  return new Date().getFullYear() + 20;
}

/** The value is `dd/mm/yyyy`. */
export const writtenDayNotation: Notation = {
  read(text) {
    const { value, error } = dayNotation({ lastYear: usualLastYear() }).read(text);
    return error ? unread(error) : { value: formatDate(value) };
  },
  show: (value) => value,
};

export const timeNotation: Notation = {
  read(text) {
    const time = parseTypedTime(text);
    return time ? { value: time } : unread('Escreva como 08:30');
  },
  show: (value) => value,
};

/** The value is digits. */
export const phoneNotation: Notation = {
  read(text) {
    const digits = parsePhone(text);
    return digits ? { value: digits } : unread('Escreva como (11) 98765 4321');
  },
  show: (value) => (/^\d+$/.test(value) ? formatPhone(value).replace('-', ' ') : value),
};
