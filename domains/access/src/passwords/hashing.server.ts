import { randomUUID } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';
import { refusal, refuseErrors } from '@webgestor/contract';
import type { Surroundings } from '@webgestor/server';
import { passwordErrors, type TypedPassword } from './passwords.contract.ts';

const MAX_LENGTH = 128;

/** Checks a new password's length, and gives its argon2id hash. */
export async function hashPassword(password: string, minLength: number): Promise<string> {
  if (password.length < minLength || password.length > MAX_LENGTH) {
    throw refusal('weak-password', `A senha deve ter de ${minLength} a ${MAX_LENGTH} caracteres.`, { field: 'senha' });
  }
  return hash(password.normalize());
}

/** The hash of a password that a form asked for twice. */
export async function hashConfirmed(typed: TypedPassword, { minPasswordLength }: Surroundings): Promise<string> {
  refuseErrors(passwordErrors(typed, minPasswordLength));
  return hashPassword(typed.senha ?? '', minPasswordLength);
}

let unusable: Promise<string> | undefined;

/** The hash of a password that no one knows. */
export function unusableHash(): Promise<string> {
  return (unusable ??= hash(randomUUID()));
}

/** With no hash it still does the work, so that timing does not tell which CPFs exist. */
export async function isPassword(password: string, storedHash: string | undefined): Promise<boolean> {
  return verify(storedHash ?? (await unusableHash()), password.normalize());
}
