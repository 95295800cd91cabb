import { endpoint, field, permissionFor, screen } from '@webgestor/contract';
import { z } from 'zod';

export const cmedScreen = screen({
  name: 'TabelaCmed',
  title: 'Tabela CMED',
  path: 'cmed',
  group: 'Preços',
  actions: { importar: 'Importar a lista', gravar: 'Alterar alíquotas e preços' },
  editors: ['Gerente', 'Compras'],
  viewers: ['Consulta'],
  records: ['aliquotas_cmed', 'cmed_medicamentos', 'tetos_cmed'],
});

/** The ICMS rates that the list has had columns for. */
export const CMED_RATES = [
  '0',
  '12',
  '17',
  '17.5',
  '18',
  '19',
  '19.5',
  '20',
  '20.5',
  '21',
  '22',
  '22.5',
  '23',
] as const;

export const storeRates = z.object({
  filial_id: field.id,
  aliquota: z.enum(CMED_RATES),
  aliquota_generico: z.enum(CMED_RATES),
  /** The store is in a free-trade area (Área de Livre Comércio). */
  alc: field.flag,
});

export type StoreRates = z.output<typeof storeRates>;

export const FINDINGS = {
  acima: 'Acima do PMC',
  limitado: 'Limitados',
  subir: 'Podem subir',
  retido: 'A conferir',
  mudou: 'Teto mudou',
  todos: 'Todos',
};

export type Finding = keyof typeof FINDINGS;

const finding = z.enum(Object.keys(FINDINGS) as Finding[]);
const figure = field.decimalText;

const comparison = z.object({
  produto_id: field.id,
  filial_id: field.id,
  fantasia: z.string(),
  cod_barras: z.string().nullable(),
  produto: z.string(),
  anterior: figure.nullable(),
  /** For a jump that is held, the ceiling that waits to be accepted. */
  pmc: figure,
  prod_prvenda: figure,
  /** The sale price that applying would store. */
  sugerido: figure,
  ambiguo: field.flag,
  /** Its other prices, flyers and campaigns that are over the ceiling, in words. */
  outros: z.string().nullable(),
});

export type Comparison = z.output<typeof comparison>;

const changing = {
  method: 'POST',
  kind: 'command',
  access: { permission: permissionFor(cmedScreen, 'gravar'), scope: 'store' },
  output: field.message,
} as const;

/** With no `filial_id`, in each of the caller's stores. With no `produtos`, all of that finding. */
const chosen = z.object({ filial_id: field.optionalId, produtos: z.array(field.id).max(50_000).optional() });

export const cmedContract = {
  compare: endpoint({
    method: 'GET',
    path: 'cmed/',
    summary:
      "A page of the products of a finding, in one store or in each of the caller's, with each ceiling and the price that follows it",
    kind: 'query',
    access: { permission: cmedScreen.name, scope: 'store' },
    input: z.object({ filial_id: field.optionalId, situacao: finding.optional(), ...field.paging }),
    output: z.object({
      lista: z.array(comparison),
      total: z.int(),
      totais: z.record(finding, z.int()),
      /** Of the store that was asked for. */
      aliquotas: storeRates.nullable(),
      edicao: z.object({ publicada_em: field.date, medicamentos: z.int() }).nullable(),
    }),
  }),
  saveRates: endpoint({
    ...changing,
    path: 'cmed/aliquotas',
    summary: "Sets a store's ICMS rates, and matches its products to the list again",
    input: storeRates,
  }),
  accept: endpoint({
    ...changing,
    path: 'cmed/aceitar',
    summary: 'Accepts ceilings that were held for their jump',
    input: chosen,
  }),
  apply: endpoint({
    ...changing,
    path: 'cmed/aplicar',
    summary:
      "Brings prices down to their ceiling, running flyers' and campaigns' too, or up with it. Each store's are a repricing that can be undone",
    input: chosen.extend({ situacao: z.enum(['acima', 'subir']), avisos_aceitos: field.acceptedWarnings }),
  }),
};
