// Compares two OpenAPI documents, for what would break a program that was written against the older.

/** A guarded field is compared as the holders of its permission get it: `null` stands for what is withheld. */
function optionsOf(schema) {
  const options = schema.anyOf
    ? schema.anyOf.flatMap(optionsOf)
    : [schema.type].flat().map((type) => ({ ...schema, type }));
  return schema['x-permission'] ? options.filter(({ type }) => type !== 'null') : options;
}

const BOUNDS = { minimum: 1, minLength: 1, minItems: 1, maximum: -1, maxLength: -1, maxItems: -1 };

/** Why `wide` might refuse a value that `narrow` allows. An object's further fields are ignored by both sides. */
function misfits(narrow, wide, at, isAnswer) {
  return optionsOf(narrow).flatMap((option) => {
    const attempts = optionsOf(wide).map((candidate) => optionMisfits(option, candidate, at, isAnswer));
    return attempts.some((found) => found.length === 0)
      ? []
      : attempts.toSorted((a, b) => a[0].endsWith('type') - b[0].endsWith('type'))[0];
  });
}

function optionMisfits(narrow, wide, at, isAnswer) {
  if (wide.type && wide.type !== narrow.type && !(wide.type === 'number' && narrow.type === 'integer'))
    return [`${at}: type`];
  const values = (schema) => schema.enum ?? ('const' in schema ? [schema.const] : undefined);
  // An answer's limits are not a promise, and neither is a list of codes that may grow.
  const limits = isAnswer
    ? []
    : [
        ...Object.entries(BOUNDS).flatMap(([name, sign]) =>
          name in wide && !(sign * (narrow[name] - wide[name]) >= 0) ? [name] : [],
        ),
        ...(wide.pattern && wide.pattern !== narrow.pattern ? ['pattern'] : []),
        ...(values(wide) && !values(narrow)?.every((value) => values(wide).includes(value)) ? ['values'] : []),
      ];
  const [older, newer] = isAnswer ? [wide, narrow] : [narrow, wide];
  return [
    ...limits.map((name) => `${at}: ${name}`),
    ...(wide.required ?? [])
      .filter((name) => !narrow.required?.includes(name))
      .map((name) => `${at}.${name}: ${isAnswer ? 'may be missing' : 'required'}`),
    ...Object.keys(older.properties ?? {}).flatMap((name) =>
      newer.properties?.[name]
        ? misfits(narrow.properties[name], wide.properties[name], `${at}.${name}`, isAnswer)
        : [`${at}.${name}: removed`],
    ),
    ...(narrow.items && wide.items ? misfits(narrow.items, wide.items, `${at}[]`, isAnswer) : []),
  ];
}

const jsonOf = (part) => part?.content?.['application/json'].schema ?? {};

const parametersOf = ({ parameters }) => ({
  type: 'object',
  properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
  required: parameters.filter(({ required }) => required).map(({ name }) => name),
});

export function narrowings(released, current) {
  return Object.entries(released.paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([method, old]) => {
      const [now, at] = [current.paths[path]?.[method], `${method} ${path}`];
      if (!now) return [`${at}: removed`];
      return [
        ...misfits(parametersOf(old), parametersOf(now), `${at} query`, false),
        ...misfits(jsonOf(old.requestBody), jsonOf(now.requestBody), `${at} body`, false),
        ...misfits(jsonOf(now.responses[200]), jsonOf(old.responses[200]), `${at} answer`, true),
      ];
    }),
  );
}
