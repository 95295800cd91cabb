import { type Feed, refusal } from '@webgestor/contract';
import type { Database, Sql } from '@webgestor/database';
import { type RawBuilder, sql } from 'kysely';
import type { z } from 'zod';
import { handleInSteps, type Route } from '../http/route.ts';
import { callingStore } from '../work/actor.ts';
import { inspect, transact, type Work } from '../work/work.ts';

const DEFAULT_PAGE = 1000;

/** Any number will do, as long as every server takes the same one. */
const FEED_LOCK = 7_301_002;

export interface FeedSource<Row> {
  /** These records as the store should have them now. Those that it leaves out are sent as deleted. */
  read(work: Work, storeId: number, ids: number[]): Promise<Row[]>;
  /** A query for the other stores whose changes concern this one. */
  inheritsFrom?: (storeId: number) => Sql;
  /** Announces what time alone has changed for the store, before each pull. */
  announceDue?: (work: Work, feed: string, storeId: number) => Promise<void>;
}

/** Puts records in a feed when no table's trigger does. `ids` is a query for one column, and store 0 is every store. */
export async function announceChanges(
  tx: Database,
  name: string,
  ids: RawBuilder<unknown>,
  storeId = 0,
): Promise<void> {
  await sql`
    insert into alteracoes_pendentes select ${name}, ${storeId}, array_agg(id) from (${ids}) changed (id)
    having count(*) > 0`.execute(tx);
}

/**
 * Gives positions to the changes that have committed, and tells the last one. Only one transaction at a time does this
 * for a feed, so no position becomes visible after a higher one, whatever the order in which the changes committed.
 */
async function numberChanges(tx: Database, name: string, announceDue: () => unknown): Promise<number> {
  await sql`select pg_advisory_xact_lock(${FEED_LOCK}, hashtext(${name}))`.execute(tx);
  await announceDue();
  const { rows } = await sql<{ last: number }>`
    with before as (select coalesce(max(posicao), 0) as posicao from alteracoes where tipo = ${name}),
    taken as (delete from alteracoes_pendentes where tipo = ${name} returning loja, registros),
    numbered as (
      insert into alteracoes (tipo, loja, registro, posicao)
      select ${name}, loja, registro, before.posicao + row_number() over (order by registro, loja)
      from before, (select distinct loja, unnest(registros) as registro from taken) changed
      on conflict (tipo, loja, registro) do update set posicao = excluded.posicao
      returning posicao)
    select coalesce((select max(posicao) from numbered), posicao) as last from before`.execute(tx);
  return rows[0]!.last;
}

function storesHeard(storeId: number, above: Sql | undefined): RawBuilder<boolean> {
  return above ? sql`loja = any(array[0, ${storeId}::integer] || array(${above}))` : sql`loja in (0, ${storeId})`;
}

export function serveFeed<Row extends z.ZodObject>(declared: Feed<Row>, source: FeedSource<z.output<Row>>): Route {
  const { name, idField } = declared;
  const untyped: Feed = declared;
  return handleInSteps(untyped, async ({ cursor = 0, limite = DEFAULT_PAGE }, { runtime, actor }) => {
    const storeId = callingStore(actor);
    const last = await transact(runtime, actor, (work) =>
      numberChanges(work.tx, name, () => source.announceDue?.(work, name, storeId)),
    );
    if (cursor > last) {
      throw refusal('unknown-cursor', 'Este cursor não é deste banco de dados. Recomece do cursor 0.', {
        status: 409,
        field: 'cursor',
      });
    }
    return inspect(runtime, actor, async (work) => {
      const heard = storesHeard(storeId, source.inheritsFrom?.(storeId));
      // A record that changed both for this store and for others above it is sent once, at its last position.
      const isLast = sql<boolean>`not exists (
        select from alteracoes later
        where tipo = a.tipo and registro = a.registro and posicao > a.posicao and ${heard} offset 0)`;
      const changes = await work.tx
        .selectFrom('alteracoes as a')
        .select(['registro', 'posicao'])
        .where('tipo', '=', name)
        .where('posicao', '>', cursor)
        .where(heard)
        .where(isLast)
        .orderBy('posicao')
        .limit(limite + 1)
        .execute();
      const page = changes.slice(0, limite);
      const ids = page.map(({ registro }) => registro);
      const lista = ids.length > 0 ? await source.read(work, storeId, ids) : [];
      const present = new Set<unknown>(lista.map((row) => row[idField]));
      const mais = changes.length > limite;
      const reached = page.at(-1)?.posicao ?? cursor;
      return {
        lista,
        excluidos: ids.filter((id) => !present.has(id)),
        cursor: mais ? reached : Math.max(reached, last),
        mais,
      };
    });
  });
}

/**
 * After a restore, a store's cursor may stand past changes that were lost. Moving every position beyond any that was ever
 * given, by the clock, makes each store pull everything again.
 */
export async function resendFeeds(tx: Database, now: Date): Promise<void> {
  await sql`
    update alteracoes a set posicao = a.posicao - first.posicao + ${now.getTime() * 1000}::bigint
    from (select tipo, min(posicao) as posicao from alteracoes group by tipo) first where a.tipo = first.tipo`.execute(
    tx,
  );
}
