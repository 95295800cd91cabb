import { z } from 'zod';
import { Refusal } from './refusal.ts';

export const SUCCESS = { success: 'S', erro: 'nao' } as const;

export const failureSchema = z.object({
  success: z.literal('N'),
  erro: z.literal('sim'),
  msg: z.string(),
  /** The refusal's code; `expirado` when the token is no longer good. */
  tipo: z.string(),
  campo: z.string().optional(),
  avisos: z.array(z.object({ code: z.string(), message: z.string() })).optional(),
});

export const EXPIRED = 'expirado';

/** Sent by a call that no person asked for, which must not keep a session alive. */
export const BACKGROUND_HEADER = 'x-background';

export function toFailure({ message, code, field, warnings }: Refusal): z.output<typeof failureSchema> {
  const avisos = warnings.length > 0 ? [...warnings] : undefined;
  return { success: 'N', erro: 'sim', msg: message, tipo: code, campo: field, avisos };
}

export function fromFailure(body: unknown, status: number): Refusal {
  const { data } = failureSchema.safeParse(body);
  if (!data) return new Refusal('bad-answer', `O servidor não respondeu como esperado (HTTP ${status}).`, { status });
  return new Refusal(data.tipo, data.msg, { status, field: data.campo, warnings: data.avisos });
}
