import { costFigure } from '@webgestor/catalog/contract';
import { endpoint, field, fileEndpoint } from '@webgestor/contract';
import { z } from 'zod';
import { codesOf } from '../statistics/statistic-shape.contract.ts';
import { statisticsScreen } from '../statistics/statistics.contract.ts';

export const projectionScreen = statisticsScreen('EstatisticaProjecao', 'Projeção', 'projecao');

export const PROJECTED_PERIODS = { hoje: 'Hoje', mes: 'Mês atual', ano: 'Ano atual' };

const projected = z.object({
  /** Revenue so far, its cost and its profit. These two are null when no sale had a known cost. */
  momento: field.decimalText,
  momentoCMV: costFigure,
  momentoLucro: costFigure,
  /** The part of the revenue that has no known cost, and stays out of the profit. */
  momentoSemCusto: costFigure,
  /** The same for last year, up to the same day and time. */
  anteriorDiaHora: field.decimalText,
  anteriorDiaHoraCMV: costFigure,
  anteriorDiaHoraLucro: costFigure,
  anteriorDiaHoraSemCusto: costFigure,
  /** The first day with sales, when last year's period lacks more than its first week. It then has no `variacao`. */
  anteriorDesde: field.date.nullable(),
  variacao: field.decimalText.nullable(),
  projecao: field.decimalText,
});

export type Projected = z.output<typeof projected>;

const access = { permission: projectionScreen.name, scope: 'store' } as const;
const stores = z.object({ filial_id: field.optionalId });

export const projectionContract = {
  read: endpoint({
    method: 'GET',
    path: 'estatistica/projecao',
    summary: "The sales of today, this month or this year, against last year's, and where they are heading",
    kind: 'query',
    access,
    input: stores.extend({ tipo: z.enum(codesOf(PROJECTED_PERIODS)) }),
    output: z.object({ lista: projected }),
  }),
  pdf: fileEndpoint({
    path: 'estatistica/projecao/pdf/',
    summary: 'The three projections, as a PDF',
    access,
    input: stores,
  }),
  xlsx: fileEndpoint({
    path: 'estatistica/projecao/planilha/',
    summary: 'The three projections, as a sheet',
    access,
    input: stores,
  }),
};
