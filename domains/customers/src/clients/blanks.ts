type WithoutBlanks<Fields> = { [Name in keyof Fields]: Exclude<Fields[Name], ''> };

/** A field that was left blank is stored as null, so that unique keys and checks pass over it. */
export function blanksAsNull<Fields extends object>(fields: Fields): WithoutBlanks<Fields> {
  const entries = Object.entries(fields).map(([name, value]: [string, unknown]) => [name, value === '' ? null : value]);
  return Object.fromEntries(entries) as WithoutBlanks<Fields>;
}
