import { endpoint, field, register, screen, SIGNED_IN } from '@webgestor/contract';
import { z } from 'zod';
import { CATALOGUE_RIGHTS, share } from '../tables/tables.contract.ts';
import { spreadAnswer, spreading } from '../terms/terms.contract.ts';

export const CATEGORY_TYPES = { M: 'Medicamento', P: 'Perfumaria', O: 'Outros' };

export const categories = register({
  screen: screen({
    ...CATALOGUE_RIGHTS,
    group: 'Cadastros',
    name: 'Categorias',
    title: 'Categorias',
    path: 'categorias',
  }),
  table: 'categorias',
  path: 'cadastros/categorias/',
  noun: 'a categoria',
  idField: 'categoria_id',
  nameField: 'categoria',
  perStore: true,
  fields: {
    filial_id: field.id,
    categoria: field.requiredText(50),
    comissao_id: field.optionalId,
    desconto: field.orBlank(share),
    tipo: z.enum(['M', 'P', 'O']).optional(),
    fidelidade: field.flag.optional(),
  },
  derived: { comissao: z.string().nullable() },
  writeOnly: spreading,
  answers: spreadAnswer,
});

/** A category that a spreadsheet created has no commission until someone edits it. */
export function categoryErrors({ comissao_id }: { comissao_id?: number | null }): Record<string, string> {
  return comissao_id ? {} : { comissao_id: field.REQUIRED };
}

export const categoriesContract = {
  options: endpoint({
    method: 'GET',
    path: 'cadastros/categorias/',
    summary: 'Every category, for a select, with the terms that a new product starts from',
    kind: 'query',
    access: SIGNED_IN,
    input: field.nothing,
    output: field.listOf(
      z.object({
        categoria_id: field.id,
        categoria: z.string(),
        comissao_id: field.id.nullable(),
        desconto: field.decimalText,
      }),
    ),
  }),
};
