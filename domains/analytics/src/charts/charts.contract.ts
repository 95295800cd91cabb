import { type Endpoint, endpoint, field, reportTotals, type Screen } from '@webgestor/contract';
import { z } from 'zod';
import { periodEnd, pickedIds } from '../selection/selection.contract.ts';
import { DISCOUNT_GROUPINGS } from '../statistics/statistic-shape.contract.ts';
import { statisticsScreen } from '../statistics/statistics.contract.ts';

export const salesChartScreen = statisticsScreen('GraficoVendas', 'Gráfico de Vendas', 'grafico-de-vendas');
export const attendanceChartScreen = statisticsScreen(
  'GraficoAtendimentos',
  'Gráfico Atendimentos',
  'grafico-de-atendimentos',
);
export const statisticsChartScreen = statisticsScreen(
  'GraficoEstatistica',
  'Gráfico de Estatística',
  'grafico-de-estatistica',
);

const chartFilter = z.object({
  filial_id: pickedIds,
  /** This month, unless they are given; month by month, the last twelve. */
  data_inicio: periodEnd,
  data_final: periodEnd,
  /** Only the chart by category heeds it. */
  categoria_id: pickedIds,
  filtro: z.enum(DISCOUNT_GROUPINGS).optional(),
});

export type ChartFilter = z.output<typeof chartFilter>;

const figures = z.array(field.decimalText);

/** Each list has one entry for each label in `lojas`, whatever the labels name. */
const chartData = z.object({
  lojas: z.array(z.string()),
  valores: figures,
  total: field.decimalText,
  /** The two figures from which `valores` comes, where there are such. */
  valor1: figures,
  valor2: figures,
  /** In a chart of costs, the part of `valor1` that has no known cost, and so is in neither `valores` nor `valor2`. */
  sem_custo: figures,
  /** The parts of `valores`, where it has parts. */
  series: z.array(z.object({ nome: z.string(), valores: figures })),
});

const week = z.object({
  /** The best weekday first. */
  semana: z.array(z.object({ dia: z.string(), valor: field.decimalText, porcentagem: field.decimalText.nullable() })),
  /** In the same order. `data` is the last such weekday of the period, and `horas` goes from 0 to 23. */
  dia: z.array(
    z.object({
      dia: z.string(),
      data: field.date.nullable(),
      total: field.decimalText,
      horas: z.array(z.object({ valor: field.decimalText })),
    }),
  ),
  total: field.decimalText,
});

export type ChartData = z.output<typeof chartData>;
export type Week = z.output<typeof week>;

function chartOf<Data extends z.ZodObject>(
  { name }: Screen,
  path: string,
  summary: string,
  lista: Data,
): Endpoint<typeof chartFilter, z.ZodObject<{ lista: Data }>> {
  const access = { permission: name, scope: 'store' } as const;
  return endpoint({
    method: 'POST',
    path: `graficos/${path}`,
    summary,
    kind: 'query',
    access,
    input: chartFilter,
    output: z.object({ lista }),
  });
}

/**
 * `linhas` has the same figures as a table: `nome`, `valor`, `valor1`, `valor2`, `sem_custo`, and `serie0` onwards. `somas`
 * has their totals. In both, a cost and a profit are null where no sale had a known cost.
 */
function labelled(declared: Screen, path: string, summary: string) {
  const chart = chartOf(declared, path, summary, chartData);
  const linhas = z.array(z.record(z.string(), z.string().nullable()));
  return { ...chart, output: chart.output.extend({ linhas, somas: reportTotals }) };
}

const ofSales = (path: string, summary: string) => labelled(salesChartScreen, path, summary);

export const charts = {
  byStore: ofSales('graficoVendaPorLoja.php', 'Revenue by store'),
  byPayment: ofSales('graficoFormaDePagamento.php', 'Payments by method'),
  bySeller: ofSales('graficoVendaPorVendedor.php', 'Revenue by seller'),
  byCategory: ofSales('graficoVendaPorCategoria.php', 'Revenue by category'),
  paymentsByStore: ofSales('graficoFormaDePagamentoLoja.php', 'Payments by store, with a series for each method'),
  byMonth: ofSales('graficoVenda12meses.php', 'Revenue by month, with a series for each store'),
  byHour: ofSales('graficoVendaPorHora.php', 'Revenue by hour'),
  popularPharmacy: ofSales('graficoVendaFarmaciaPopular.php', 'Farmácia Popular revenue by store'),
  costByStore: ofSales('graficoVendaCMV.php', 'Cost of goods by store; `valor1` is revenue and `valor2` profit'),
  discountBySeller: ofSales(
    'graficoVendaPorVendedorDesconto.php',
    'Discounts by seller; `valor1` is before them and `valor2` after',
  ),
  ticket: labelled(
    attendanceChartScreen,
    'graficoAtendimentoTicket.php',
    'Average ticket by store; `valor1` is revenue and `valor2` sales',
  ),
  salesCount: labelled(attendanceChartScreen, 'atendimentoPorVendedor.php', 'Number of sales by seller'),
  cost: labelled(
    statisticsChartScreen,
    'estatistica/cmv/',
    'Cost of goods by `filtro`; `valor1` is revenue and `valor2` profit',
  ),
  discount: labelled(
    statisticsChartScreen,
    'estatistica/desconto/',
    'Discounts by `filtro`; `valor1` is before them and `valor2` after',
  ),
};

export type ChartName = keyof typeof charts;

/** The charts that only those who may see costs get. */
export const COST_CHARTS: readonly ChartName[] = ['costByStore', 'cost'];

export const weekChart = chartOf(
  salesChartScreen,
  'graficoVendaPorDiadaSemana.php',
  'Revenue by weekday, and by hour within each',
  week,
);

export const WEEKDAYS = ['Domingo', 'Segunda', 'Terça', 'Quarta', 'Quinta', 'Sexta', 'Sábado'];

export const hourLabel = (hour: number): string => `${String(hour).padStart(2, '0')}h`;
