import { endpoint, field, screen, SIGNED_IN } from '@webgestor/contract';
import { z } from 'zod';

export const accountScreen = screen({
  name: 'Usuario',
  title: 'Minha Conta',
  path: 'usuario',
  group: 'Administração',
  actions: {},
  editors: [],
  viewers: [],
  forEveryone: true,
});

const account = z.object({
  usuario: field.requiredText(60),
  email: field.email,
  linhas_por_pagina: field.whole(10, 100),
});

export const accountContract = {
  read: endpoint({
    method: 'GET',
    path: 'conta/',
    summary: "The caller's own account and preferences",
    kind: 'query',
    access: SIGNED_IN,
    input: field.nothing,
    output: account.extend({ cpf: z.string(), nome_perfil: z.string() }),
  }),
  update: endpoint({
    method: 'POST',
    path: 'conta/',
    summary: "Changes the caller's own account. A new e-mail address needs the password",
    kind: 'command',
    access: SIGNED_IN,
    input: account.extend({ senha_atual: field.password.optional() }),
    output: field.message,
  }),
};
