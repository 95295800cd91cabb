import { field, register, REGISTER_ACTIONS, screen } from '@webgestor/contract';
import { cleanTaxId } from '@webgestor/core';
import { z } from 'zod';

/** Usually a CPF or a CNPJ, whose mask does not count. */
const payeeDocument = z
  .string()
  .overwrite(cleanTaxId)
  .max(14, 'Use no máximo 14 caracteres')
  .regex(/^[^\0]*$/, 'Texto inválido')
  .nullish();

export const payees = register({
  screen: screen({
    name: 'Favorecidos',
    title: 'Favorecidos',
    path: 'favorecidos',
    group: 'Financeiro',
    actions: REGISTER_ACTIONS,
    editors: ['Gerente', 'Financeiro'],
    viewers: ['Consulta'],
  }),
  table: 'favorecidos',
  path: 'cadastros/favorecidos/',
  noun: 'o favorecido',
  idField: 'favorecido_id',
  nameField: 'favorecido',
  fields: { favorecido: field.requiredText(35), favorecido_documento: payeeDocument },
  confidential: ['favorecido_documento'],
});
