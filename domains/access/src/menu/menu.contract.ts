import { endpoint, field, SIGNED_IN } from '@webgestor/contract';
import { z } from 'zod';

const entry = z.object({
  titulo: z.string(),
  path: z.string(),
  /** The name of the screen that the entry shows. */
  component: z.string(),
});

const menu = z.object({
  menu: z.array(z.object({ grupo: z.string(), itens: z.array(entry) })),
  permissoes: z.array(z.string()),
  administrador: field.flag,
  todas_as_lojas: field.flag,
  demonstracao: field.flag,
  usuario: z.string(),
  linhas_por_pagina: z.int(),
});

export type Menu = z.output<typeof menu>;

const declaration = {
  summary: 'The screens and actions that the caller may use',
  kind: 'query',
  access: SIGNED_IN,
  input: field.nothing,
  output: menu,
} as const;

export const menuContract = {
  read: endpoint({ ...declaration, method: 'GET', path: 'menu/menu.php' }),
  readByPost: endpoint({ ...declaration, method: 'POST', path: 'menu' }),
};
