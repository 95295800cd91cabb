/** Of what a look-up found, the fields that the form has not got yet. */
export function blanksFilled<Values extends object>(values: Values, found: Partial<Values>): Partial<Values> {
  const fills = Object.entries(found).filter(([name, value]) => value && !values[name as keyof Values]);
  return Object.fromEntries(fills) as Partial<Values>;
}
