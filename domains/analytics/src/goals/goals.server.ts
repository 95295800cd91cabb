import { type InputOf, pluck } from '@webgestor/contract';
import {
  addDays,
  firstDayOf,
  goalPace,
  goalReached,
  type IsoDate,
  lastDayOf,
  monthOf,
  sum,
  tierBonus,
  type YearMonth,
} from '@webgestor/core';
import { alphabetical, among } from '@webgestor/database';
import { salesFigures } from '@webgestor/sales/server';
import { type Area, handle, handleBrowsing, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { named } from '../selection/selection.server.ts';
import { planRoutes, plansOf } from './goal-plans.server.ts';
import { goalsContract, goalsScreen, type Progress, type SellerGoal, type Tier } from './goals.contract.ts';
import { revenueByStore, type TradingStore, tradingStores } from './trading-stores.server.ts';

interface Scope {
  stores: TradingStore[];
  ids: number[];
  month: YearMonth;
  today: IsoDate;
  /** The month's days that are over. `last` is before `first` while there is none. */
  first: IsoDate;
  last: IsoDate;
}

async function scopeOf(work: Work, { mes, filial_id }: InputOf<typeof goalsContract.stores>): Promise<Scope> {
  const { stores, today } = await tradingStores(work, filial_id ? [filial_id] : work.actor.storeIds);
  const [last] = [lastDayOf(mes), addDays(today, -1)].sort();
  return { stores, ids: pluck(stores, 'filial_id'), month: mes, today, first: firstDayOf(mes), last: last! };
}

const NO_GOAL = { meta: null, atingido: null, ritmo: null, falta: null, dias: null, por_dia: null };

function progressOf(
  { month, today, first, last }: Scope,
  { weekdays }: TradingStore,
  { meta, vendido, hoje }: Partial<Record<'meta' | 'vendido' | 'hoje', string | null>>,
): Progress {
  const sold = {
    vendido: last < first ? null : (vendido ?? '0.00'),
    hoje: month === monthOf(today) ? (hoje ?? '0.00') : null,
  };
  if (!meta) return { ...sold, ...NO_GOAL };
  const { due, missing, daysLeft, needed } = goalPace(meta, sold.vendido ?? '0', { month, today, weekdays });
  return {
    ...sold,
    meta,
    atingido: sold.vendido && goalReached(sold.vendido, meta)!.toFixed(2),
    ritmo: goalReached(sold.vendido ?? '0', due)?.toFixed(2) ?? null,
    falta: missing.toFixed(2),
    dias: daysLeft,
    por_dia: needed?.toFixed(2) ?? null,
  };
}

const ofStores = handle(goalsContract.stores, async (filter, work) => {
  const { tx } = work;
  const scope = await scopeOf(work, filter);
  const { stores, ids, month, today, first, last } = scope;
  const planOf = await plansOf(tx, ids, month);
  const sold = await revenueByStore(tx, ids, first, last);
  const soldToday = await revenueByStore(tx, ids, today, today);
  return {
    lista: stores.map((store) => {
      const id = store.filial_id;
      const figures = { meta: planOf(id).valor, vendido: sold.get(id), hoje: soldToday.get(id) };
      return { ...store, ...progressOf(scope, store, figures) };
    }),
  };
});

type SellerRow = Pick<SellerGoal, 'filial_id' | 'vendedor_id' | 'meta' | 'vendido' | 'hoje' | 'comissao'> & {
  nome: string;
};

/** Whoever sold in a store or has a goal there, so that a store's rows add up to its sales. */
async function sellerRows(work: Work, { ids, month, today, first, last }: Scope): Promise<SellerRow[]> {
  const period = { dataI: first, dataF: lastDayOf(month), picks: { filial_id: ids } };
  const days = await salesFigures(work, period, {
    by: ['filial_id', 'vendedor_id', 'dia'],
    measures: ['receita', 'comissao'],
  });
  const sellers = sql`
    select filial_id, nullif(seller, 0) as vendedor_id, valor as meta, vendido, hoje, comissao
    from (
      select filial_id, coalesce(vendedor_id, 0) as seller, sum(receita) filter (where dia <= ${last}) as vendido,
        sum(receita) filter (where dia = ${today}) as hoje, sum(comissao) filter (where dia <= ${last}) as comissao
      from (${days}) days
      group by 1, 2) sold
    full join (
      select filial_id, vendedor_id as seller, valor
      from metas_vendedor where ${among('filial_id', ids)} and mes = ${first}) goals using (filial_id, seller)`;
  const { rows } = await sql<SellerRow>`
    select * from (${named(sellers, 'vendedor_id')}) sellers
    order by vendedor_id is null, vendido desc nulls last, ${alphabetical('nome')}, vendedor_id`.execute(work.tx);
  return rows;
}

function earningsOf(
  { vendido, meta }: Progress,
  commission: string | null,
  tiers: readonly Tier[],
): Pick<SellerGoal, 'comissao' | 'faixa' | 'premio' | 'a_pagar'> {
  if (vendido === null) return { comissao: null, faixa: null, premio: null, a_pagar: null };
  const comissao = commission ?? '0.00';
  if (!meta || tiers.length === 0) return { comissao, faixa: null, premio: null, a_pagar: comissao };
  const steps = tiers.map(({ a_partir_de, percentual }) => ({ from: a_partir_de, percent: percentual }));
  const { percent, bonus } = tierBonus(vendido, meta, steps);
  return { comissao, faixa: percent.toFixed(2), premio: bonus.toFixed(2), a_pagar: sum([comissao, bonus]).toFixed(2) };
}

const ofSellers = handleBrowsing(goalsContract.sellers, async ({ pagina = 1, porPagina = 10, ...filter }, work) => {
  const scope = await scopeOf(work, filter);
  const planOf = await plansOf(work.tx, scope.ids, scope.month);
  const rows = await sellerRows(work, scope);
  const all = scope.stores.flatMap((store) =>
    rows
      .filter(({ filial_id }) => filial_id === store.filial_id)
      .map((row): SellerGoal => {
        const progress = progressOf(scope, store, row);
        const earnings = earningsOf(progress, row.comissao, planOf(store.filial_id).faixas);
        return { ...store, vendedor_id: row.vendedor_id, vendedor: row.nome, ...progress, ...earnings };
      }),
  );
  const a_pagar = sum(all.flatMap((row) => row.a_pagar ?? [])).toFixed(2);
  return { lista: all.slice((pagina - 1) * porPagina, pagina * porPagina), total: all.length, a_pagar };
});

export const goalsArea: Area = {
  screens: [goalsScreen],
  routes: [ofStores, ofSellers, ...planRoutes],
  auditFields: [{ labels: { faixas: 'Faixas de comissão' } }],
};
