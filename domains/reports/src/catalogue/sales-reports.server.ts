import { salesStatisticScreen, UNCOSTED_COLUMN } from '@webgestor/analytics/contract';
import {
  costOf,
  figuresBy,
  figuresByProduct,
  knownTotal,
  PRODUCT_LOOK_UPS,
  profitOf,
  WEEKDAY_NAME,
} from '@webgestor/analytics/server';
import { OF_COSTS } from '@webgestor/catalog/contract';
import { columnOf } from '@webgestor/contract';
import { average, percentage } from '@webgestor/files';
import { salesScreen } from '@webgestor/sales/contract';
import { salesFigures } from '@webgestor/sales/server';
import {
  BY_PRODUCT,
  type DeclaredReport,
  inPeriod,
  PERIOD_AND_STORE,
  picked,
  STORE_NAME,
} from '@webgestor/stores/server';
import { sql } from 'kysely';

const { text, code, date, amount, price, count, percent } = columnOf;

const SOLD = sql`
  vendas, total_tabela - receita as desconto, receita, sem_custo, ${sql.raw(costOf('receita', 'custo_medio'))} as custo_medio`;

const TICKET_AND_PROFIT = {
  formulas: { ticket: average('receita', 'vendas'), lucro: profitOf('receita', 'custo_medio') },
  totals: { custo_medio: knownTotal('custo_medio') },
};

const byDay: DeclaredReport = {
  id: 101,
  group: 'Vendas',
  path: 'vendas-por-dia',
  name: 'Vendas por dia',
  description: 'Atendimentos, vendas e lucro de cada dia, já descontadas as devoluções.',
  needs: [salesStatisticScreen],
  filters: [...PERIOD_AND_STORE, 'vendedor', 'categoria'],
  columns: [
    date('dia', 'Data'),
    text('semana', 'Dia'),
    count('vendas', 'Atendimentos'),
    amount('desconto', 'Descontos'),
    amount('devolucoes', 'Devoluções'),
    amount('receita', 'Vendas'),
    price('ticket', 'Ticket médio'),
    amount('custo_medio', 'CMV', OF_COSTS),
    UNCOSTED_COLUMN,
    amount('lucro', 'Lucro', OF_COSTS),
  ],
  query: async (criteria, work) => ({
    rows: sql`
      select dia, ${WEEKDAY_NAME}, ${SOLD}, -devolvido as devolucoes
      from (${await salesFigures(work, criteria, {
        by: ['dia'],
        measures: ['vendas', 'total_tabela', 'receita', 'devolvido', 'custo_medio', 'sem_custo'],
      })}) days`,
    ...TICKET_AND_PROFIT,
    order: 'dia',
  }),
};

const byProduct: DeclaredReport = {
  id: 102,
  group: 'Vendas',
  path: 'vendas-por-produto',
  name: 'Vendas por produto',
  description: 'O que cada produto vendeu, do maior para o menor.',
  needs: [salesStatisticScreen],
  filters: [...PERIOD_AND_STORE, ...BY_PRODUCT, 'vendedor'],
  columns: [
    code('cod_barras', 'Cód. Barras'),
    text('produto', 'Produto'),
    count('quantidade', 'Quant.'),
    price('preco_medio', 'Preço médio'),
    amount('desconto', 'Descontos'),
    amount('receita', 'Vendas'),
    percent('participacao', 'Participação'),
  ],
  query: async (criteria, work) => ({
    rows: sql`
      select *, total_tabela - receita as desconto
      from ${await figuresByProduct(work, criteria, ['quantidade', 'total_tabela', 'receita'])}`,
    formulas: {
      preco_medio: average('receita', 'quantidade'),
      participacao: percentage('receita', 'sum(receita) over ()'),
    },
    lookUps: PRODUCT_LOOK_UPS,
    order: 'receita desc, produto_id',
  }),
};

