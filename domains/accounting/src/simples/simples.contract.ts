import { salesStatisticScreen } from '@webgestor/analytics/contract';
import { endpoint, field, permissionFor, screen } from '@webgestor/contract';
import { REVENUE_BUCKETS, type RevenueBucket } from '@webgestor/core';
import { z } from 'zod';
import { company, companyRoot, regime } from '../companies/companies.contract.ts';

export const simplesScreen = screen({
  name: 'SimplesNacional',
  title: 'Simples Nacional',
  path: 'simples-nacional',
  group: 'Contabilidade',
  actions: { informar: 'Informar a receita de meses anteriores' },
  editors: ['Gerente', 'Financeiro'],
  viewers: [],
  needs: [salesStatisticScreen.name],
  records: ['receitas_informadas'],
  recordsSpanStores: true,
});

export const ESTIMATE_NOTICE = 'Estimativa, a confirmar com o contador.';

export const BUCKET_NAMES: Record<RevenueBucket, string> = {
  plain: 'Tributação integral',
  monophase: 'Monofásico',
  st: 'Substituição tributária (ST)',
  both: 'Monofásico e ST',
};

const { decimalText } = field;

/** Rates are percentages with four places. The tax is worked out from the whole rate. */
const arithmetic = z.object({
  rbt12: decimalText,
  faixa: z.number(),
  aliquota_nominal: decimalText,
  deducao: decimalText,
  /** In the last band. */
  icms_a_parte: z.boolean(),
  /** `reducao` is the share of the tax that the bucket does not pay. */
  partes: z.array(
    z.object({
      parte: z.enum(REVENUE_BUCKETS),
      receita: decimalText,
      reducao: decimalText,
      aliquota: decimalText,
      imposto: decimalText,
    }),
  ),
});

export const estimate = z.object({
  mes: field.month,
  regime: regime.nullable(),
  /** Null in a month with no sales. */
  receita: decimalText.nullable(),
  /** What keeps the tax from being estimated, as a sentence. The figures below are then null. */
  falta: z.string().nullable(),
  aliquota_efetiva: decimalText.nullable(),
  imposto: decimalText.nullable(),
  /** Of Simples alone. */
  sem_segregar: decimalText.nullable(),
  economia: decimalText.nullable(),
  calculo: arithmetic.nullable(),
  /** The months of its RBT12. */
  meses_base: z.array(field.month),
  /** Why the estimate may be low. */
  ressalvas: z.array(z.string()),
});

export type Estimate = z.output<typeof estimate>;

const monthRevenue = z.object({ mes: field.month, vendida: decimalText.nullable(), informada: decimalText.nullable() });

export type MonthRevenue = z.output<typeof monthRevenue>;

export const simplesContract = {
  list: endpoint({
    method: 'GET',
    path: 'contabilidade/simples',
    summary: "A company's estimated tax in each month, with what splitting its revenue saves",
    kind: 'query',
    access: { permission: simplesScreen.name, scope: 'store' },
    input: z.object({ raiz: companyRoot.optional(), de: field.month.optional(), ate: field.month.optional() }),
    output: field.listOf(estimate).extend({
      de: field.month,
      ate: field.month,
      empresas: z.array(company),
      /** Null for a user who lacks some store of every company. */
      empresa: company.nullable(),
      /** Of the months that those estimates need. */
      receitas: z.array(monthRevenue),
      /** Over the months that have ended and have an estimate of Simples. Null when there is none. */
      totais: z.object({ meses: z.number(), imposto: decimalText, economia: decimalText }).nullable(),
    }),
  }),
  setRevenues: endpoint({
    method: 'PUT',
    path: 'contabilidade/receitas',
    summary: "Sets or clears the revenue that stands for some months in a company's RBT12",
    kind: 'command',
    access: { permission: permissionFor(simplesScreen, 'informar'), scope: 'store' },
    input: z.object({
      raiz: companyRoot,
      meses: z.array(z.object({ mes: field.month, receita: field.money.nullable() })).max(100),
      avisos_aceitos: field.acceptedWarnings,
    }),
    output: field.message,
  }),
};
