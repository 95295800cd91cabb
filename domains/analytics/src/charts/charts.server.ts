import { COSTS_RIGHT } from '@webgestor/catalog/contract';
import { groupBy } from '@webgestor/contract';
import {
  addDays,
  addMonths,
  averageTicket,
  decimal,
  formatDate,
  type IsoDate,
  paymentName,
  sum,
  weekdayOf,
  weeklyRanking,
} from '@webgestor/core';
import { average } from '@webgestor/files';
import { type Dimension, type Measure, paymentFigures, salesFigures } from '@webgestor/sales/server';
import { handleBrowsing, requireRight, type Work } from '@webgestor/server';
import type { RecordId, Selection } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { named, select } from '../selection/selection.server.ts';
import { GROUPED_BY } from '../statistics/statistics.server.ts';
import { tableOf } from './chart-table.ts';
import {
  type ChartData,
  type ChartFilter,
  type ChartName,
  charts,
  COST_CHARTS,
  hourLabel,
  weekChart,
  WEEKDAYS,
} from './charts.contract.ts';

interface Point {
  nome: string;
  valor: string;
  valor1?: string;
  valor2?: string;
  valor3?: string;
}

type Draw = (work: Work, selection: Selection, filter: ChartFilter) => Promise<ChartData>;

const totalOf = (points: readonly Pick<Point, 'valor'>[]): string => sum(points.map(({ valor }) => valor)).toFixed(2);

const largestFirst = (points: Point[]): Point[] => points.sort((a, b) => decimal(b.valor).comparedTo(a.valor));

function plain(points: readonly Point[]): ChartData {
  return {
    lojas: points.map(({ nome }) => nome),
    valores: points.map(({ valor }) => valor),
    valor1: points.flatMap(({ valor1 }) => valor1 ?? []),
    valor2: points.flatMap(({ valor2 }) => valor2 ?? []),
    sem_custo: points.flatMap(({ valor3 }) => valor3 ?? []),
    total: totalOf(points),
    series: [],
  };
}

function summedBy<Row extends Pick<Point, 'valor'>>(rows: readonly Row[], nameOf: (row: Row) => string): Point[] {
  return [...groupBy(rows, nameOf)].map(([nome, parts]) => ({ nome, valor: totalOf(parts) }));
}

/** A chart of `points`, each split among the series of its parts. */
function inSeries(points: readonly Point[], parts: readonly (Point & { serie: string })[]): ChartData {
  const cells = groupBy(parts, ({ serie, nome }) => `${serie}\n${nome}`);
  const series = largestFirst(summedBy(parts, ({ serie }) => serie)).map(({ nome: serie }) => ({
    nome: serie,
    valores: points.map(({ nome }) => totalOf(cells.get(`${serie}\n${nome}`) ?? [])),
  }));
  return { ...plain(points), series };
}

/** The measures that a chart needs, and its figures as SQL over them. */
type Shown = [measures: Measure[], valor: string, valor1?: string, valor2?: string, uncosted?: string];

const REVENUE: Shown = [['receita'], 'receita'];
const COST: Shown = [
  ['receita', 'custo_medio', 'sem_custo'],
  'custo_medio',
  'receita',
  'receita - sem_custo - custo_medio',
  'sem_custo',
];
const DISCOUNT: Shown = [['receita', 'total_tabela'], 'total_tabela - receita', 'total_tabela', 'receita'];

function by(id: Dimension & RecordId, [measures, ...shown]: Shown): Draw {
  return async (work, selection) => {
    const columns = shown.map((figure, index) => `(${figure})::numeric as valor${index || ''}`).join(', ');
    const { rows } = await sql<Point>`
      select nome, ${sql.raw(columns)} from (${named(await salesFigures(work, selection, { by: [id], measures }), id)}) figures
      order by valor desc, nome`.execute(work.tx);
    return plain(rows);
  };
}

const byGrouping =
  (shown: Shown): Draw =>
  (work, selection, filter) =>
    by(GROUPED_BY[filter.filtro ?? 'categoria'], shown)(work, selection, filter);

/** Several codes share a name, as PIX's three do. */
async function payments(work: Work, selection: Selection): Promise<(Point & { serie: string })[]> {
  const sums = await paymentFigures(work, selection);
  const { rows } = await sql<Point & { forma: string }>`${named(sums, 'filial_id')} order by nome, forma`.execute(
    work.tx,
  );
  return rows.map((row) => ({ ...row, serie: paymentName(row.forma) }));
}

