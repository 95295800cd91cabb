import { endpoint, field, screen } from '@webgestor/contract';
import { z } from 'zod';
import { optionalDay, salesScreen } from '../look-up/look-up.contract.ts';

export const overchargesScreen = screen({
  name: 'CobrancasAcima',
  title: 'Cobranças Acima',
  path: 'cobrancas-acima',
  group: 'Vendas',
  actions: {},
  editors: ['Gerente', 'Financeiro', 'Consulta'],
  viewers: [],
  needs: [salesScreen.name],
});

export const LIMITS = { todos: 'Preço ou PMC', preco: 'Acima do preço', pmc: 'Acima do PMC' };

const figure = field.decimalText;

const filter = z.object({
  dataI: optionalDay,
  dataF: optionalDay,
  filial_id: field.optionalId,
  limite: z.enum(['todos', 'preco', 'pmc']).optional(),
  ...field.paging,
});

export type OverchargeFilter = z.output<typeof filter>;

const excess = z.object({ acima_preco: figure, acima_pmc: figure });
const totals = excess.extend({ vendas: z.int() });
const place = { dia: field.date, filial_id: field.id, fantasia: z.string() };

const day = totals.extend(place);

export type OverchargeDay = z.output<typeof day>;

const item = excess.extend({
  ...place,
  acima_pmc: figure.nullable(),
  venda_id: z.int(),
  linha: z.int(),
  venda_nota_id: z.int(),
  hora: z.string(),
  produto: z.string(),
  quantidade: figure,
  cobrado: figure,
  /** What that quantity should have cost, by `regra`, and at most. Null where it is unknown. */
  devido: figure.nullable(),
  regra: z.string().nullable(),
  teto: figure.nullable(),
});

export type OverchargeItem = z.output<typeof item>;

const reading = {
  method: 'GET',
  kind: 'query',
  access: { permission: overchargesScreen.name, scope: 'store' },
  input: filter,
} as const;

export const overchargesContract = {
  days: endpoint({
    ...reading,
    path: 'vendas/cobrancasAcima/dias',
    summary: 'A page of the days and stores in which a till charged over the price that applied, or over the PMC',
    output: z.object({ lista: z.array(day), total: z.int(), totais: totals }),
  }),
  items: endpoint({
    ...reading,
    path: 'vendas/cobrancasAcima/itens',
    summary: 'A page of the products that those sales charged too much for',
    output: z.object({ lista: z.array(item), total: z.int(), totais: totals }),
  }),
};
