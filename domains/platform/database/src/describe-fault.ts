/**
 * The SQLSTATEs whose messages name tables, constraints and resources, and never a value: connection, constraints,
 * transactions, sign-in, missing objects and rights, limits and I/O.
 */
const STATES_WITHOUT_VALUES = /^((08|0A|23|25|28|3D|40|53|57|58)[0-9A-Z]{3}|42501|42703|42P01)$/;

const FRAME = /^ {4}at .*(:\d+:\d+|<anonymous>|index \d+)\)?$/;
const MAX_CAUSES = 3;

/**
 * An error as a log may hold it: its kind, its code and where it was thrown. Its message is left out unless it is known
 * to be safe, since drivers, parsers and refusals quote the value that they failed on, such as a client's CPF.
 */
export function describeFault(error: unknown, causes = MAX_CAUSES): string {
  if (!(error instanceof Error)) return `A thrown ${typeof error}`;
  const { name, message, stack = '', cause, code, syscall } = error as NodeJS.ErrnoException;
  const isSafe = syscall !== undefined || STATES_WITHOUT_VALUES.test(String(code));
  const frames = stack
    .replace(message, '')
    .split('\n')
    .filter((line) => FRAME.test(line));
  return [
    `${name}${code === undefined ? '' : ` [${code}]`}${isSafe ? `: ${message}` : ''}`,
    ...frames,
    ...(cause !== undefined && causes > 0 ? [`Caused by ${describeFault(cause, causes - 1)}`] : []),
  ].join('\n');
}
