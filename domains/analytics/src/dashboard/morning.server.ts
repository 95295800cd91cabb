import { COSTS_RIGHT } from '@webgestor/catalog/contract';
import { indexBy, pluck } from '@webgestor/contract';
import {
  addDays,
  countOpenDays,
  decimal,
  goalPace,
  goalReached,
  type IsoDate,
  monthOf,
  percentOf,
  sameDayLastYear,
  sameMonthLastYear,
  startOfMonth,
  sum,
} from '@webgestor/core';
import { salesFigures } from '@webgestor/sales/server';
import { allOf, can, handleBrowsing, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { plansOf } from '../goals/goal-plans.server.ts';
import { goalsScreen } from '../goals/goals.contract.ts';
import { revenueByStore, tradingStores } from '../goals/trading-stores.server.ts';
import { profitOf } from '../statistics/statistics.server.ts';
import { type Compared, morningContract, type MorningFigures } from './morning.contract.ts';

type Figure = string | null | undefined;
type Sold = Record<'venda' | 'ano_anterior' | 'meta', Figure>;
type Earned = Record<'lucro' | 'com_custo' | 'sem_custo', Figure>;

interface StoreFacts extends Partial<Earned> {
  ontem: Sold;
  mes: Sold;
  meta_do_mes: Figure;
  por_dia: Figure;
}

/** Of the rows that have the figure. It is unknown when none has. */
function totalOf<Name extends string>(rows: readonly Partial<Record<Name, Figure>>[], name: Name): string | null {
  const known = rows.flatMap((row): string | never[] => row[name] ?? []);
  return known.length > 0 ? sum(known).toFixed(2) : null;
}

/** A store that is new, or that has no goal, would pass for growth. Each percentage takes the stores that have its base. */
function compare(stores: readonly Sold[]): Compared {
  const selling = stores.filter(({ venda }) => venda);
  const old = selling.filter(({ ano_anterior }) => ano_anterior);
  const aiming = selling.filter(({ meta }) => meta);
  const [now, then] = [totalOf(old, 'venda'), totalOf(old, 'ano_anterior')];
  const meta = totalOf(aiming, 'meta');
  return {
    venda: totalOf(selling, 'venda'),
    ano_anterior: then,
    variacao: then && decimal(then).gt(0) ? percentOf(decimal(now!).minus(then), then, 1)!.toFixed(1) : null,
    meta,
    ritmo: meta && (goalReached(totalOf(aiming, 'venda')!, meta)?.toFixed(2) ?? null),
  };
}

function figuresOf(stores: readonly StoreFacts[]): MorningFigures {
  const lucro = totalOf(stores, 'lucro');
  return {
    ontem: compare(pluck(stores, 'ontem')),
    mes: compare(pluck(stores, 'mes')),
    meta_do_mes: totalOf(stores, 'meta_do_mes'),
    por_dia: totalOf(stores, 'por_dia'),
    lucro,
    margem: lucro && (percentOf(lucro, totalOf(stores, 'com_custo')!)?.toFixed(2) ?? null),
    sem_custo: totalOf(stores, 'sem_custo'),
  };
}

async function earnings(work: Work, dataI: IsoDate, dataF: IsoDate): Promise<(Earned & { filial_id: number })[]> {
  if (!can(work.actor, COSTS_RIGHT.name)) return [];
  const scope = { dataI, dataF, picks: { filial_id: [...work.actor.storeIds] } };
  const sold = await salesFigures(work, scope, {
    by: ['filial_id'],
    measures: ['receita', 'custo_medio', 'sem_custo'],
  });
  const { rows } = await sql<Earned & { filial_id: number }>`
    select filial_id, ${sql.raw(profitOf('receita', 'custo_medio'))} as lucro, receita - sem_custo as com_custo, sem_custo
    from (${sold}) sold`.execute(work.tx);
  return rows;
}

const sales = handleBrowsing(morningContract.sales, async (_input, work) => {
  const { tx, actor } = work;
  const ids = actor.storeIds;
  const { stores, today } = await tradingStores(work, ids);
  const ontem = addDays(today, -1);
  const [month, dayBefore, monthBefore] = [monthOf(ontem), sameDayLastYear(ontem), sameMonthLastYear(ontem)];
  const ofDay = await revenueByStore(tx, ids, ontem, ontem);
  const ofMonth = await revenueByStore(tx, ids, startOfMonth(ontem), ontem);
  const ofDayBefore = await revenueByStore(tx, ids, dayBefore, dayBefore);
  const ofMonthBefore = await revenueByStore(tx, ids, monthBefore.first, monthBefore.last);
  const planOf = await plansOf(tx, can(actor, goalsScreen.name) ? ids : [], month);
  const earned = indexBy(await earnings(work, startOfMonth(ontem), ontem), ({ filial_id }) => filial_id);

  const facts = stores.map(({ filial_id: id, first, weekdays }): StoreFacts => {
    const goal = planOf(id).valor;
    const pace = goal ? goalPace(goal, ofMonth.get(id) ?? '0', { month, today, weekdays }) : undefined;
    const opened = countOpenDays(ontem, ontem, weekdays) > 0;
    // Records that begin within last year's month have only part of it.
    const hasBase = first !== null && first <= monthBefore.first;
    return {
      ...earned.get(id),
      ontem: { venda: ofDay.get(id), ano_anterior: ofDayBefore.get(id), meta: opened ? pace?.daily.toFixed(2) : null },
      mes: { venda: ofMonth.get(id), ano_anterior: hasBase ? ofMonthBefore.get(id) : null, meta: pace?.due.toFixed(2) },
      meta_do_mes: goal,
      por_dia: pace?.needed?.toFixed(2),
    };
  });
  const lojas = stores.map(({ filial_id, fantasia, last, weekdays }, index) => ({
    filial_id,
    fantasia,
    parou_em: last && countOpenDays(addDays(last, 1), ontem, weekdays) > 0 ? last : null,
    ...figuresOf([facts[index]!]),
  }));
  const days = stores.flatMap(({ last }) => last ?? []).sort();
  return { ontem, ultima_venda: days.at(-1) ?? null, total: figuresOf(facts), lojas };
});

const headlines = handleBrowsing(morningContract.headlines, async (_input, work) => {
  const sources = allOf(work, 'headlines')
    .filter(({ screen }) => can(work.actor, screen.name))
    .sort((first, second) => first.position - second.position);
  const lista = [];
  for (const source of sources) {
    const { query, ...found } = await source.find(work);
    lista.push({ titulo: source.titulo, ...found, path: [source.screen.path, query].filter(Boolean).join('?') });
  }
  return { lista };
});

export const morningRoutes = [sales, headlines];
