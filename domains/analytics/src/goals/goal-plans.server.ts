import { type InputOf, type OutputOf, pluck, refusal, requireAccepted, SAVED } from '@webgestor/contract';
import {
  addDays,
  daysBetween,
  decimal,
  firstDayOf,
  formatMonth,
  formatPercent,
  lastDayOf,
  monthOf,
  type Oddity,
  shiftMonth,
  unlikelyGoal,
  unlikelySellerGoal,
  unlikelyTier,
  type YearMonth,
} from '@webgestor/core';
import { alphabetical, among, asJson, type Database, excluded, insertRows } from '@webgestor/database';
import { assertCurrent, audit, handle, type Work } from '@webgestor/server';
import { lockStores } from '@webgestor/stores/server';
import { uniq, uniqBy } from 'es-toolkit';
import { sql } from 'kysely';
import { type GoalPlan, goalsContract } from './goals.contract.ts';
import { inOrder, tierFault } from './tier-order.ts';
import { revenueByStore, tradingStores } from './trading-stores.server.ts';

type StoredPlan = GoalPlan & { filial_id: number; versao: number };
type Team = OutputOf<typeof goalsContract.read>['equipe'];

const NO_PLAN = { valor: null, vendedores: [], faixas: [], versao: 0 };

/** Gives a function for the goals of any of these stores in a month. */
export async function plansOf(
  tx: Database,
  storeIds: readonly number[],
  month: YearMonth,
): Promise<(storeId: number) => StoredPlan> {
  const { rows } = await sql<StoredPlan>`
    select filial_id, valor, faixas, versao, to_json(array(
      select json_build_object('vendedor_id', vendedor_id, 'valor', v.valor::text)
      from metas_vendedor v where (v.filial_id, v.mes) = (m.filial_id, m.mes) order by vendedor_id)) as vendedores
    from metas m
    where ${among('filial_id', storeIds)} and mes = ${firstDayOf(month)}`.execute(tx);
  return (filial_id) => rows.find((plan) => plan.filial_id === filial_id) ?? { ...NO_PLAN, filial_id };
}

/** The store's active sellers, and those who have since left it but have a goal in the plan. */
function teamOf(tx: Database, { filial_id, vendedores }: StoredPlan): Promise<Team> {
  const given = among('vendedor_id', pluck(vendedores, 'vendedor_id'));
  return tx
    .selectFrom('vendedores')
    .select(['vendedor_id', 'vendedor'])
    .where(sql<boolean>`ativo and coalesce(filial_id = ${filial_id}, true) or ${given}`)
    .orderBy(alphabetical('vendedor'))
    .orderBy('vendedor_id')
    .execute();
}

/** The latest whole month before this one, and this one a year before. */
async function pastMonths(work: Work, storeId: number, month: YearMonth): Promise<{ mes: string; valor: string }[]> {
  const { stores, today } = await tradingStores(work, [storeId]);
  const { first, last } = stores[0]!;
  if (!first || !last) return [];
  const [next] = [month, monthOf(today), monthOf(addDays(last, 2))].sort();
  const found = [];
  for (const mes of uniq([shiftMonth(next!, -1), shiftMonth(month, -12)])) {
    const valor = (await revenueByStore(work.tx, [storeId], firstDayOf(mes), lastDayOf(mes))).get(storeId);
    if (valor && first <= firstDayOf(mes) && mes < next!) found.push({ mes, valor });
  }
  return found;
}

const read = handle(goalsContract.read, async ({ filial_id, mes }, work) => {
  const { tx } = work;
  const plano = (await plansOf(tx, [filial_id], mes))(filial_id);
  const { rows } = await sql<{ mes: string | null }>`
    select to_char(max(mes), 'YYYY-MM') as mes
    from metas m
    where filial_id = ${filial_id} and mes < ${firstDayOf(mes)}
      and (valor is not null or exists (select from metas_vendedor where (filial_id, mes) = (m.filial_id, m.mes)))`.execute(
    tx,
  );
  const earlier = rows[0]!.mes;
  return {
    plano,
    versao: plano.versao,
    anterior: earlier ? { ...(await plansOf(tx, [filial_id], earlier))(filial_id), mes: earlier } : null,
    equipe: await teamOf(tx, plano),
    vendido: await pastMonths(work, filial_id, mes),
  };
});

