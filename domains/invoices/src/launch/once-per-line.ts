import type { ReviewLine, ReviewTerms } from './review-lines.ts';

/** Gives an unchanged line the same result, so that an edit works out and redraws one row of a thousand. */
export function oncePerLine<Result>(
  make: (line: ReviewLine, terms: ReviewTerms) => Result,
  terms: ReviewTerms,
): (line: ReviewLine) => Result {
  const made = new WeakMap<ReviewLine, Result>();
  return (line) => made.get(line) ?? made.set(line, make(line, terms)).get(line)!;
}
