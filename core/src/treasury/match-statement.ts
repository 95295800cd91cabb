import { daysBetween, type IsoDate } from '../dates/calendar.ts';
import { groupBy } from '../group-by.ts';

/** How many days a bank's row may be from the day that our books give. */
export const MATCHING_DAYS = 5;

interface Movement {
  date: IsoDate;
  /** With two places, and negative when money leaves the account. */
  amount: string;
}

/** Something in the books that a statement's row may be. */
export interface StatementCandidate extends Movement {
  /** Lower ranks are tried first. */
  rank: number;
  /** It is taken only when it is the one candidate of its rank for a row, and that row the one for it. */
  mustBeAlone: boolean;
  /** The money cannot arrive before its date. */
  neverEarly?: boolean;
  /** What it uses up. Candidates that share any of it exclude each other. */
  uses: readonly string[];
}

/** The rows that need no person: each with a candidate of exactly its amount, and the nearest in time first. */
export function matchStatement<Row extends Movement, Candidate extends StatementCandidate>(
  rows: readonly Row[],
  candidates: readonly Candidate[],
): Map<Row, Candidate> {
  const ofAmount = groupBy(candidates, ({ amount }) => amount);
  const options = rows.flatMap((row) =>
    (ofAmount.get(row.amount) ?? []).flatMap((candidate) => {
      const late = daysBetween(candidate.date, row.date);
      const isNear = Math.abs(late) <= MATCHING_DAYS && (late >= 0 || !candidate.neverEarly);
      return isNear ? { row, candidate, distance: Math.abs(late) } : [];
    }),
  );

  const matches = new Map<Row, Candidate>();
  const used = new Set<string>();
  const isFree = ({ row, candidate }: (typeof options)[number]): boolean =>
    !matches.has(row) && !candidate.uses.some((name) => used.has(name));
  for (const rank of [...new Set(candidates.map((each) => each.rank))].sort((a, b) => a - b)) {
    const open = options.filter((option) => option.candidate.rank === rank && isFree(option));
    const rivals = new Map<Row | Candidate, number>();
    for (const side of open.flatMap(({ row, candidate }) => [row, candidate]))
      rivals.set(side, (rivals.get(side) ?? 0) + 1);
    for (const option of open.sort((a, b) => a.distance - b.distance)) {
      const { row, candidate } = option;
      if (!isFree(option) || (candidate.mustBeAlone && rivals.get(row)! + rivals.get(candidate)! > 2)) continue;
      matches.set(row, candidate);
      for (const name of candidate.uses) used.add(name);
    }
  }
  return matches;
}
