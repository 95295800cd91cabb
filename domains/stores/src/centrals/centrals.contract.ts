import { field, register, REGISTER_ACTIONS, screen } from '@webgestor/contract';
import { z } from 'zod';

export const priceCentrals = register({
  screen: screen({
    name: 'Centrais',
    title: 'Centrais de Preços',
    path: 'centrais',
    group: 'Administração',
    actions: REGISTER_ACTIONS,
    editors: [],
    viewers: ['Gerente', 'Compras'],
  }),
  table: 'centrais',
  path: 'cadastros/centrais/',
  noun: 'a central de preços',
  idField: 'central_id',
  nameField: 'central',
  fields: { central: field.requiredText(60), filial_id: field.id },
  derived: { fantasia: z.string(), lojas: z.int() },
});
