import { RuleError } from '@webgestor/core';

export const SAVED = 'Registro gravado com sucesso!';

/** Something that the user should know before a command goes ahead, and may accept by sending its code back. */
export interface Warning {
  code: string;
  message: string;
}

interface Details {
  status?: number;
  /** The input field that it concerns. */
  field?: string;
  warnings?: readonly Warning[];
}

/** A failure that is not a bug. The server throws it, and the browser's client throws it again. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly status: number;
  readonly field: string | undefined;
  readonly warnings: readonly Warning[];

  constructor(
    readonly code: string,
    message: string,
    { status = 400, field, warnings = [] }: Details = {},
  ) {
    super(message);
    this.status = status;
    this.field = field;
    this.warnings = warnings;
  }
}

export function refusal(code: string, message: string, details?: Details): Refusal {
  return new Refusal(code, message, details);
}

export function notFound(message = 'Registro não encontrado. Ele pode ter sido excluído.'): Refusal {
  return refusal('not-found', message, { status: 404 });
}

export function forbidden(message = 'Seu perfil não tem permissão para esta operação.'): Refusal {
  return refusal('forbidden', message, { status: 403 });
}

/** Refuses with the warnings, unless the user has accepted them all. */
export function requireAccepted(warnings: readonly Warning[], accepted: readonly string[] = []): void {
  if (warnings.every(({ code }) => accepted.includes(code))) return;
  throw refusal('warnings', warnings.map(({ message }) => message).join(' '), { status: 409, warnings });
}

/** The refusal that an error stands for, or null when it is a bug. */
export function asRefusal(error: unknown): Refusal | null {
  if (error instanceof RuleError) return refusal(error.code, error.message);
  return error instanceof Refusal ? error : null;
}

/** The refusal that an error stands for. A bug is thrown again. */
export function refusalOrThrow(error: unknown): Refusal {
  const refused = asRefusal(error);
  if (!refused) throw error;
  return refused;
}

/** What to show for any error. */
export function messageOf(error: unknown): string {
  return asRefusal(error)?.message ?? 'Ocorreu um erro inesperado. Recarregue a página e tente de novo.';
}
