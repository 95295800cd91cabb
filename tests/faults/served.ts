import { signInContract } from '@webgestor/access/contract';
import { createClient } from '@webgestor/contract';
import { expect, onTestFinished } from 'vitest';
import { ADMINISTRATOR } from '../support/documents.ts';
import { install } from '../support/installation.ts';

/** The built program, removed when the test ends. */
export async function installed(options) {
  const program = await install(options);
  onTestFinished(() => program.remove());
  return program;
}

export async function signedIn(url, token) {
  const { origin } = new URL(url);
  token ??= (await createClient({ origin })(signInContract.signIn, ADMINISTRATOR)).token;
  return { origin, token, api: createClient({ origin, token: async () => token }) };
}

/** The totals of `check`, which must find no difference. */
export async function booksOf(program, env) {
  const { stdout, stderr } = await program.run(['check', '--json'], env);
  expect(stderr).toBe('');
  const { differences, totals } = JSON.parse(stdout);
  expect(differences).toEqual([]);
  return totals;
}

export const uploadOf = (...files) => ({ arquivos: files.map(({ name, bytes }) => ({ nome: name, conteudo: bytes })) });

export const health = async (origin) => (await fetch(`${origin}/webgestor/api/saude`)).status;
