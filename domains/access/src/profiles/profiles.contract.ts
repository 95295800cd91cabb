import { endpoint, field, register, REGISTER_ACTIONS, screen, SIGNED_IN } from '@webgestor/contract';
import { z } from 'zod';

/** A control is a group of the menu, whose items are screens, each followed by its actions; or the protected data. */
const control = z.object({
  controle_id: field.id,
  nome: z.string(),
  itens: z.array(
    z.object({
      controle_item_id: field.id,
      nome: z.string(),
      component: z.string(),
      /** The permissions without which it has no effect. */
      exige: z.array(z.string()),
    }),
  ),
});

export type Control = z.output<typeof control>;

export const PROTECTED_DATA = 'Dados protegidos';

export const profiles = register({
  screen: screen({
    name: 'Perfis',
    title: 'Perfis',
    path: 'perfis',
    group: 'Administração',
    actions: REGISTER_ACTIONS,
    editors: [],
    viewers: ['Gerente'],
  }),
  table: 'perfis',
  path: 'perfil/',
  noun: 'o perfil',
  idField: 'perfil_id',
  nameField: 'nome_perfil',
  fields: {
    nome_perfil: field.requiredText(50),
    /** The `component` of each item that is ticked. */
    permissoes: z.array(field.text(80)).max(1000),
  },
  derived: {
    administrador: field.flag,
    usuarios: z.int(),
    controles: z.array(control),
    /** With no dashboard, its users land on the welcome view. */
    Vazia: field.flag,
  },
});

export const allControls = endpoint({
  method: 'GET',
  path: 'perfil_controleItem',
  summary: 'Every permission that a profile may hold',
  kind: 'query',
  access: SIGNED_IN,
  input: field.nothing,
  output: field.listOf(control),
});
