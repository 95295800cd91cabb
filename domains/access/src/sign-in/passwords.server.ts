import { randomUUID } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';
import { refusal } from '@webgestor/platform/contract';
import { MAX_PASSWORD_LENGTH } from './sign-in.contract.ts';

/** Checks a new password's length, and gives its argon2id hash. */
export async function hashPassword(password: string, minLength: number): Promise<string> {
  if (password.length < minLength || password.length > MAX_PASSWORD_LENGTH) {
    throw refusal('weak-password', `A senha deve ter de ${minLength} a ${MAX_PASSWORD_LENGTH} caracteres.`, {
      field: 'senha',
    });
  }
  return hash(password.normalize());
}

let decoy: Promise<string> | undefined;

/** With no hash it still does the work, so that timing does not tell which CPFs exist. */
export async function isPassword(password: string, storedHash: string | undefined): Promise<boolean> {
  decoy ??= hash(randomUUID());
  return verify(storedHash ?? (await decoy), password.normalize());
}