const byCfop: DeclaredReport = {
  id: 103,
  group: 'Vendas',
  path: 'vendas-por-cfop',
  name: 'Vendas por CFOP',
  description: 'As vendas de cada CFOP e, à parte, as saídas por NF-e que não são venda.',
  needs: [salesStatisticScreen],
  filters: [...PERIOD_AND_STORE, 'cfop'],
  columns: [
    text('codigo', 'CFOP'),
    count('quantidade', 'Quantidade'),
    amount('receita', 'Vendas'),
    amount('outras', 'Outras saídas'),
  ],
  async query(criteria, work) {
    const only = criteria.cfop ? sql`cfop = ${criteria.cfop}` : sql`true`;
    return {
      rows: sql`
        select coalesce(nullif(cfop, ''), 'Não informado') as codigo, sum(quantidade) as quantidade,
          sum(receita) as receita, sum(outras) as outras
        from (
          select *, 0.00 as outras
          from (${await salesFigures(work, criteria, { by: ['cfop'], measures: ['quantidade', 'receita'], only })}) sold
          union all
          select cfop, quantidade, 0.00, valor from notas_saida_vigentes join itens_nota_saida using (chave)
          where ${picked(criteria, 'filial_id')} and ${inPeriod(criteria, 'dia')} and ${only}) exits
        group by 1`,
      order: 'codigo',
    };
  },
};

const popularPharmacy: DeclaredReport = {
  id: 105,
  group: 'Vendas',
  path: 'farmacia-popular',
  name: 'Farmácia Popular',
  description: 'As vendas do programa por dia e loja, e o subsídio das vendas de cada dia.',
  needs: [salesStatisticScreen],
  filters: PERIOD_AND_STORE,
  columns: [
    date('dia', 'Data'),
    text('loja', 'Loja'),
    count('vendas', 'Atendimentos'),
    count('quantidade', 'Unidades'),
    amount('receita', 'Vendas'),
    amount('subsidio', 'Subsídio'),
  ],
  query: async (criteria, work) => ({
    rows: sql`
      select days.*, ${STORE_NAME}
      from (${await salesFigures(work, criteria, {
        by: ['dia', 'filial_id'],
        measures: ['vendas', 'quantidade', 'receita', 'subsidio'],
        only: sql`farmacia_popular`,
      })}) days
      join filiais using (filial_id)`,
    order: 'dia, loja, filial_id',
  }),
};

const commissions: DeclaredReport = {
  id: 106,
  group: 'Vendas',
  path: 'comissoes',
  name: 'Comissões por vendedor',
  description: 'A comissão de cada vendedor, já estornada a das devoluções.',
  needs: [salesScreen],
  filters: [...PERIOD_AND_STORE, 'vendedor', 'categoria'],
  columns: [
    text('nome', 'Vendedor'),
    count('vendas', 'Atendimentos'),
    amount('devolucoes', 'Devoluções'),
    amount('receita', 'Vendas'),
    amount('comissao', 'Comissão'),
    percent('taxa', 'Sobre as vendas'),
  ],
  query: async (criteria, work) => ({
    rows: sql`
      select *, -devolvido as devolucoes
      from ${await figuresBy(work, criteria, 'vendedor', ['vendas', 'devolvido', 'receita', 'comissao'])}`,
    formulas: { taxa: percentage('comissao', 'receita') },
    order: 'nome, chave',
  }),
};

const byAgreement: DeclaredReport = {
  id: 704,
  group: 'Clientes',
  path: 'vendas-por-convenio',
  name: 'Vendas por convênio',
  description: 'O que cada convênio comprou, com os descontos e o lucro.',
  needs: [salesStatisticScreen],
  filters: [...PERIOD_AND_STORE, 'convenio', 'cliente'],
  columns: [
    text('nome', 'Convênio'),
    count('vendas', 'Atendimentos'),
    amount('desconto', 'Descontos'),
    amount('receita', 'Vendas'),
    price('ticket', 'Ticket médio'),
    amount('custo_medio', 'CMV', OF_COSTS),
    UNCOSTED_COLUMN,
    amount('lucro', 'Lucro', OF_COSTS),
  ],
  query: async (criteria, work) => ({
    rows: sql`
      select chave, convenio_id, nome, ${SOLD}
      from ${await figuresBy(work, criteria, 'convenio', ['vendas', 'total_tabela', 'receita', 'custo_medio', 'sem_custo'])}
      where chave is not null`,
    ...TICKET_AND_PROFIT,
    order: 'receita desc, chave',
  }),
};

export const SALES_REPORTS = [byDay, byProduct, byCfop, popularPharmacy, commissions, byAgreement];
