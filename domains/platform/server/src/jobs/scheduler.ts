import { setTimeout as sleep } from 'node:timers/promises';
import { indexBy, messageOf } from '@webgestor/contract';
import type { Database } from '@webgestor/database';
import { allOf } from '../work/area.ts';
import type { Runtime } from '../work/work.ts';

/** Work that runs by the clock, on one of the servers that share a database. */
export interface Job {
  name: string;
  /** When it is next due, after a run or when it has never run. */
  nextAfter(runtime: Runtime, now: Date): Date | Promise<Date>;
  /** A long job should end early once `stop` fires. */
  run(runtime: Runtime, stop?: AbortSignal): Promise<unknown>;
}

const TICK_MS = 5000;
const UPKEEP_MS = 60_000;
/** How long the others wait for a server that died in the middle of a job. */
const LEASE_MS = 60_000;
const RETRY_MS = 15 * 60_000;

export function every(minutes: number): Job['nextAfter'] {
  return (_runtime, now) => new Date(now.getTime() + minutes * 60_000);
}

async function runJob(runtime: Runtime, job: Job, report: (error: unknown) => void, stop?: AbortSignal): Promise<void> {
  const { database, clock } = runtime;
  const ahead = (time: number): Date => new Date(clock().getTime() + time);
  const row = database.updateTable('tarefas').where('nome', '=', job.name);
  const taken = await row
    .set({ proxima_em: ahead(LEASE_MS) })
    .where('proxima_em', '<=', clock())
    .returning('nome')
    .executeTakeFirst();
  if (!taken) return;

  let renewing: Promise<unknown> = Promise.resolve();
  const renew = (): Promise<unknown> =>
    row
      .set({ proxima_em: ahead(LEASE_MS) })
      .execute()
      .catch(report);
  const timer = setInterval(() => void (renewing = renewing.then(renew)), LEASE_MS / 3);
  const erro = await job.run(runtime, stop).then(
    () => null,
    (error: unknown) => (report(error), messageOf(error)),
  );
  clearInterval(timer);
  await renewing;
  await row
    .set({ erro, ultima_em: clock(), proxima_em: erro ? ahead(RETRY_MS) : await job.nextAfter(runtime, clock()) })
    .execute();
}

/** Runs the jobs that are due and that no other server has taken. One that was due while all were stopped runs now. */
export async function runDueJobs(
  runtime: Runtime,
  jobs: readonly Job[],
  report: (error: unknown) => void,
  stop?: AbortSignal,
): Promise<void> {
  const { database, clock } = runtime;
  const rows = indexBy(await database.selectFrom('tarefas').selectAll().execute(), ({ nome }) => nome);
  for (const job of jobs) {
    const due = rows.get(job.name)?.proxima_em;
    if (due && due <= clock()) await runJob(runtime, job, report, stop);
    if (due) continue;
    await database
      .insertInto('tarefas')
      .values({ nome: job.name, proxima_em: await job.nextAfter(runtime, clock()) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** Keeps every area's jobs and upkeep running, none waiting for another, until the function that it gives is called. */
export function keepJobsRunning(runtime: Runtime, report: (error: unknown) => void): () => Promise<unknown> {
  const stopping = new AbortController();
  const { signal } = stopping;
  async function repeat(pauseMs: number, task: (runtime: Runtime) => Promise<void>): Promise<void> {
    while (!signal.aborted) {
      await task({ ...runtime }).catch(report);
      await sleep(pauseMs, undefined, { signal }).catch(() => undefined);
    }
  }
  const running = [
    ...allOf(runtime, 'jobs').map((job) => repeat(TICK_MS, (now) => runDueJobs(now, [job], report, signal))),
    ...allOf(runtime, 'upkeep').map((task) => repeat(UPKEEP_MS, (now) => task(now, signal))),
  ];
  return () => (stopping.abort(), Promise.all(running));
}

/** When a job is next due, and why its last run failed. Undefined until a server has scheduled it. */
export function jobState(tx: Database, name: string): Promise<{ proxima_em: Date; erro: string | null } | undefined> {
  return tx.selectFrom('tarefas').select(['proxima_em', 'erro']).where('nome', '=', name).executeTakeFirst();
}