const byMonth: Draw = async (work, selection) => {
  const figures = named(
    await salesFigures(work, selection, { by: ['mes', 'filial_id'], measures: ['receita'] }),
    'filial_id',
  );
  const { rows } = await sql<{ mes: IsoDate; nome: string; receita: string }>`${figures} order by mes, nome`.execute(
    work.tx,
  );
  const labelOf = (month: IsoDate): string => formatDate(month).slice(3);
  const parts = rows.map(({ mes, nome, receita }) => ({ nome: labelOf(mes), serie: nome, valor: receita }));
  const ofMonth = groupBy(parts, ({ nome }) => nome);
  const points = [];
  for (let month = rows[0]?.mes; month && month <= rows.at(-1)!.mes; month = addMonths(month, 1))
    points.push({ nome: labelOf(month), valor: totalOf(ofMonth.get(labelOf(month)) ?? []) });
  return inSeries(points, parts);
};

interface HourRow {
  hora: number;
  dia_semana: number;
  receita: string;
}

async function hourRows(work: Work, selection: Selection, ...more: Dimension[]): Promise<HourRow[]> {
  const figures = await salesFigures(work, selection, { by: ['hora', ...more], measures: ['receita'] });
  return (await figures.$castTo<HourRow>().execute(work.tx)).rows;
}

function everyHour(rows: readonly HourRow[]): Point[] {
  return Array.from({ length: 24 }, (_, hour) => ({
    nome: hourLabel(hour),
    valor: rows.find(({ hora }) => hora === hour)?.receita ?? '0.00',
  }));
}

const DRAWINGS: Record<ChartName, Draw> = {
  byStore: by('filial_id', REVENUE),
  bySeller: by('vendedor_id', REVENUE),
  byCategory: by('categoria_id', REVENUE),
  popularPharmacy: by('filial_id', [['de_farmacia_popular'], 'de_farmacia_popular']),
  costByStore: by('filial_id', COST),
  discountBySeller: by('vendedor_id', DISCOUNT),
  salesCount: by('vendedor_id', [['vendas'], 'vendas']),
  cost: byGrouping(COST),
  discount: byGrouping(DISCOUNT),
  byMonth,
  byPayment: async (work, selection) =>
    plain(largestFirst(summedBy(await payments(work, selection), ({ serie }) => serie))),
  async paymentsByStore(work, selection) {
    const parts = await payments(work, selection);
    return inSeries(largestFirst(summedBy(parts, ({ nome }) => nome)), parts);
  },
  async byHour(work, selection) {
    const rows = await hourRows(work, selection);
    return plain(rows.length > 0 ? everyHour(rows) : []);
  },
  async ticket(...given) {
    const chart = await by('filial_id', [['receita', 'vendas'], average('receita', 'vendas'), 'receita', 'vendas'])(
      ...given,
    );
    return { ...chart, total: averageTicket(sum(chart.valor1), sum(chart.valor2).toNumber()).toFixed(2) };
  },
};

function selectionOf(work: Work, filter: ChartFilter, name?: ChartName): Promise<Selection> {
  const { filial_id, data_inicio: dataI, data_final: dataF } = filter;
  const categoria_id = name === 'byCategory' ? filter.categoria_id : undefined;
  return select(work, { filial_id, dataI, dataF, categoria_id }, name === 'byMonth' ? 'Últimos 12 meses' : undefined);
}

const week = handleBrowsing(weekChart, async (filter, work) => {
  const selection = await selectionOf(work, filter);
  const rows = await hourRows(work, selection, 'dia_semana');
  const ranking = weeklyRanking(rows.map(({ dia_semana, receita }) => ({ weekday: dia_semana, revenue: receita })));
  const semana = ranking.map(({ weekday, revenue, share }) => ({
    dia: WEEKDAYS[weekday]!,
    valor: revenue.toFixed(2),
    porcentagem: share?.toFixed(2) ?? null,
  }));
  const dia = ranking.map(({ weekday, revenue }) => {
    const last = addDays(selection.dataF, -((weekdayOf(selection.dataF) - weekday + 7) % 7));
    return {
      dia: WEEKDAYS[weekday]!,
      data: last < selection.dataI ? null : last,
      total: revenue.toFixed(2),
      horas: everyHour(rows.filter(({ dia_semana }) => dia_semana === weekday)),
    };
  });
  return { lista: { semana, dia, total: totalOf(semana) } };
});

export const chartRoutes = [
  week,
  ...(Object.keys(charts) as ChartName[]).map((name) =>
    handleBrowsing(charts[name], async (filter, work) => {
      if (COST_CHARTS.includes(name)) requireRight(work.actor, COSTS_RIGHT);
      const lista = await DRAWINGS[name](work, await selectionOf(work, filter, name), filter);
      return { lista, ...tableOf(lista) };
    }),
  ),
];
