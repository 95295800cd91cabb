/** What a rule throws when its input is wrong. `code` is stable, and `message` is Portuguese, fit to show. */
export class RuleError extends Error {
  override readonly name = 'RuleError';

  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** Checks that a count is a whole number within its limits. */
export function wholeNumber(value: number, name: string, min: number, max = Number.MAX_SAFE_INTEGER): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  const range = max === Number.MAX_SAFE_INTEGER ? `a partir de ${min}` : `entre ${min} e ${max}`;
  throw new RuleError('out-of-range', `${name} deve ser um número inteiro ${range}.`);
}
