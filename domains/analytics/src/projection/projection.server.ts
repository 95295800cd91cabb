import { OF_COSTS } from '@webgestor/catalog/contract';
import { columnOf, groupBy, pluck, type Table } from '@webgestor/contract';
import {
  addDays,
  addMonths,
  formatInstant,
  type IsoDate,
  knownProfit,
  projectSales,
  startOfMonth,
  sum,
  toInstant,
  toLocalTime,
  variation,
} from '@webgestor/core';
import type { Sql } from '@webgestor/database';
import { handleFile, pdfTable } from '@webgestor/files';
import { type Question, salesFigures } from '@webgestor/sales/server';
import { browse, can, handleBrowsing, type Work } from '@webgestor/server';
import { allStores, headOffice, type Selection } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { describePicks, select } from '../selection/selection.server.ts';
import { codesOf } from '../statistics/statistic-shape.contract.ts';
import { type Projected, PROJECTED_PERIODS, projectionContract } from './projection.contract.ts';

type Period = keyof typeof PROJECTED_PERIODS;

const UNITS = { hoje: 'day', mes: 'month', ano: 'year' } as const;
const RECENT_DAYS = 56;

interface Sold {
  receita: string;
  custo_medio: string;
  sem_custo: string;
}

async function figuresOf<Row>(work: Work, selection: Selection, question: Question): Promise<Row[]> {
  const figures = await salesFigures(work, selection, question);
  return (await sql<Row>`${figures} order by 1`.execute(work.tx)).rows;
}

function soldIn(work: Work, selection: Selection, only?: Sql): Promise<Sold[]> {
  return figuresOf(work, selection, { by: [], measures: ['receita', 'custo_medio', 'sem_custo'], only });
}

function daysOf(work: Work, selection: Selection): Promise<{ dia: IsoDate; receita: string }[]> {
  return figuresOf(work, selection, { by: ['dia'], measures: ['receita'] });
}

/** A month in which trade began after its first day says nothing about the season. */
async function monthsOf(work: Work, stores: Selection, year: string): Promise<(string | null)[]> {
  const days = await daysOf(work, { ...stores, dataI: addDays(`${year}-01-01`, -7), dataF: `${year}-12-31` });
  return Array.from({ length: 12 }, (_, index) => {
    const month = addMonths(`${year}-01-01`, index);
    const own = days.filter(({ dia }) => startOfMonth(dia) === month);
    return own.length > 0 && days[0]!.dia <= month ? sum(own.map(({ receita }) => receita)).toFixed(2) : null;
  });
}

/** The day on which the sales on record begin, if that is more than a week into a period. */
async function lateStart(work: Work, stores: Selection, dataI: IsoDate, dataF: IsoDate): Promise<IsoDate | null> {
  const [first] = await daysOf(work, { ...stores, dataI: addMonths(dataI, -1), dataF });
  return first && first.dia > addDays(dataI, 7) ? first.dia : null;
}

/** The figures of stores that share a clock. */
async function projectZone(work: Work, stores: Selection, zone: string, period: Period) {
  const local = toLocalTime(work.now, zone);
  const first = { hoje: local.date, mes: startOfMonth(local.date), ano: `${local.date.slice(0, 4)}-01-01` }[period];
  const current = await soldIn(work, { ...stores, dataI: first, dataF: local.date });

  const sameDay = addMonths(local.date, -12);
  const untilNow = sql`instante <= ${toInstant(`${sameDay}T${local.time}`, zone)}::timestamptz`;
  const previous = [
    ...(await soldIn(work, { ...stores, dataI: addMonths(first, -12), dataF: addDays(sameDay, -1) })),
    ...(await soldIn(work, { ...stores, dataI: sameDay, dataF: sameDay }, untilNow)),
  ];

  const lately = { ...stores, dataI: addDays(local.date, -RECENT_DAYS), dataF: addDays(local.date, -1) };
  const hours = await figuresOf<{ dia: IsoDate; hora: number; receita: string }>(work, lately, {
    by: ['dia', 'hora'],
    measures: ['receita'],
  });
  const recent = hours.map(({ dia, hora, receita }) => ({ date: dia, hour: hora, revenue: receita }));
  const lastYear = period === 'ano' ? await monthsOf(work, stores, sameDay.slice(0, 4)) : undefined;
  const projected = projectSales({ period: UNITS[period], now: local, soFar: current[0]!.receita, recent, lastYear });
  return { current, previous, projected, since: await lateStart(work, stores, addMonths(first, -12), sameDay) };
}

