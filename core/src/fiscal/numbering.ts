import { compareText } from '../compare-text.ts';
import type { VoidedNumbers } from './document.ts';
import type { Finding } from './launch-checks.ts';

export const MODEL_NAMES: Record<string, string> = { 55: 'NF-e', 59: 'CF-e SAT', 65: 'NFC-e' };

/** Both ends are included. */
export interface NumberRange {
  from: number;
  to: number;
}

/** The numbers of one series that a month's documents took: authorised, cancelled or denied. */
export interface NumberedMonth {
  /** `YYYY-MM` */
  month: string;
  used: readonly NumberRange[];
}

export interface Gap extends NumberRange {
  month: string;
}

/** A CF-e's key holds its SAT's serial number where the others hold a series, and a shorter number. */
export function numberingOf(key: string): {
  cnpj: string;
  model: string;
  series: number;
  number: number;
  month: string;
} {
  const model = key.slice(20, 22);
  const [split, end] = model === '59' ? [31, 37] : [25, 34];
  return {
    cnpj: key.slice(6, 20),
    model,
    series: Number(key.slice(22, split)),
    number: Number(key.slice(split, end)),
    month: `20${key.slice(2, 4)}-${key.slice(4, 6)}`,
  };
}

function holesBetween(ranges: readonly NumberRange[]): NumberRange[] {
  const holes: NumberRange[] = [];
  let reached = Infinity;
  for (const [index, { from, to }] of ranges.toSorted((a, b) => a.from - b.from).entries()) {
    if (from > reached + 1) holes.push({ from: reached + 1, to: from - 1 });
    reached = index === 0 ? to : Math.max(reached, to);
  }
  return holes;
}

/** A month answers for the numbers after the previous one's last. The first month, or one that went back, starts at its own first. */
export function numberSpans(months: readonly NumberedMonth[]): Gap[] {
  const spans: Gap[] = [];
  for (const { month, used } of months.toSorted((a, b) => compareText(a.month, b.month))) {
    if (used.length === 0) continue;
    const first = used.reduce((least, { from }) => Math.min(least, from), Infinity);
    const last = used.reduce((most, { to }) => Math.max(most, to), 0);
    const before = spans.at(-1)?.to ?? Infinity;
    spans.push({ month, from: before < last ? before + 1 : first, to: last });
  }
  return spans;
}

/**
 * The numbers of one series that no document of any month took and no inutilização voided, lowest first. After a stray
 * high number two months may span one gap, which then goes to the later.
 */
export function missingNumbers(months: readonly NumberedMonth[], voided: readonly NumberRange[]): Gap[] {
  const spans = numberSpans(months);
  return holesBetween([...months.flatMap(({ used }) => used), ...voided]).flatMap((hole) => {
    const span = spans.findLast(({ from, to }) => from <= hole.from && hole.to <= to);
    return span ? { ...hole, month: span.month } : [];
  });
}

/** Why an inutilização voids nothing, if it does not. */
export function voidsNothingReason(
  { accepted, cStat, reply, testEnvironment }: VoidedNumbers,
  { acceptTestEnvironment = false } = {},
): Finding | null {
  if (cStat === null) {
    return {
      code: 'not-answered',
      message:
        'O pedido de inutilização não traz a resposta da SEFAZ, e por isso não inutiliza nada. Envie o XML com o protocolo.',
    };
  }
  if (!accepted) {
    const cause = [`código ${cStat}`, reply].filter(Boolean).join(': ');
    return {
      code: 'rejected',
      message: `A SEFAZ rejeitou esta inutilização (${cause}), e nenhum número foi inutilizado.`,
    };
  }
  if (testEnvironment && !acceptTestEnvironment) {
    return {
      code: 'test-environment',
      message: 'Esta inutilização é do ambiente de homologação e não tem valor fiscal.',
    };
  }
  return null;
}

/** `7`, or `7 a 9`. */
export function formatRange({ from, to }: NumberRange): string {
  return from === to ? String(from) : `${from} a ${to}`;
}
