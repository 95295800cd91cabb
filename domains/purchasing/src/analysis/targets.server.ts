import { indexBy } from '@webgestor/contract';
import {
  abcRanking,
  coverLimit,
  decimal,
  demandSeries,
  type OrderPolicy,
  plainTarget,
  policyTargets,
  usualReturn,
} from '@webgestor/core';
import type { Work } from '@webgestor/server';
import type { Store } from '@webgestor/stores/server';
import { memoize } from 'es-toolkit';
import type { AnalysisTerms } from '../assistant/assistant.contract.ts';
import { type OrderSettings, policyOf } from '../settings/settings.contract.ts';
import { type Demand, earlierSales, shelfEvents } from './demand.server.ts';

/** A store's sales in the analysed period, which has `length` days. */
export interface Analysed extends AnalysisTerms {
  store: Store;
  length: number;
  demand: readonly Demand[];
  settings: OrderSettings;
}

export interface Shelf {
  produto_id: number;
  prazo_entrega: number;
  custo: string | null;
}

/** What a draft's row keeps of its sales and of the target that they give. */
interface Target {
  vendido: string;
  lucro: string;
  preco_venda: string | null;
  curva_classe: string | null;
  limite: number;
  demanda: string;
  dias_sem_estoque: number;
  vendido_antes: string;
  dias_antes: number;
  nivel_classe: number | null;
  nivel_servico: number | null;
  previsao: number | null;
  variancia: number | null;
}

const NO_DEMAND = { vendido: '0', receita: '0', lucro: '0', days: [], units: [] };
const NO_FORECAST = {
  dias_sem_estoque: 0,
  vendido_antes: '0',
  dias_antes: 0,
  nivel_classe: null,
  nivel_servico: null,
  previsao: null,
  variancia: null,
};

/** Gives a product's class. One that did not sell is in the last. */
function classifier(
  demand: readonly Demand[],
  { classes, classesBy }: OrderPolicy,
): (productId: number) => OrderPolicy['classes'][number] {
  const values = demand.map(({ produto_id, receita, vendido }) => ({
    id: produto_id,
    value: classesBy === 'revenue' ? receita : vendido,
  }));
  const names = new Map(abcRanking(values, classes).map(({ item, className }) => [item.id, className]));
  return (productId) => classes.find(({ name }) => name === names.get(productId)) ?? classes.at(-1)!;
}

export function averagePrice({ receita, vendido }: Pick<Demand, 'receita' | 'vendido'>): string | null {
  return Number(receita) > 0 && Number(vendido) > 0 ? decimal(receita).dividedBy(vendido).toFixed(2) : null;
}

/** The target of each of a store's shelves. Classes and the usual margin are among all that sold. */
export async function targetsOf({ tx }: Work, analysed: Analysed, shelves: readonly Shelf[]): Promise<Target[]> {
  const { store, length, demand, settings, dias } = analysed;
  const policy = policyOf(settings);
  const classOf = classifier(demand, policy);
  const sold = indexBy(demand, ({ produto_id }) => produto_id);
  const rows = shelves.map(({ produto_id }) => {
    const sales = sold.get(produto_id) ?? NO_DEMAND;
    return {
      vendido: sales.vendido,
      lucro: sales.lucro,
      preco_venda: averagePrice(sales),
      curva_classe: settings.ANALISE_CURVA_ABC === 'S' ? classOf(produto_id).name : null,
      limite: coverLimit(Number(sales.vendido), length, policy.limitDays),
    };
  });
  if (settings.ANALISE_METODO === 'M') {
    const plain = memoize((unitsSold: string) =>
      plainTarget({ unitsSold, daysAnalysed: length, daysToSupply: dias }).toString(),
    );
    return rows.map((row) => ({ ...row, ...NO_FORECAST, demanda: plain(row.vendido) }));
  }

  const events = await shelfEvents(tx, store, analysed);
  const earlier = await earlierSales(tx, store, analysed, settings, [...sold.keys()]);
  const products = shelves.map(({ produto_id, prazo_entrega, custo }, index) => ({
    demand: demandSeries(sold.get(produto_id) ?? NO_DEMAND, events.get(produto_id) ?? [], length),
    earlier: earlier.get(produto_id),
    periods: dias + prazo_entrega,
    classLevel: classOf(produto_id).level,
    price: rows[index]!.preco_venda,
    cost: custo,
    units: Number(rows[index]!.vendido),
  }));
  return policyTargets(products, policy.weighsMargin ? usualReturn(products) : null).map((result, index) => {
    const { demand: series, earlier: before, classLevel } = products[index]!;
    return {
      ...rows[index]!,
      demanda: String(result.target),
      dias_sem_estoque: length - series.length,
      vendido_antes: String(before?.units ?? 0),
      dias_antes: before?.periods ?? 0,
      nivel_classe: classLevel,
      nivel_servico: result.serviceLevel,
      previsao: result.mean,
      variancia: result.variance,
    };
  });
}
