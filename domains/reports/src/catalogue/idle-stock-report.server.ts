import { OF_COSTS, productsScreen } from '@webgestor/catalog/contract';
import { pickedProducts } from '@webgestor/catalog/server';
import { columnOf } from '@webgestor/contract';
import { daysBetween } from '@webgestor/core';
import { SHELF, SHELF_COLUMNS, SHELVES } from '@webgestor/inventory/server';
import { salesFigures } from '@webgestor/sales/server';
import { BY_PRODUCT, type DeclaredReport, PERIOD_AND_STORE } from '@webgestor/stores/server';
import { sql } from 'kysely';

const { text, amount, count, number } = columnOf;

const DAYS_OF_COVER = 90;

export const idleStockReport: DeclaredReport = {
  id: 303,
  group: 'Estoque',
  path: 'parados-e-em-excesso',
  name: 'Parados e em excesso',
  description: `O estoque de hoje que não vendeu no período, ou que passa do mínimo e de ${DAYS_OF_COVER} dias de venda.`,
  needs: [productsScreen],
  filters: [...PERIOD_AND_STORE, ...BY_PRODUCT],
  usual: 'Últimos 90 dias',
  columns: [
    ...SHELF_COLUMNS,
    text('situacao', 'Situação'),
    count('saldo', 'Saldo'),
    count('vendido', 'Vendido'),
    number('cobertura', 'Dura (dias)'),
    count('sobra', 'Sobra'),
    amount('valor', 'Valor da sobra', OF_COSTS),
  ],
  async query(criteria, work) {
    const days = sql.lit(daysBetween(criteria.dataI, criteria.dataF) + 1);
    return {
      rows: sql`
        select ${SHELF}, case when vendido = 0 then 'Parado' else 'Excesso' end as situacao, saldo, vendido,
               round(saldo * ${days} / nullif(vendido, 0)) as cobertura, sobra,
               round(saldo_valor * sobra / saldo, 2) as valor
        from ${SHELVES}
        left join (${await salesFigures(work, criteria, { by: ['filial_id', 'produto_id'], measures: ['quantidade'] })}) sold
          using (filial_id, produto_id),
        lateral (select greatest(quantidade, 0) as vendido) demand,
        lateral (
          select case when vendido = 0 then saldo
                 else floor(saldo - greatest(vendido * ${sql.lit(DAYS_OF_COVER)} / ${days}, prod_estminimo)) end
                   as sobra) spare
        where saldo > 0 and sobra > 0 and ${pickedProducts(criteria)}`,
      order: 'valor desc, filial_id, produto_id',
    };
  },
};
