import { endpoint, field, SIGNED_IN } from '@webgestor/contract';
import { cleanTaxId } from '@webgestor/core';
import { z } from 'zod';

export const WRONG_CREDENTIALS = 'login-invalido';

export const session = z.object({
  token: z.string(),
  rede: z.string(),
  usuario_id: field.id,
  usuario: z.string(),
  cpf: z.string(),
});

export type Session = z.output<typeof session>;

export const signInContract = {
  signIn: endpoint({
    method: 'POST',
    path: 'login/login.php',
    summary: 'Exchanges a CPF and a password for a token',
    kind: 'command',
    access: 'public',
    bareBody: true,
    input: z.object({ cpf: field.text(20).overwrite(cleanTaxId), senha: field.password }),
    output: session,
  }),
  signOut: endpoint({
    method: 'DELETE',
    path: 'sessao/',
    summary: "Revokes the caller's token",
    kind: 'command',
    access: SIGNED_IN,
    input: field.nothing,
    output: field.nothing,
  }),
  installation: endpoint({
    method: 'GET',
    path: 'login/instalacao',
    summary: 'What the sign-in page tells about this installation',
    kind: 'query',
    access: 'public',
    input: field.nothing,
    output: z.object({
      rede_criada: field.flag,
      demonstracao: field.flag,
      /** Whether signing up creates a network, rather than asking for access to one. */
      cria_rede: field.flag,
      envia_email: field.flag,
      senha_minima: z.int(),
      links: z.array(z.object({ nome: z.string(), url: z.string() })),
      /** The sample chain's, while only this machine can reach it. */
      credenciais: z.object({ cpf: z.string(), senha: z.string() }).nullable(),
    }),
  }),
};
