import { endpoint, field, type FieldErrors } from '@webgestor/contract';
import { z } from 'zod';
import { managingUsers } from '../users/users.contract.ts';

export const newPassword = { senha: field.password, confirma_senha: field.password.optional() };

export type TypedPassword = {
  senha?: string;
  /** A program may leave it out. */
  confirma_senha?: string;
};

export function passwordErrors({ senha = '', confirma_senha = senha }: TypedPassword, minLength: number): FieldErrors {
  const note = '* Campo senha/contra senha com dados incompletos';
  if (senha.length < minLength) return { senha: `${note}: use ao menos ${minLength} caracteres` };
  return senha === confirma_senha ? {} : { confirma_senha: `${note}: as duas são diferentes` };
}

export const publicCommand = { method: 'POST', kind: 'command', access: 'public', output: field.message } as const;

export const passwordsContract = {
  forgot: endpoint({
    ...publicCommand,
    path: 'login/senha',
    summary: 'E-mails a reset link. The answer does not tell whether the user exists',
    input: z.object({ cpf: field.cpf, email: field.email }),
  }),
  reset: endpoint({
    ...publicCommand,
    path: 'login/redefinir',
    summary: "Sets a password with a reset link's code, once",
    input: z.object({ codigo: field.requiredText(100), ...newPassword }),
  }),
  change: endpoint({
    ...publicCommand,
    path: 'login/trocaSenha',
    summary: 'Changes a password, given the current one',
    input: z.object({ cpf: field.cpf, senha_atual: field.password, ...newPassword }),
  }),
  issueLink: endpoint({
    ...managingUsers,
    method: 'POST',
    path: 'cadastros/usuarios/linkSenha',
    summary: 'A reset link to hand to a user',
    input: z.object({ usuario_id: field.id }),
    output: z.object({ link: z.string(), horas: z.int() }),
  }),
};
