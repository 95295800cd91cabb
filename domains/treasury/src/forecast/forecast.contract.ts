import { salesStatisticScreen } from '@webgestor/analytics/contract';
import { endpoint, field, screen } from '@webgestor/contract';
import { accountsScreen } from '@webgestor/receivables/contract';
import { z } from 'zod';
import { inStores, SEES_ACCOUNTS } from '../accounts/accounts.contract.ts';

export const forecastScreen = screen({
  name: 'FluxoCaixa',
  title: 'Fluxo de Caixa',
  path: 'fluxo-de-caixa',
  group: 'Tesouraria',
  actions: {},
  editors: ['Gerente', 'Financeiro'],
  viewers: [],
  needs: [...SEES_ACCOUNTS, accountsScreen.name, salesStatisticScreen.name],
});

const { decimalText } = field;

const forecastDay = z.object({
  dia: field.date,
  /** What the sales still to be made should bring on that day. */
  vendas: decimalText,
  /** From sales already made. */
  cartoes: decimalText,
  repasses: decimalText,
  /** From clients. */
  receber: decimalText,
  pagar: decimalText,
  saldo: decimalText,
  acumulado: decimalText,
});

export type ForecastDay = z.output<typeof forecastDay>;

const startingCash = z.object({
  bancos: decimalText,
  /** In safes and drawers. */
  dinheiro: decimalText,
  /** What fell due or was paid after the last statement, and names no account yet. */
  a_conferir: decimalText,
  total: decimalText,
});

export type StartingCash = z.output<typeof startingCash>;

export const forecastCash = endpoint({
  method: 'GET',
  path: 'tesouraria/fluxo',
  summary: 'The cash that there should be at the end of each of the coming days',
  kind: 'query',
  access: inStores(forecastScreen.name),
  input: z.object({ filial_id: field.optionalId, dias: field.whole(1, 366).optional() }),
  output: field.listOf(forecastDay).extend({
    /** Null when these stores have no account, and the forecast starts from zero. */
    inicio: startingCash.nullable(),
    /** The first day that ends below zero. */
    falta_em: field.date.nullable(),
  }),
});
