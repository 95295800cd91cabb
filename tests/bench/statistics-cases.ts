import { charts, statistics } from '@webgestor/analytics/contract';
import { reportsContract } from '@webgestor/reports/contract';

const PROFIT = 'sum(itemvend_quant), sum(itemvend_total), sum(custo_medio)';
const SALES = 'count(distinct venda_id), sum(itemvend_total)';

/**
 * What is timed, for a period. `scan` is DuckDB's bare GROUP BY that gives the same figures from the lines: its key, its sums,
 * and what it joins and tests. It leaves out returns, names, order and totals, which the product also gives.
 */
export function statisticsCases({ from, to }) {
  const chart = (name) => (api) => api(charts[name], { data_inicio: from, data_final: to });
  const statistic =
    (name, more = {}, form = {}) =>
    (api) =>
      api(statistics[name].list, { form: { inicio: from, final: to, ...form }, ...more });
  const byDay = (api) =>
    api(reportsContract.rows, { relatorio: 'vendas-por-dia', filtros: { dataI: from, dataF: to } });
  const product = { join: 'join (select produto_id, categoria_id, fornecedor_id from produtos) p using (produto_id)' };
  return [
    ['By store', chart('byStore'), { key: 'filial_id', sums: 'sum(itemvend_total)' }],
    ['By day', byDay, { key: 'dia', sums: `${SALES}, sum(i.total_tabela), sum(custo_medio)` }],
    ['By hour', chart('byHour'), { key: 'hora', sums: 'sum(itemvend_total)' }],
    ['By hour, with counts', statistic('attendance'), { key: 'hora', sums: SALES }],
    ['By payment', chart('byPayment'), { key: 'forma', sums: 'sum(valor)', lines: 'pagamentos_venda' }],
    ['By seller', chart('bySeller'), { key: 'vendedor_id', sums: 'sum(itemvend_total)' }],
    ['Lucro by product', statistic('profit'), { key: 'produto_id', sums: PROFIT }],
    ['Curva ABC', statistic('abc'), { key: 'produto_id', sums: PROFIT }],
    [
      'Lucro by category, amounts',
      statistic('totalisedProfit', { filtro: 'categoria', contar: false }),
      { key: 'categoria_id', sums: PROFIT, ...product },
    ],
    [
      'Sales counted by category',
      statistic('sales', { filtro: 'categoria' }),
      { key: 'categoria_id', sums: SALES, ...product },
    ],
    ['Sales counted by client', statistic('sales', { filtro: 'cliente' }), { key: 'cliente_id', sums: SALES }],
    [
      'Lucro by product, one store',
      statistic('profit', {}, { filialSelect: [2] }),
      { key: 'produto_id', sums: PROFIT, where: 'filial_id = 2' },
    ],
    [
      'Lucro by product, one seller',
      statistic('profit', {}, { vendedorSelect: [2] }),
      { key: 'produto_id', sums: PROFIT, where: 'vendedor_id = 2' },
    ],
    [
      'By hour, one supplier',
      statistic('attendance', {}, { fornecedorSelect: [2] }),
      { key: 'hora', sums: SALES, ...product, where: 'fornecedor_id = 2' },
    ],
  ].map(([name, ask, { key, sums, lines = 'itens_venda', join = '', where = 'true' }]) => ({
    name,
    ask,
    scan: `select ${key}, ${sums} from ${lines} i ${join} where not cancelado and dia between '${from}' and '${to}' and ${where} group by 1`,
  }));
}
