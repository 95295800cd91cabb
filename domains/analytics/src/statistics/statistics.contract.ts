import { type AbcClass, formatMoney } from '@webgestor/core';
import {
  cellText,
  type Endpoint,
  endpoint,
  field,
  type FileEndpoint,
  fileEndpoint,
  permissionFor,
  type Screen,
  screen,
} from '@webgestor/platform/contract';
import { z } from 'zod';
import {
  columnOf,
  type ReportColumn,
  reportOrder,
  reportPage,
  type ReportTotals,
  reportTotals,
} from '../reporting/report.contract.ts';
import { periodEnd, pickedIds } from '../selection/selection.contract.ts';

export function statisticsScreen(name: string, title: string, path: string): Screen<never> {
  return screen({
    name,
    title,
    path,
    group: 'Estatísticas',
    actions: {},
    editors: ['Gerente', 'Financeiro'],
    viewers: ['Compras', 'Consulta'],
  });
}

export const profitScreen = statisticsScreen('Lucro', 'Lucro', 'lucro');
export const abcScreen = screen({
  ...statisticsScreen('CurvaABC', 'Curva ABC', 'curva-abc'),
  actions: { personalizar: 'Personalizar as curvas' },
});
export const attendanceScreen = statisticsScreen('Atendimento', 'Atendimento', 'atendimento');
export const discountScreen = statisticsScreen('Desconto', 'Desconto', 'desconto');
export const salesStatisticScreen = statisticsScreen('EstatisticaVendas', 'Venda', 'estatistica-de-venda');
export const deliveryScreen = statisticsScreen('EstatisticaDelivery', 'Delivery', 'delivery');

export const MAY_SET_CURVES = permissionFor(abcScreen, 'personalizar');

export const GROUPINGS = {
  categoria: 'Categoria',
  cliente: 'Cliente',
  convenio: 'Convênio',
  fornecedor: 'Fornecedor',
  grupo_compras: 'Grupo de Compras',
  produto: 'Produto',
  subcategoria: 'Subcategoria',
  vendedor: 'Vendedor',
  tabloid: 'Tabloide',
};

export type Grouping = keyof typeof GROUPINGS;

export const DISCOUNT_GROUPINGS = ['categoria', 'vendedor', 'tabloid'] as const;

export const COST_BASES = { CMV: 'CMV custo médio', UC: 'Última compra' };
export const MARGINS = { lucro: 'Lucro', markup: 'Markup', total_custo_por: 'Custo' };
export const COMPARISONS = { maior: '>', igual: '=', menor: '<' };
export const CURVE_TYPES = {
  analisa_curva_custom: 'Representatividade de venda',
  lucro: 'Lucro',
  analisa_curva_custom_item: 'Unidades vendidas',
};

export function codesOf<Code extends string>(names: Record<Code, string>): [Code, ...Code[]] {
  return Object.keys(names) as [Code, ...Code[]];
}

const statisticForm = z.object({
  filialSelect: pickedIds,
  produtoSelect: pickedIds,
  fornecedorSelect: pickedIds,
  vendedorSelect: pickedIds,
  categoriaSelect: pickedIds,
  /** This month, unless they are given. */
  inicio: periodEnd,
  final: periodEnd,
  compra: z.enum(codesOf(COST_BASES)).optional(),
  /** `lucro` compares the margin. */
  margem: z.enum(codesOf(MARGINS)).optional(),
  margemSimbolo: z.enum(codesOf(COMPARISONS)).optional(),
  margemValor: field.orBlank(field.percent),
  tipoCurva: z.enum(codesOf(CURVE_TYPES)).optional(),
});

