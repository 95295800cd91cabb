import { Refusal, refusal } from '@webgestor/contract';

/** Lost or refused connections, and PostgreSQL's classes 08 (connection) and 57P (shutting down, starting up). */
const UNREACHABLE =
  /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|08...|57P0[123]|53300)$/;
const DROPPED = /Connection terminated|connection error and is not queryable|timeout exceeded when trying to connect/;

export const TIME_LIMITS = {
  /** A transaction that writes, and sends nothing for this long, is rolled back. Its process may have been suspended. */
  idleMs: 30_000,
  /** Longer than `idleMs`, so that whoever waits behind a suspended command gets through. */
  lockMs: 60_000,
  /** For a server's statements. Those of a command, such as `restore`, have no limit. */
  statementMs: 300_000,
};

export type TimeLimits = typeof TIME_LIMITS;

/** PostgreSQL's code for a transaction that it ended for being idle. */
export const IDLE_TRANSACTION_ENDED = '25P03';

const TIMED_OUT: Record<string, string> = {
  [IDLE_TRANSACTION_ENDED]:
    'A operação ficou parada por tempo demais, e a etapa em curso foi desfeita para não travar os outros. Repita-a.',
  '55P03': 'Outra operação demorada está usando os mesmos registros, e nada foi gravado. Tente de novo em instantes.',
  '57014': 'A operação demorou demais e foi interrompida, sem gravar nada. Tente de novo com menos dados.',
};

/** What to tell the user of a failure that is the database's state, and not a bug. */
export function databaseOutage(error: unknown): Refusal | null {
  if (!(error instanceof Error)) return null;
  const code = 'code' in error ? String(error.code) : '';
  if (code === '53100' || code === 'ENOSPC' || /No space left on device/.test(error.message))
    return refusal(
      'disk-full',
      'O disco do banco de dados está cheio, e a operação não foi concluída. Libere espaço e tente de novo.',
      { status: 507 },
    );
  if (code === '40P01' || code === '40001')
    return refusal('busy', 'Outra operação alterava os mesmos registros, e nada foi gravado. Tente de novo.', {
      status: 409,
    });
  if (TIMED_OUT[code]) return refusal('timed-out', TIMED_OUT[code], { status: 503 });
  if (!UNREACHABLE.test(code) && !DROPPED.test(error.message)) return null;
  return refusal('database-unavailable', 'O banco de dados está indisponível no momento. Tente de novo em instantes.', {
    status: 503,
  });
}

/** A value that passed its own check, and that the database cannot hold: a product of two figures too large for its column. */
export function valueOutOfRange(error: unknown): Refusal | null {
  const isOutOfRange =
    error instanceof Error &&
    'code' in error &&
    ['22003', '22008', '22021', '22P05', '54000'].includes(String(error.code));
  return isOutOfRange
    ? refusal('out-of-range', 'Um dos valores informados está fora dos limites aceitos. Confira os dados.')
    : null;
}
