import { endpoint, field, permissionFor, screen } from '@webgestor/contract';
import { z } from 'zod';
import { companyRoot } from '../companies/companies.contract.ts';

export const missingNumbersScreen = screen({
  name: 'NumerosFaltantes',
  title: 'Números Faltantes',
  path: 'numeros-faltantes',
  group: 'Contabilidade',
  actions: { justificar: 'Justificar faltas' },
  editors: ['Gerente', 'Financeiro'],
  viewers: [],
  records: ['faltas_justificadas'],
});

export const MAY_EXPLAIN = permissionFor(missingNumbersScreen, 'justificar');

const numbers = z.object({
  filial_id: field.id,
  modelo: field.requiredText(2),
  serie: field.whole(0),
  de: field.whole(0),
  ate: field.whole(0),
});

const numberGap = numbers.extend({
  fantasia: z.string(),
  cnpj: z.string(),
  mes: z.string(),
  quantidade: z.int(),
  justificativa: z.string().nullable(),
});

export type NumberGap = z.output<typeof numberGap>;

export const explanation = numbers.extend({ justificativa: field.requiredText(200) });

const explaining = {
  method: 'POST',
  kind: 'command',
  access: { permission: MAY_EXPLAIN, scope: 'store' },
  output: field.message,
} as const;

export const missingNumbersContract = {
  list: endpoint({
    method: 'GET',
    path: 'contabilidade/faltantes',
    summary: 'The runs of receipt and NF-e numbers that nothing accounts for, latest month first',
    kind: 'query',
    access: { permission: missingNumbersScreen.name, scope: 'store' },
    input: z.object({
      ...field.paging,
      filial_id: field.optionalId,
      raiz: companyRoot.optional(),
      mes: field.month.optional(),
      /** Also those that someone has explained. */
      todas: field.flag.optional(),
    }),
    output: field.listOf(numberGap).extend({ total: z.int() }),
  }),
  explain: endpoint({
    ...explaining,
    path: 'contabilidade/faltantes/justificar',
    summary: 'Gives the reason of a gap, which takes it off the dashboard',
    input: explanation,
  }),
  reopen: endpoint({
    ...explaining,
    path: 'contabilidade/faltantes/reabrir',
    summary: 'Takes the reason of a gap back',
    input: numbers,
  }),
};
