import { COSTS_RIGHT, OF_COSTS } from '@webgestor/catalog/contract';
import { columnOf, endpoint, field, permissionFor, reportTotals, type Screen, screen } from '@webgestor/contract';
import { z } from 'zod';
import { curveConfig, type Statistic, statistic } from './statistic-shape.contract.ts';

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

export const profitScreen = screen({
  ...statisticsScreen('Lucro', 'Lucro', 'lucro'),
  viewers: ['Compras'],
  needs: [COSTS_RIGHT.name],
});
export const abcScreen = screen<'personalizar'>({
  ...statisticsScreen('CurvaABC', 'Curva ABC', 'curva-abc'),
  actions: { personalizar: 'Personalizar as curvas' },
  records: ['classes_abc'],
});
export const attendanceScreen = statisticsScreen('Atendimento', 'Atendimento', 'atendimento');
export const discountScreen = statisticsScreen('Desconto', 'Desconto', 'desconto');
export const salesStatisticScreen = statisticsScreen('EstatisticaVendas', 'Venda', 'estatistica-de-venda');
export const deliveryScreen = statisticsScreen('EstatisticaDelivery', 'Delivery', 'delivery');

export const MAY_SET_CURVES = permissionFor(abcScreen, 'personalizar');

const { text, code, amount, price, count, number, percent } = columnOf;

const PRODUCT = [code('cod_barras', 'Cód. Barras'), text('produto', 'Produto'), text('fornecedor', 'Fornecedor')];

export const UNCOSTED_COLUMN = amount('sem_custo', 'Sem custo', { ...OF_COSTS, rare: true });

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
        UNCOSTED_COLUMN,
        amount('lucro', 'Lucro', OF_COSTS),
        percent('acumulado', 'Acumulado'),
        price('valor_ult_compra', 'Últ. compra', OF_COSTS),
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
