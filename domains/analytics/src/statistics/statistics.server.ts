import { SORTABLE_PRODUCT_NAME } from '@webgestor/catalog/server';
import { formatPercent } from '@webgestor/core';
import type { Sql } from '@webgestor/database';
import { average, percentage } from '@webgestor/files';
import { type Measure, salesFigures, salesFiguresTogether, splitsSales } from '@webgestor/sales/server';
import type { Route, Work } from '@webgestor/server';
import type { RecordId, Selection } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { named } from '../selection/selection.server.ts';
import { type Build, headlineOf, serveStatistic, type StatisticReport } from './serve-statistic.server.ts';
import { COMPARISONS, COST_BASES, type Grouping, MARGINS, type StatisticInput } from './statistic-shape.contract.ts';
import { statistics } from './statistics.contract.ts';
import { costOf, knownTotal, profitOf } from './unknown-costs.server.ts';

export const GROUPED_BY = {
  categoria: 'categoria_id',
  cliente: 'cliente_id',
  convenio: 'convenio_id',
  fornecedor: 'fornecedor_id',
  grupo_compras: 'grupo_id',
  produto: 'produto_id',
  subcategoria: 'subcategoria_id',
  vendedor: 'vendedor_id',
  tabloid: 'tabloid_id',
} as const satisfies Record<Grouping, RecordId>;

/** Groups as a table to select from, each row with its `nome` and its id as `chave`. */
function keyed(groups: Sql, id: RecordId): Sql {
  return sql`(select *, ${sql.ref(id)} as chave from (${named(groups, id)}) groups) figures`;
}

export async function figuresBy(
  work: Work,
  selection: Selection,
  grouping: Grouping,
  measures: Measure[],
): Promise<Sql> {
  const id = GROUPED_BY[grouping];
  return keyed(await salesFigures(work, selection, { by: [id], measures }), id);
}

export async function figuresByProduct(work: Work, selection: Selection, measures: Measure[]): Promise<Sql> {
  return sql`(${await salesFigures(work, selection, { by: ['produto_id'], measures })}) figures`;
}

const ofProduct = (column: Sql, tables = sql`produtos`): Sql =>
  sql`(select ${column} from ${tables} where produto_id = linha.produto_id)`;

export const PRODUCT_LOOK_UPS = {
  cod_barras: ofProduct(sql`cod_barras`),
  produto: ofProduct(SORTABLE_PRODUCT_NAME),
  fornecedor: ofProduct(sql`fornecedor`, sql`produtos join fornecedores using (fornecedor_id)`),
};

export const COSTS = { CMV: 'custo_medio', UC: 'custo_ultima_compra' } as const;

const PROFIT = profitOf('total_venda', 'total_custo');

async function profitReport(
  { form }: StatisticInput,
  columns: Sql,
  figures: (measures: Measure[]) => Promise<Sql>,
  key: string,
): Promise<StatisticReport> {
  const { compra = 'CMV', margem = 'lucro', margemSimbolo = 'maior', margemValor } = form;
  const comparison = COMPARISONS[margemSimbolo];
  return {
    rows: sql`
      select ${columns}, quantidade as quant_vendida, receita as total_venda, sem_custo,
        ${sql.raw(costOf('receita', COSTS[compra]))} as total_custo
      from ${await figures(['quantidade', COSTS[compra], 'receita', 'sem_custo'])}`,
    totals: { total_custo: knownTotal('total_custo') },
    formulas: {
      lucro: PROFIT,
      total_custo_por: percentage('total_custo', 'total_venda - sem_custo'),
      margem: percentage(PROFIT, 'total_venda - sem_custo'),
      markup: percentage(PROFIT, 'total_custo'),
    },
    keep: margemValor
      ? sql`${sql.ref(margem === 'lucro' ? 'margem' : margem)} ${sql.raw(comparison)} ${margemValor}::numeric`
      : undefined,
    order: `total_venda desc, ${key}`,
    notes: [
      COST_BASES[compra],
      ...(margemValor ? [`${MARGINS[margem]} ${comparison} ${formatPercent(margemValor)}`] : []),
    ],
  };
}

