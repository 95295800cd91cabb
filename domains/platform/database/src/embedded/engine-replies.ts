export type EngineResult = { rows: unknown[]; changed: number };

/** `fatal` means that the engine cannot go on, and must be started again. */
export type EngineReply = { result: EngineResult } | { error: { message: string; code?: string; fatal?: boolean } };

/** Passing an Error to another thread or process drops its own fields, the SQLSTATE among them. */
export function failureOf(error: unknown): Extract<EngineReply, { error: unknown }> {
  const { message, code } = error as { message: string; code?: string };
  return { error: { message, code } };
}

export function resultOf(reply: EngineReply): EngineResult {
  if ('error' in reply) throw Object.assign(new Error(reply.error.message), { code: reply.error.code });
  return reply.result;
}

export const beginsTransaction = (text: string): boolean => /^begin\b/.test(text);

export const endsTransaction = (text: string): boolean => text === 'commit' || text === 'rollback';
