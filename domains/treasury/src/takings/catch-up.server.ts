import { type Endpoint, inChunksBySize, type InputOf, type OutputOf } from '@webgestor/contract';
import { among, type Database, insertRows } from '@webgestor/database';
import {
  every,
  handle,
  inShownSteps,
  type Job,
  type Route,
  type Runtime,
  transact,
  type Work,
} from '@webgestor/server';
import { operator } from '@webgestor/stores/server';
import { uniqBy } from 'es-toolkit';
import { sql } from 'kysely';
import { lockTreasury } from '../lock-treasury.server.ts';
import { rematchDeposits } from '../reconciliation/match-automatically.server.ts';
import { nameOf, type StoreDay } from './load-takings.server.ts';
import { workOutDays } from './work-out-days.server.ts';

// Recording a sale costs the treasury nothing. Whatever reads its takings first works out the days that have changed.

/** The embedded database answers no one else during a transaction. */
const PER_STEP = { items: 400, bytes: 4000 };

type SizedDay = StoreDay & { vendas: number };

export function inSteps(days: readonly SizedDay[]): SizedDay[][] {
  return [...inChunksBySize(days, ({ vendas }) => vendas, PER_STEP)];
}

export async function outdatedDays(tx: Database, storeIds: readonly number[]): Promise<SizedDay[]> {
  const { rows } = await sql<SizedDay>`
    select filial_id, dia, vendas
    from resumo_vendas_dia r
    where ${among('filial_id', storeIds)}
      and not exists (select from dias_apurados a where a.marca = r.marca)
    union
    select filial_id, dia, coalesce(vendas, 0)
    from dias_a_apurar
    left join resumo_vendas_dia using (filial_id, dia)
    where ${among('filial_id', storeIds)}
    order by dia, filial_id`.execute(tx);
  return rows;
}

/** For a change that leaves the days' sales as they were. */
export async function noteChangedDays({ tx }: Work, days: readonly StoreDay[]): Promise<void> {
  const rows = uniqBy(days, nameOf).map(({ filial_id, dia }) => ({ filial_id, dia }));
  await insertRows(tx, 'dias_a_apurar', rows).execute();
}

/** Works out some days, and matches again the bank's rows that their deposits concern. */
export async function redoDays(work: Work, days: readonly StoreDay[]): Promise<void> {
  await lockTreasury(work.tx);
  const changed = await workOutDays(work.tx, days);
  await rematchDeposits({ ...work, actor: await operator(work.tx) }, changed);
}

/** Inside a command that is already under way. */
export async function catchUpNow(work: Work): Promise<void> {
  await lockTreasury(work.tx);
  for (const days of inSteps(await outdatedDays(work.tx, work.actor.storeIds))) await redoDays(work, days);
}

/** In short transactions of its own, with its progress shown. */
export async function catchUp(runtime: Runtime, storeIds?: readonly number[], stop?: AbortSignal): Promise<void> {
  const { database, surroundings } = runtime;
  const stores = storeIds ?? (await operator(database)).storeIds;
  const steps = inSteps(await outdatedDays(database, stores));
  if (steps.length === 0) return;
  const actor = await operator(database);
  const take = (days: readonly StoreDay[]): Promise<void> =>
    transact(runtime, actor, async (work) => {
      await lockTreasury(work.tx);
      // Another request may have taken this step while this one waited.
      const left = new Set((await outdatedDays(work.tx, stores)).map(nameOf));
      const still = days.filter((day) => left.has(nameOf(day)));
      if (still.length > 0) await redoDays(work, still);
    });
  await inShownSteps(surroundings, 'Apurando cartões, Pix e dinheiro', steps, take, stop);
}

/** For work that runs with no transaction, as a report's and the dashboard's may. */
export function catchUpBrowsing({ tx, now, actor, ...shared }: Work, storeIds = actor.storeIds): Promise<void> {
  return catchUp({ ...shared, database: tx, clock: () => now }, storeIds);
}

export function afterCatchingUp(route: Route): Route {
  return {
    endpoint: route.endpoint,
    async answer(input, call) {
      await catchUp(call.runtime, call.actor.storeIds);
      return route.answer(input, call);
    },
  };
}

export function handleCaughtUp<Declared extends Endpoint>(
  endpoint: Declared,
  handler: (input: InputOf<Declared>, work: Work) => Promise<OutputOf<Declared>>,
): Route {
  return afterCatchingUp(handle(endpoint, handler));
}

/** It leaves little for a request to wait for. */
export const catchingUp: Job = {
  name: 'apuração de cartões',
  nextAfter: every(10),
  run: (runtime, stop) => catchUp(runtime, undefined, stop),
};