const profit: Build = async (selection, input, work) => ({
  ...(await profitReport(
    input,
    sql`produto_id`,
    (measures) => figuresByProduct(work, selection, measures),
    'produto_id',
  )),
  lookUps: PRODUCT_LOOK_UPS,
});

/** The measure that counts sales and its column, unless the caller does without. */
function counting({ contar = true }: StatisticInput): [Measure[], Sql] {
  return contar ? [['vendas'], sql`vendas as atendimentos`] : [[], sql`null::bigint as atendimentos`];
}

const totalisedProfit: Build = (selection, input, work) => {
  const [counts, column] = counting(input);
  const figures = (measures: Measure[]): Promise<Sql> =>
    figuresBy(work, selection, input.filtro ?? 'categoria', [...counts, ...measures]);
  return profitReport(input, sql`chave, nome, ${column}`, figures, 'chave');
};

const attendance: Build = async (selection, _input, work) => ({
  rows: sql`
    select hora, format('%1$s:00 às %1$s:59', to_char(hora, 'FM00')) as horario, vendas as qtd, receita as total_vendas
    from (${await salesFigures(work, selection, { by: ['hora'], measures: ['vendas', 'receita'] })}) figures`,
  formulas: { ticket: average('total_vendas', 'qtd') },
  order: 'hora',
});

const discount: Build = async (selection, { filtro = 'categoria' }, work) => ({
  rows: sql`
    select chave, nome, total_tabela as itemvend_prtabela, receita as itemvend_prvenda,
      total_tabela - receita as desconto_valor
    from ${await figuresBy(work, selection, filtro, ['total_tabela', 'receita'])}`,
  formulas: { desconto_percent: percentage('desconto_valor', 'itemvend_prtabela') },
  order: 'desconto_valor desc, chave',
});

const sales: Build = async (selection, input, work) => {
  const { filtro = 'categoria', contar = true } = input;
  const [counts, column] = counting(input);
  const id = GROUPED_BY[filtro];
  const [groups, distinctSales] = await salesFiguresTogether(work, selection, [
    { by: [id], measures: [...counts, 'receita'] },
    ...(contar && splitsSales(id) ? [{ by: [], measures: counts }] : []),
  ]);
  return {
    rows: sql`select chave, nome, ${column}, receita as total_venda from ${keyed(groups!, id)}`,
    totals: contar ? distinctSales && { atendimentos: sql`(${distinctSales})` } : { atendimentos: sql`null::bigint` },
    formulas: {
      ticketMedio: contar ? average('total_venda', 'atendimentos') : 'null::numeric',
      porcentagem: percentage('total_venda', 'sum(total_venda) over ()'),
    },
    order: 'total_venda desc, chave',
  };
};

const delivery: Build = async (selection, _input, work) => ({
  rows: sql`
    select chave, nome as vendedor, receita - de_delivery as balcao, de_delivery as delivery, receita as total
    from ${await figuresBy(work, selection, 'vendedor', ['receita', 'de_delivery'])}`,
  order: 'total desc, chave',
});

function withTotals(declared: typeof statistics.profit, build: Build): Route[] {
  return serveStatistic(declared, build, (page) => ({ ...page, totais: headlineOf(declared, page) }));
}

export const statisticRoutes = [
  ...withTotals(statistics.profit, profit),
  ...withTotals(statistics.totalisedProfit, totalisedProfit),
  ...withTotals(statistics.discount, discount),
  ...withTotals(statistics.sales, sales),
  ...withTotals(statistics.delivery, delivery),
  ...serveStatistic(statistics.attendance, attendance, (page) => ({
    ...page,
    total: headlineOf(statistics.attendance, page),
  })),
];
