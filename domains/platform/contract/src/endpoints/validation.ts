import { z } from 'zod';
import { ptBR } from 'zod/locales';
import { REQUIRED } from './fields.ts';
import { refusal } from './refusal.ts';

const { localeError } = ptBR();

const inPortuguese: z.core.ParseContext<z.core.$ZodIssue> = {
  error: (issue) =>
    issue.input === undefined || issue.input === null || issue.input === '' ? REQUIRED : localeError(issue),
};

/** Only the first fault is told. Listing every one of a long list's would take gigabytes. */
const toFirstFault = { ...inPortuguese, abortEarly: true };

function orRefuse<Data>(result: z.ZodSafeParseResult<Data>): Data {
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  const field = path.join('.');
  throw refusal('invalid-input', field ? `${message} (${field})` : message, { field });
}

/** Reads what came over the wire, or refuses with the first field that is wrong. */
export function decodeInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  return orRefuse(schema.safeParse(input, toFirstFault));
}

export function encodeInput(schema: z.ZodObject, input: Record<string, unknown>): Record<string, unknown> {
  return orRefuse(z.safeEncode(schema, input, inPortuguese));
}

export type FieldErrors = Partial<Record<string, string>>;

/** Checks what a form holds against the schema that the server will check it with. */
export function fieldErrors(schema: z.ZodType, values: unknown): FieldErrors {
  const issues = z.safeEncode(schema, values, inPortuguese).error?.issues ?? [];
  return Object.fromEntries(issues.toReversed().map(({ path, message }) => [path.join('.'), message]));
}

/** Refuses with the first error of a check that the form also makes. */
export function refuseErrors(errors: FieldErrors): void {
  for (const [field, message = ''] of Object.entries(errors)) throw refusal('invalid-input', message, { field });
}
