import type { ReportTotals } from '@webgestor/contract';
import { knownProfit, sum } from '@webgestor/core';
import type { ChartData } from './charts.contract.ts';

type Row = ReportTotals;

function withUnknownCosts(row: Row): Row {
  const { valor: cost, valor1: revenue, sem_custo: uncosted } = row;
  const isUnknown = cost && revenue && uncosted && knownProfit({ revenue, cost, uncosted }) === null;
  return isUnknown ? { ...row, valor: null, valor2: null } : row;
}

/** A chart's figures as rows and totals. */
export function tableOf({ lojas, valores, valor1, valor2, sem_custo, series, total }: ChartData): {
  linhas: Row[];
  somas: Row;
} {
  const columns = [
    ...Object.entries({ valor: valores, valor1, valor2, sem_custo }),
    ...series.map((each, index) => [`serie${index}`, each.valores] as const),
  ].filter(([, cells]) => cells.length > 0);
  const rowOf = (cellOf: (cells: string[]) => string): Row =>
    Object.fromEntries(columns.map(([name, cells]) => [name, cellOf(cells)]));
  return {
    linhas: lojas.map((nome, place) => withUnknownCosts({ nome, ...rowOf((cells) => cells[place]!) })),
    somas: withUnknownCosts({ ...rowOf((cells) => sum(cells).toFixed(2)), valor: total }),
  };
}