const letter = z.enum([...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'] as [string, ...string[]]);

const curveConfig = z.object({
  op1NomeSelect: letter,
  op1Porcentagem: field.percent,
  op2NomeSelect: letter,
  op2Porcentagem: field.percent,
  op3NomeSelect: letter,
  op3Porcentagem: field.percent,
});

export type CurveConfig = z.output<typeof curveConfig>;

export const CURVE_PLACES = [1, 2, 3] as const;

export function classesOf(config: CurveConfig): AbcClass[] {
  return CURVE_PLACES.map((place) => ({
    name: config[`op${place}NomeSelect`],
    share: config[`op${place}Porcentagem`],
  }));
}

const statisticInput = z.object({
  form: statisticForm,
  /** The grouping. */
  filtro: z.enum(codesOf(GROUPINGS)).optional(),
  /** The ABC classes, in place of the saved ones, and those whose rows are left out. */
  config: curveConfig.optional(),
  ocultas: z.array(letter).max(3).optional(),
  /** N leaves the counts of sales unknown. By a group of products, they alone need every line to be read. */
  contar: field.flag.optional(),
  ...reportOrder,
});

export type StatisticInput = z.output<typeof statisticInput>;

const pagedInput = statisticInput.extend(field.paging);

export interface Statistic<Output extends z.ZodObject = typeof reportPage> {
  title: string;
  /** A column named `nome` takes its title from the grouping. */
  columns: ReportColumn[];
  /** Its headline figures: under each name in the answer, a label and the column that it totals. */
  cards: Record<string, [label: string, field: string]>;
  /** Its rows are few enough to show at once. */
  unpaged?: boolean;
  list: Endpoint<typeof pagedInput, Output>;
  pdf: FileEndpoint<typeof statisticInput>;
  xlsx: FileEndpoint<typeof statisticInput>;
}

function statistic<Totals extends z.ZodRawShape>(
  { name }: Screen,
  [folder, file = '']: [folder: string, file?: string],
  totals: Totals,
  declared: Pick<Statistic, 'title' | 'columns' | 'cards' | 'unpaged'>,
): Statistic<z.ZodObject<typeof reportPage.shape & Totals>> {
  const access = { permission: name, scope: 'store' } as const;
  const asFile = (path: string, summary: string): Statistic['pdf'] =>
    fileEndpoint({
      path: `estatistica/${folder}/${path}/${file}`,
      summary: `${declared.title}, ${summary}`,
      access,
      input: statisticInput,
    });
  return {
    ...declared,
    list: endpoint({
      method: 'POST',
      path: `estatistica/${folder}/${file}`,
      summary: `${declared.title}: one page, whose rows have ${declared.columns.map((column) => column.field).join(', ')}`,
      kind: 'query',
      access,
      input: pagedInput,
      output: z.object({ ...reportPage.shape, ...totals }),
    }),
    pdf: asFile('pdf', 'as a PDF'),
    xlsx: asFile('planilha', 'as a sheet'),
  };
}

export function columnsOf({ columns }: Pick<Statistic, 'columns'>, filtro: Grouping = 'categoria'): ReportColumn[] {
  return columns.map((column) => (column.field === 'nome' ? { ...column, title: GROUPINGS[filtro] } : column));
}

/** Each headline figure as a person reads it. */
export function cardsOf(
  { cards, columns }: Pick<Statistic, 'cards' | 'columns'>,
  totals: ReportTotals,
): [string, string][] {
  return Object.values(cards).map(([label, name]) => {
    const { kind } = columns.find((column) => column.field === name)!;
    const total = totals[name];
    return [label, (total && (kind === 'money' ? formatMoney(total) : cellText(kind, total))) || '–'];
  });
}

const { text, code, amount, price, count, number, percent } = columnOf;

const PRODUCT = [code('cod_barras', 'Cód. Barras'), text('produto', 'Produto'), text('fornecedor', 'Fornecedor')];

export const UNCOSTED_COLUMN = amount('sem_custo', 'Sem custo', { rare: true });

const PROFIT = [
  count('quant_vendida', 'Quant.'),
  amount('total_custo', 'Custo'),
  percent('total_custo_por', 'Custo %'),
  amount('total_venda', 'Venda'),
  UNCOSTED_COLUMN,
  amount('lucro', 'Lucro'),
  percent('margem', 'Margem'),
  percent('markup', 'Markup'),
];

const PROFIT_CARDS: Statistic['cards'] = {
  custo: ['Custo', 'total_custo'],
  venda: ['Venda', 'total_venda'],
  lucro: ['Lucro', 'lucro'],
  markup: ['Markup', 'markup'],
  quantidade: ['Quantidade', 'quant_vendida'],
};

const totais = { totais: reportTotals };

const abcClass = z.object({ nome: z.string(), total: field.decimalText, itens: z.int(), porc: field.decimalText });

/** A point of the Pareto chart: a product's rank, its value, and the share of all up to it. */
const paretoPoint = z.object({
  posicao: z.int(),
  valor: field.decimalText,
  acumulado: field.decimalText,
  classe: z.string(),
});

export type AbcClassTotal = z.output<typeof abcClass>;
export type ParetoPoint = z.output<typeof paretoPoint>;

export const statistics = {
  profit: statistic(profitScreen, ['lucro'], totais, {
    title: 'Estatística de Lucro',
    columns: [...PRODUCT, ...PROFIT],
    cards: PROFIT_CARDS,
  }),
  totalisedProfit: statistic(profitScreen, ['lucro', 'totalizado.php'], totais, {
    title: 'Estatística de Lucro Totalizada',
    columns: [text('nome', ''), number('atendimentos', 'Atendimentos'), ...PROFIT],
    cards: PROFIT_CARDS,
  }),
  abc: statistic(
    abcScreen,
    ['curvaAbc'],
    { total: z.array(abcClass), pareto: z.array(paretoPoint), aviso: field.flag, msg: z.string() },
    {
      title: 'Estatística Curva ABC',
      columns: [
        code('curva_classificacao', 'Nº'),
        code('curva_classe', 'Classe'),
        ...PRODUCT,
        count('curva_qtvendida', 'Quant.'),
        amount('curva_totalvenda', 'Venda'),
        amount('lucro', 'Lucro'),
        percent('acumulado', 'Acumulado'),
        price('valor_ult_compra', 'Últ. compra'),
        number('prod_saldo', 'Saldo'),
      ],
      cards: {},
    },
  ),
  attendance: statistic(
    attendanceScreen,
    ['atendimento'],
    { total: reportTotals },
    {
      title: 'Estatística de Atendimento',
      unpaged: true,
      columns: [
        text('horario', 'Horário'),
        count('qtd', 'Atendimentos'),
        amount('total_vendas', 'Total vendido'),
        price('ticket', 'Ticket médio'),
      ],
      cards: {
        quantidade: ['Atendimentos', 'qtd'],
        valor: ['Total vendido', 'total_vendas'],
        ticket: ['Ticket médio', 'ticket'],
      },
    },
  ),
  discount: statistic(discountScreen, ['desconto'], totais, {
    title: 'Estatística de Desconto',
    columns: [
      text('nome', ''),
      amount('itemvend_prtabela', 'Sem Desconto'),
      amount('itemvend_prvenda', 'Com Desconto'),
      amount('desconto_valor', 'Desconto'),
      percent('desconto_percent', 'Porcentagem'),
    ],
    cards: {
      semDesconto: ['Sem Desconto', 'itemvend_prtabela'],
      comDesconto: ['Com Desconto', 'itemvend_prvenda'],
      desconto: ['Desconto', 'desconto_valor'],
      porcentagem: ['Porcentagem', 'desconto_percent'],
    },
  }),
  sales: statistic(salesStatisticScreen, ['vendas'], totais, {
    title: 'Estatística de Venda',
    columns: [
      text('nome', ''),
      count('atendimentos', 'Atendimentos'),
      amount('total_venda', 'Vendas'),
      price('ticketMedio', 'Ticket médio'),
      percent('porcentagem', 'Porcentagem'),
    ],
    cards: {
      atendimento: ['Atendimentos', 'atendimentos'],
      venda: ['Vendas', 'total_venda'],
      ticketMedio: ['Ticket médio', 'ticketMedio'],
    },
  }),
  delivery: statistic(deliveryScreen, ['delivery'], totais, {
    title: 'Estatística de Delivery',
    columns: [
      text('vendedor', 'Vendedor'),
      amount('balcao', 'Balcão'),
      amount('delivery', 'Delivery'),
      amount('total', 'Total'),
    ],
    cards: { balcao: ['Balcão', 'balcao'], delivery: ['Delivery', 'delivery'], total: ['Total', 'total'] },
  }),
};

export const curvesContract = {
  read: endpoint({
    method: 'GET',
    path: 'estatistica/curvaAbc/curvas.php',
    summary: "The ABC classes' names and shares",
    kind: 'query',
    access: { permission: abcScreen.name, scope: 'network' },
    input: field.nothing,
    output: field.listOf(
      z.object({
        classe1: z.string(),
        valor1: field.decimalText,
        classe2: z.string(),
        valor2: field.decimalText,
        classe3: z.string(),
        valor3: field.decimalText,
      }),
    ),
  }),
  save: endpoint({
    method: 'POST',
    path: 'estatistica/curvaAbc/config.php',
    summary: 'Sets the ABC classes for the whole network',
    kind: 'command',
    access: { permission: MAY_SET_CURVES, scope: 'network' },
    input: curveConfig,
    output: field.message,
  }),
};
