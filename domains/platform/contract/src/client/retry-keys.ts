import { type Api, isUnanswered, randomKey } from './create-client.ts';

/** Accepting a warning changes nothing of what was typed. */
function contentOf(
  { method, path }: Parameters<Api>[0],
  { avisos_aceitos: _, ...input }: Record<string, unknown>,
): string {
  return JSON.stringify([method, path, input]);
}

/**
 * The client of one form. A posting keeps its Idempotency-Key until it succeeds, so saving the unchanged form again after
 * a lost answer posts once. `isInDoubt` tells whether some posting may have been stored without our knowing.
 */
export function withRetryKeys(api: Api): { api: Api; isInDoubt: () => boolean } {
  const keys = new Map<string, string>();
  const inDoubt = new Set<string>();
  let justPosted: [content: string, key: string] | undefined;

  const keyed: Api = async (endpoint, input, options) => {
    const previous = justPosted;
    justPosted = undefined;
    if (endpoint.kind !== 'posting') {
      return api(endpoint, input, options).catch((error: unknown) => {
        // A form that fails to read back what it saved shows an error, and is saved again.
        if (previous) keys.set(...previous);
        throw error;
      });
    }

    const content = contentOf(endpoint, input);
    const key = keys.get(content) ?? randomKey();
    keys.set(content, key);
    try {
      const answer = await api(endpoint, input, { ...options, key });
      keys.delete(content);
      inDoubt.delete(content);
      justPosted = [content, key];
      return answer;
    } catch (error) {
      if (isUnanswered(error)) inDoubt.add(content);
      throw error;
    }
  };
  return { api: keyed, isInDoubt: () => inDoubt.size > 0 };
}
