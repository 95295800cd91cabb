import { averageTicket, sum } from '@webgestor/core';
import { alphabetical, among } from '@webgestor/database';
import { handle, type Route, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { dashboardContract } from './dashboard.contract.ts';

interface StoreFigures {
  fantasia: string;
  vendas: number;
  receita: string;
  farmacia_popular: string;
  notas: number;
  compras: string;
  convenio: string;
  recebido: string;
}

/** Each store's figures for its own today, or its own month. */
async function figuresByStore({ tx, actor, now }: Work, tipo: string | undefined): Promise<StoreFigures[]> {
  const unit = tipo === 'mes' ? 'month' : 'day';
  const { rows } = await sql<StoreFigures>`
    select f.fantasia, sales.*, purchases.*, payments.*
    from filiais f,
    lateral (select date_trunc(${unit}, ${now}::timestamptz at time zone f.fuso) as start) local,
    lateral (select start::date as first_day, (start + ${`1 ${unit}`}::text::interval)::date - 1 as last_day) period,
    lateral (
      select coalesce(sum(vendas), 0) as vendas, coalesce(sum(receita), 0.00) as receita,
             coalesce(sum(farmacia_popular), 0.00) as farmacia_popular, coalesce(sum(convenio), 0.00) as convenio
      from resumo_vendas_dia where filial_id = f.filial_id and dia between first_day and last_day) sales,
    lateral (
      select count(*) as notas, coalesce(sum(valor_compra), 0.00) as compras
      from notas_vigentes where filial_id = f.filial_id and data_recebimento between first_day and last_day) purchases,
      lateral (
        select coalesce(sum(valor), 0.00) as recebido
        from recebimentos_vigentes where filial_id = f.filial_id and dia between first_day and last_day) payments
    where ${among('f.filial_id', actor.storeIds)}
    order by f.is_central desc, ${alphabetical('f.fantasia')}`.execute(tx);
  return rows;
}

const totals = handle(dashboardContract.totals, async ({ tipo }, work) => {
  const stores = await figuresByStore(work, tipo);
  const amount = (figure: 'receita' | 'farmacia_popular' | 'compras' | 'convenio' | 'recebido'): string =>
    sum(stores.map((store) => store[figure])).toFixed(2);
  const count = (figure: 'vendas' | 'notas'): number => stores.reduce((total, store) => total + store[figure], 0);
  return {
    lista: {
      venda_total: amount('receita'),
      quantidade: count('vendas'),
      farmaciaP: amount('farmacia_popular'),
      ticketi: averageTicket(amount('receita'), count('vendas')).toFixed(2),
      compras: amount('compras'),
      notas: count('notas'),
      convenio: amount('convenio'),
      contasRecebidas: amount('recebido'),
    },
  };
});

function chart(endpoint: typeof dashboardContract.sales, figure: 'receita' | 'farmacia_popular'): Route {
  return handle(endpoint, async ({ tipo }, work) => {
    const stores = await figuresByStore(work, tipo);
    const valores = stores.map((store) => store[figure]);
    return { lista: { lojas: stores.map(({ fantasia }) => fantasia), valores, total: sum(valores).toFixed(2) } };
  });
}

export const dashboardRoutes = [
  totals,
  chart(dashboardContract.sales, 'receita'),
  chart(dashboardContract.popularPharmacy, 'farmacia_popular'),
];
