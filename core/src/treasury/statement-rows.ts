import type { IsoDate } from '../dates/calendar.ts';
import { plainText } from '../fiscal/naming.ts';
import { groupBy } from '../group-by.ts';

export interface StatementRow {
  date: IsoDate;
  /** With two places. A debit is negative. */
  amount: string;
  memo: string;
  /** The bank's own id for it, an OFX's `FITID`. A sheet has none. */
  id: string | null;
}

/** Some banks list the day's balance among its movements, and some spell it `S A L D O`. */
export function isBalanceRow(memo: string): boolean {
  const words = plainText(memo).replace(/^\W*S A L D O\b/, 'SALDO');
  return /^\W*(SALDO|SDO)\b(\W*$|\W*(D[AEO] |EM )?(DIA|ANT|FINAL|INICIAL|ATUAL|TOTAL|DISP|BLOQ|PARCIAL|C\/?C|CTA|CONTA|APLIC|A LIBERAR|\d))/.test(
    words,
  );
}

/** A memo as a rule compares it: its words, without the dates and numbers that change from month to month. */
export function memoWords(memo: string): string {
  return (plainText(memo).match(/[A-Z]+/g) ?? []).join(' ');
}

/** The rule whose text a memo holds, as whole words. Of several, the longest. */
export function ruleFor<Rule extends { text: string }>(memo: string, rules: readonly Rule[]): Rule | undefined {
  const spaced = (text: string): string => ` ${(plainText(text).match(/[A-Z]+|\d+/g) ?? []).join(' ')} `;
  const [whole, words] = [spaced(memo), ` ${memoWords(memo)} `];
  return rules
    .filter(({ text }) => whole.includes(spaced(text)) || words.includes(spaced(text)))
    .sort((a, b) => b.text.length - a.text.length)[0];
}

/**
 * The rows of a file that an account does not have yet. A row is its date, its amount, its id and its occurrence in the
 * file, so two equal fees on one day are both kept, and neither comes in twice.
 */
export function unseenRows<Row extends StatementRow>(file: readonly Row[], stored: readonly StatementRow[]): Row[] {
  const unclaimed = groupBy(stored, ({ date, amount }) => date + amount);
  let left = [...file];

  function claim(isSame: (row: Row, known: StatementRow) => boolean): boolean {
    const before = left.length;
    left = left.filter((row) => {
      const known = unclaimed.get(row.date + row.amount) ?? [];
      const index = known.findIndex((each) => isSame(row, each));
      return index < 0 || !known.splice(index, 1);
    });
    return left.length < before;
  }

  const sameMemo = (row: Row, known: StatementRow): boolean => memoWords(row.memo) === memoWords(known.memo);
  claim((row, known) => row.id !== null && row.id === known.id);
  claim((row, known) => (row.id === null || known.id === null) && sameMemo(row, known));
  claim((row, known) => row.id === null || known.id === null);
  // Some banks number their rows anew in each file. A day inside the file is whole there, so it shows when they did.
  const days = file.map(({ date }) => date).sort();
  const isRenumbered = claim((row, known) => row.date > days[0]! && row.date < days.at(-1)! && sameMemo(row, known));
  if (isRenumbered) claim(sameMemo);
  return left;
}
