import { cleanTaxId, findState, isValidCnpj, isValidCpf, isValidDate, parseDate } from '@webgestor/core';
import { z } from 'zod';

// The kinds of field that endpoints are made of. A codec's first side is the wire's, and its second is the code's.

export const REQUIRED = 'Preenchimento obrigatório';

const MAX_INTEGER = 2_147_483_647;

/** A query string spells numbers as text. */
export function whole(min: number, max = MAX_INTEGER): z.ZodType<number, number | string> {
  return z.codec(z.union([z.number(), z.string().regex(/^\d+$/)]), z.int().min(min).max(max), {
    decode: Number,
    encode: (value) => value,
  });
}

export const id = whole(1);

/** An id where blank or 0 means none. */
export const optionalId = z
  .codec(z.union([z.number(), z.string().regex(/^\d*$/)]).nullish(), z.int().min(1).max(MAX_INTEGER).nullish(), {
    decode: (value) => Number(value) || null,
    encode: (value) => value,
  })
  .optional();

export const flag = z.codec(z.enum(['S', 'N']), z.boolean(), {
  decode: (letter) => letter === 'S',
  encode: (value) => (value ? 'S' : 'N'),
});

/** PostgreSQL cannot store a NUL, or half of a surrogate pair. */
export function text(max: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(max, `Use no máximo ${max} caracteres`)
    .refine((value) => !/[\0\p{Surrogate}]/u.test(value), 'Texto inválido');
}

export function requiredText(max: number): z.ZodString {
  return text(max).min(1, REQUIRED);
}

export function optionalText(max: number): z.ZodOptional<z.ZodNullable<z.ZodString>> {
  return text(max).nullish();
}

/** Not trimmed: a space may be part of it. */
export const password = z.string().max(128, 'Use no máximo 128 caracteres');

function figure(digits: number, places: number): z.ZodString {
  const form = new RegExp(`^\\d{1,${digits}}(\\.\\d{1,${places}})?$`);
  return z.string().min(1, REQUIRED).regex(form, `Informe um número não negativo, com até ${places} casas decimais`);
}

/** Figures that a user gives. Those that the server sends are plain `decimalText`. */
export const money = figure(10, 2);
export const quantity = figure(10, 4);
export const percent = figure(6, 2);
export const decimalText = z.string();

export function aboveZero(schema: z.ZodString, message = 'Informe um valor maior que zero'): z.ZodString {
  return schema.refine((value) => /[1-9]/.test(value), message);
}

export const date = z.codec(z.string(), z.string().min(1, REQUIRED).refine(isValidDate, 'Data Inválida!'), {
  decode: (typed) => parseDate(typed) ?? typed,
  encode: (day) => day,
});

/** As 2026-03. */
export const month = z.string().regex(/^20\d\d-(0[1-9]|1[0-2])$/, 'Informe o mês como AAAA-MM');

export const instant = z.codec(z.iso.datetime({ offset: true }), z.date(), {
  decode: (stamp) => new Date(stamp),
  encode: (value) => value.toISOString(),
});

/** Any CPF or CNPJ, with or without its mask. */
export const taxId = requiredText(20).overwrite(cleanTaxId);
export const cpf = taxId.refine(isValidCpf, 'Por favor digite um CPF válido!');
export const cnpj = taxId.refine(isValidCnpj, 'Por favor digite um CNPJ válido!');

/** A field that may also be left blank, or left out. */
export function orBlank(schema: z.ZodString): z.ZodOptional<z.ZodNullable<z.ZodString>> {
  return z
    .string()
    .trim()
    .overwrite((value) => schema.safeParse(value).data ?? value)
    .check((context) => {
      const [issue] = (context.value && schema.safeParse(context.value).error?.issues) || [];
      if (issue) context.issues.push({ code: 'custom', input: context.value, message: issue.message });
    })
    .nullish();
}

export const email = requiredText(150).regex(/^[^\s@]+@[^\s@]+$/, 'Por favor digite um e-mail válido!');

export const state = z
  .string()
  .overwrite((uf) => findState(uf)?.uf ?? uf)
  .refine((uf) => findState(uf) !== null, 'Informe a sigla de um estado, como SP.');

/** A file's bytes, as base64. */
export const bytes = z.codec(
  z.string().regex(/^[\w+/=\s]*$/),
  z.custom<Uint8Array>((value) => value instanceof Uint8Array),
  {
    decode: (base64, context) => {
      try {
        const binary = atob(base64);
        const value = new Uint8Array(binary.length);
        for (let index = 0; index < binary.length; index += 1) value[index] = binary.charCodeAt(index);
        return value;
      } catch {
        context.issues.push({ code: 'custom', input: base64, message: 'O conteúdo deve estar em base64' });
        return z.NEVER;
      }
    },
    encode: (value) => {
      let binary = '';
      for (let start = 0; start < value.length; start += 8192)
        binary += String.fromCharCode(...value.subarray(start, start + 8192));
      return btoa(binary);
    },
  },
);

/** A field of an answer that is null for a caller who lacks the permission. */
export function guarded<Schema extends z.core.$ZodType>(permission: string, schema: Schema): z.ZodNullable<Schema> {
  return z.nullable(schema).meta({ 'x-permission': permission });
}

/** The codes of the warnings that the user accepted. */
export const acceptedWarnings = z.array(text(60)).max(50).optional();

export const nothing = z.object({});
export const message = z.object({ msg: z.string() });

export function listOf<Row extends z.ZodType>(row: Row): z.ZodObject<{ lista: z.ZodArray<Row> }> {
  return z.object({ lista: z.array(row) });
}

/** A page's number, and the size that the user prefers. */
export const paging = { pagina: whole(1, 1_000_000).optional(), porPagina: whole(1, 100).optional() };
