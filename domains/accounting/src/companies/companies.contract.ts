import { endpoint, field, register, REGISTER_ACTIONS, screen } from '@webgestor/contract';
import { z } from 'zod';

/** A company is the stores whose CNPJs begin with the same eight characters. */
export const companyRoot = z.string().regex(/^[0-9A-Z]{8}$/, 'Escolha uma empresa');

export const company = z.object({ raiz: z.string(), razao_social: z.string(), lojas: z.array(field.id) });

export type Company = z.output<typeof company>;

export const REGIMES = { simples: 'Simples Nacional', presumido: 'Lucro Presumido', real: 'Lucro Real' } as const;

export const regime = z.enum(['simples', 'presumido', 'real']);

export const taxRegimes = register({
  screen: screen({
    name: 'RegimesTributarios',
    title: 'Empresas e Regimes',
    path: 'regimes-tributarios',
    group: 'Contabilidade',
    actions: REGISTER_ACTIONS,
    editors: ['Gerente', 'Financeiro'],
    viewers: [],
    recordsSpanStores: true,
  }),
  table: 'regimes_tributarios',
  path: 'contabilidade/regimes/',
  noun: 'o regime',
  idField: 'regime_id',
  nameField: 'descricao',
  fields: {
    /** The server writes it from the regime and its month. */
    descricao: field.optionalText(100),
    raiz: companyRoot,
    /** A regime holds for whole months, so any day stands for its month's first. */
    vigente_desde: field.date,
    regime,
    /** Of revenue, outside Simples. */
    aliquota_efetiva: field.orBlank(field.percent),
    inicio_atividade: field.flag.optional(),
    avisos_aceitos: field.acceptedWarnings,
  },
  derived: { razao_social: z.string() },
  confidential: true,
});

const companyStanding = company.extend({
  /** The one that holds today. */
  regime: regime.nullable(),
  /** The `CRT` of its latest receipt, and the first month since it last had another. */
  crt: z.string().nullable(),
  crt_desde: field.date.nullable(),
  /** The regime that its receipts tell, when that is not the one registered. */
  sugestao: regime.nullable(),
});

export type CompanyStanding = z.output<typeof companyStanding>;

export const listCompanies = endpoint({
  method: 'GET',
  path: 'contabilidade/empresas',
  summary: "The companies whose stores are all the user's, with the regime that their receipts suggest",
  kind: 'query',
  access: { permission: taxRegimes.screen.name, scope: 'store' },
  input: field.nothing,
  output: field.listOf(companyStanding),
});
