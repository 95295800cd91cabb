import { costFigure } from '@webgestor/catalog/contract';
import { endpoint, field } from '@webgestor/contract';
import { z } from 'zod';
import { goalsScreen } from '../goals/goals.contract.ts';
import { dashboardScreen } from './dashboard.contract.ts';

const figure = field.decimalText.nullable();
const goalFigure = field.guarded(goalsScreen.name, field.decimalText);

const compared = z.object({
  /** Null where no sale has arrived. */
  venda: figure,
  ano_anterior: figure,
  /** In per cent, over the stores that have both figures. */
  variacao: figure,
  /** The goal's share of these days, and how much of it was sold by the stores that have one, in per cent. */
  meta: goalFigure,
  ritmo: goalFigure,
});

export type Compared = z.output<typeof compared>;

const morningFigures = z.object({
  ontem: compared,
  /** Yesterday's month, up to yesterday. */
  mes: compared,
  meta_do_mes: goalFigure,
  por_dia: goalFigure,
  /** Of the month's sales that have a cost. */
  lucro: costFigure,
  margem: costFigure,
  sem_custo: costFigure,
});

export type MorningFigures = z.output<typeof morningFigures>;

const morningStore = morningFigures.extend({
  filial_id: field.id,
  fantasia: z.string(),
  /** Its last day with sales, when it should have opened since. */
  parou_em: field.date.nullable(),
});

export type MorningStore = z.output<typeof morningStore>;

const headline = z.object({
  titulo: z.string(),
  valor: figure,
  detalhe: z.string(),
  /** The screen that details it, under the panel's `admin/`. */
  path: z.string(),
});

const query = {
  method: 'GET',
  kind: 'query',
  access: { permission: dashboardScreen.name, scope: 'store' },
  input: field.nothing,
} as const;

export const morningContract = {
  sales: endpoint({
    ...query,
    path: 'principal/manha',
    summary: "Yesterday and its month so far, against last year and the goals, in each of the caller's stores",
    output: z.object({
      ontem: field.date,
      /** The latest day with sales, in any of the stores. */
      ultima_venda: field.date.nullable(),
      total: morningFigures,
      lojas: z.array(morningStore),
    }),
  }),
  headlines: endpoint({
    ...query,
    path: 'principal/dinheiro',
    summary: 'The money in the bank and the differences at the tills, as far as the caller may see them',
    output: field.listOf(headline),
  }),
};