/** A month at the pace of the store's last four weeks with sales, today's apart. It is zero for a store with none. */
async function usualMonth(work: Work, storeId: number, month: YearMonth): Promise<string> {
  const { stores, today } = await tradingStores(work, [storeId]);
  const { first, last } = stores[0]!;
  if (!first || !last || first >= today) return '0';
  const until = last < today ? last : addDays(today, -1);
  const days = Math.min(28, daysBetween(first, until) + 1);
  const sold = (await revenueByStore(work.tx, [storeId], addDays(until, 1 - days), until)).get(storeId) ?? '0';
  return decimal(sold).times(lastDayOf(month).slice(8)).dividedBy(days).toFixed(2);
}

type Input = InputOf<typeof goalsContract.save>;

async function oddities(work: Work, input: Input, nameOf: (id: number) => string): Promise<Oddity[]> {
  const { filial_id, mes, valor, vendedores, faixas } = input;
  const usual = await usualMonth(work, filial_id, mes);
  return [
    ...(valor ? unlikelyGoal(valor, usual) : []),
    ...vendedores.flatMap((own) => unlikelySellerGoal(nameOf(own.vendedor_id), own.valor, valor ?? usual)),
    ...faixas.flatMap(({ percentual }) => unlikelyTier(percentual)),
  ];
}

function forTrail({ valor, vendedores, faixas }: GoalPlan, nameOf: (id: number) => string): object {
  const tiers = faixas.map((tier) => `${formatPercent(tier.percentual)} desde ${formatPercent(tier.a_partir_de)}`);
  return {
    valor,
    faixas: tiers.join('; ') || null,
    ...Object.fromEntries(vendedores.map((own) => [`Meta de ${nameOf(own.vendedor_id)}`, own.valor])),
  };
}

const save = handle(goalsContract.save, async (input, work) => {
  const { tx } = work;
  const { filial_id, valor, vendedores } = input;
  const stored = async (): Promise<StoredPlan> => (await plansOf(tx, [filial_id], input.mes))(filial_id);
  await lockStores(tx, [filial_id]);
  const before = await stored();
  assertCurrent(before, input);
  const names = new Map((await teamOf(tx, before)).map(({ vendedor_id, vendedor }) => [vendedor_id, vendedor]));
  if (vendedores.some(({ vendedor_id }) => !names.has(vendedor_id)))
    throw refusal('unknown-seller', 'Um dos vendedores está inativo, ou não é desta loja. Abra as metas de novo.');
  if (uniqBy(vendedores, ({ vendedor_id }) => vendedor_id).length < vendedores.length)
    throw refusal('repeated-seller', 'Há um vendedor com duas metas.');
  if (input.faixas.length > 0 && vendedores.length === 0)
    throw refusal('tiers-without-goals', 'As faixas premiam quem bate a sua meta. Informe a de algum vendedor.');
  const fault = tierFault(input.faixas);
  if (fault) throw refusal('invalid-tiers', fault.message);
  const faixas = inOrder(input.faixas);
  const nameOf = (id: number): string => names.get(id)!;
  requireAccepted(await oddities(work, input, nameOf), input.avisos_aceitos);

  const key = { filial_id, mes: firstDayOf(input.mes) };
  await tx
    .insertInto('metas')
    .values({ ...key, valor, faixas: sql`${asJson(faixas)}::jsonb`, versao: before.versao + 1 })
    .onConflict((conflict) => conflict.columns(['filial_id', 'mes']).doUpdateSet(excluded('valor', 'faixas', 'versao')))
    .execute();
  await tx
    .deleteFrom('metas_vendedor')
    .where((row) => row.and(key))
    .execute();
  const rows = vendedores.map((own) => ({ ...key, ...own }));
  await insertRows(tx, 'metas_vendedor', rows).execute();
  await audit(work, {
    action: 'alterar',
    entity: 'metas',
    record: `${filial_id}/${input.mes}`,
    storeId: filial_id,
    description: `Metas de ${formatMonth(input.mes)}`,
    before: forTrail(before, nameOf),
    after: forTrail(await stored(), nameOf),
  });
  return { msg: SAVED };
});

export const planRoutes = [read, save];
