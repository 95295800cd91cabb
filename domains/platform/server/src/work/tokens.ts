import { createHash, randomBytes } from 'node:crypto';

/** An unguessable text that fits in a URL. */
export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

/** What is stored in place of a token or a key. */
export function digest(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}