function totalsOf(
  parts: readonly Sold[],
): [revenue: string, cost: string | null, profit: string | null, uncosted: string] {
  const total = (figure: keyof Sold): string => sum(pluck(parts, figure)).toFixed(2);
  const [revenue, cost, uncosted] = [total('receita'), total('custo_medio'), total('sem_custo')];
  const profit = knownProfit({ revenue, cost, uncosted });
  return [revenue, profit && cost, profit && profit.toFixed(2), uncosted];
}

async function project(work: Work, selection: Selection, period: Period): Promise<Projected> {
  const chosen = (await allStores(work.tx)).filter(
    ({ filial_id }) => selection.picks.filial_id?.includes(filial_id) ?? true,
  );
  const zones = [];
  for (const [zone, stores] of groupBy(chosen, ({ fuso }) => fuso)) {
    const picks = { filial_id: stores.map(({ filial_id }) => filial_id) };
    zones.push(await projectZone(work, { ...selection, picks }, zone, period));
  }
  const [momento, momentoCMV, momentoLucro, momentoSemCusto] = totalsOf(zones.flatMap(({ current }) => current));
  const [anteriorDiaHora, anteriorDiaHoraCMV, anteriorDiaHoraLucro, anteriorDiaHoraSemCusto] = totalsOf(
    zones.flatMap(({ previous }) => previous),
  );
  const traded = zones.filter(({ previous }) => !sum(pluck(previous, 'receita')).isZero());
  const anteriorDesde = traded.every(({ since }) => since) ? (pluck(traded, 'since').sort()[0] ?? null) : null;
  return {
    momento,
    momentoCMV,
    momentoLucro,
    momentoSemCusto,
    anteriorDiaHora,
    anteriorDiaHoraCMV,
    anteriorDiaHoraLucro,
    anteriorDiaHoraSemCusto,
    anteriorDesde,
    variacao: anteriorDesde ? null : (variation(momento, anteriorDiaHora)?.toFixed(2) ?? null),
    projecao: sum(zones.map(({ projected }) => projected)).toFixed(2),
  };
}

const TITLE = 'Estatística de Projeção';

const COLUMNS = [
  columnOf.text('periodo', 'Período'),
  columnOf.price('momento', 'Vendas'),
  columnOf.price('momentoSemCusto', 'Sem custo', { ...OF_COSTS, rare: true }),
  columnOf.price('momentoLucro', 'Lucro', OF_COSTS),
  columnOf.price('anteriorDiaHora', 'Vendas no ano anterior'),
  columnOf.price('anteriorDiaHoraSemCusto', 'Sem custo no ano anterior', { ...OF_COSTS, rare: true }),
  columnOf.price('anteriorDiaHoraLucro', 'Lucro no ano anterior', OF_COSTS),
  columnOf.percent('variacao', 'Variação'),
  columnOf.price('projecao', 'Projeção'),
];

const files = (['pdf', 'xlsx'] as const).map((format) =>
  handleFile(
    projectionContract[format],
    async ({ filial_id }, work) => {
      const selection = await select(work, { filial_id: [filial_id ?? 0] });
      const rows: Record<string, string | null>[] = [];
      for (const period of codesOf(PROJECTED_PERIODS))
        rows.push({ periodo: PROJECTED_PERIODS[period], ...(await project(work, selection, period)) });
      const columns = COLUMNS.filter(({ permission }) => !permission || can(work.actor, permission)).filter(
        ({ field, rare }) => !rare || rows.some((row) => row[field] !== '0.00'),
      );
      const table: Table = { columns, rows };
      const moment = formatInstant(work.now, (await headOffice(work.tx)).fuso);
      const filters = [...(await describePicks(work.tx, selection)), `Valores de ${moment}`];
      if (format === 'xlsx') return { name: TITLE, table: { ...table, about: [TITLE, ...filters] }, format };
      return { name: TITLE, pdf: { title: TITLE, filters, landscape: true, content: pdfTable(table) } };
    },
    browse,
  ),
);

export const projectionRoutes = [
  handleBrowsing(projectionContract.read, async ({ filial_id, tipo }, work) => ({
    lista: await project(work, await select(work, { filial_id: [filial_id ?? 0] }), tipo),
  })),
  ...files,
];
