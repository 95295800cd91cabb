// What a store charges changes when a price is saved, when an offer or a ceiling is, and when the clock reaches an
// offer's start or end.
import type { Database, Sql } from '@webgestor/database';
import { announceChanges, type Work } from '@webgestor/server';
import { sql } from 'kysely';

/** The statement of `noteOfferChanges`, to go inside another. */
export function notingOfferChanges(now: Date, shelves: Sql): Sql {
  return sql`
    insert into ofertas_alteradas (produto_id, filial_id, instante)
    select distinct produto_id, filial_id, ${now}::timestamptz from (${shelves}) shelves
    order by 1, 2
    on conflict (produto_id, filial_id, instante) do update set instante = excluded.instante`;
}

/** Notes that an offer changed on the `shelves` that a query gives, which also puts them in the feeds of prices. */
export async function noteOfferChanges({ tx, now }: Work, shelves: Sql): Promise<void> {
  await notingOfferChanges(now, shelves).execute(tx);
}

/** Among rows `v` of `precos_vigentes`, those whose inherited sale price a `ceiling` would raise or lower. */
export function movesCappedPrice(ceiling: Sql): Sql {
  return sql`v.herdado and v.prod_prvenda <> least(v.preco_matriz, ${ceiling})`;
}

/**
 * A query for each `minuto` at which an offer began or ended on a shelf, after one minute of the store's clock and up
 * to another. The two are expressions over the store `f`, among those that pass a test.
 */
export function offerTurns({ callbacks }: Work, stores: Sql, after: Sql, until: Sql): Sql {
  return sql`
    select produto_id, f.filial_id, minuto
    from filiais f
    cross join lateral (select ${after} as after, ${until} as until) span
    cross join lateral (
      select t.produto_id, day::timestamp as minuto
      from promocoes t
      cross join lateral (values (t.inicio_promocao), (t.termino_promocao + 1)) ends (day)
      where day > after and day <= until and not t.promocao_permanente
        and t.filial_id = (
          select origem_id from promocoes_vigentes o where (o.produto_id, o.filial_id) = (t.produto_id, f.filial_id))
      union all
      select o.produto_id, turn
      from ${callbacks.listedOffers} o
      cross join lateral (
        values (o.inicio::timestamp), (o.termino + interval '1 day')
        union all
        select day + hour
        from generate_series(after::date - interval '1 day', least(until::date, o.termino), '1 day') day
        cross join unnest(array[o.horario_inicio::interval, o.horario_fim::interval + interval '1 minute']) hour
        where o.dias[extract(dow from day) + 1]
          and (false = any(o.dias) or (o.horario_inicio, o.horario_fim) <> ('00:00', '23:59'))) turns (turn)
      where o.filial_id = f.filial_id and o.termino >= after::date) turns
    where ${stores} and minuto > after and minuto <= until`;
}

/**
 * A query for each `minuto`, on the store's clock, at which a shelf's price may have changed, from the start of one day
 * up to now. A change at a central reaches a store that still sells at that price, or at its ceiling under it.
 */
export function shelfChanges(work: Work, stores: Sql, firstDay: string): Sql {
  const start = sql`(${firstDay}::timestamp at time zone f.fuso)`;
  const now = sql`(${work.now}::timestamptz at time zone f.fuso)`;
  return sql`
    select h.produto_id, f.filial_id, instante at time zone f.fuso as minuto
    from alteracoes_preco
    join historico_precos h using (alteracao_id)
    join herancas e on e.origem_id = h.filial_id
    join filiais f on f.filial_id = e.filial_id
    where ${stores} and instante >= ${start} and campo in ('prod_prvenda', 'prod_prpromocao') and anterior <> novo
      and (nivel = 1 or (
        select least(novo, v.pmc) = case campo when 'prod_prvenda' then v.prod_prvenda else v.prod_prpromocao end
          or novo = 0 and v.prod_prpromocao = 0
        from precos_vigentes v where (v.produto_id, v.filial_id) = (h.produto_id, f.filial_id)))
    union all
    select produto_id, f.filial_id, instante at time zone f.fuso
    from ofertas_alteradas
    join filiais f using (filial_id)
    where ${stores} and instante >= ${start}
    union all
    ${offerTurns(work, stores, sql`${firstDay}::timestamp - interval '1 minute'`, now)}`;
}

async function advanceClock(
  tx: Database,
  feed: string,
  storeId: number,
  now: Date,
): Promise<{ first: string; last: string } | undefined> {
  const { rows } = await sql<{ first: string; last: string }>`
    with clock as (
      select date_trunc('minute', ${now}::timestamptz at time zone fuso) as now, r.minuto as told
      from filiais f
      left join relogios_ofertas r on (r.tipo, r.filial_id) = (${feed}, f.filial_id)
      where f.filial_id = ${storeId}),
    advanced as (
      insert into relogios_ofertas (tipo, filial_id, minuto)
      select ${feed}, ${storeId}, now from clock where now is distinct from told
      on conflict (tipo, filial_id) do update set minuto = excluded.minuto)
    select least(now, told)::text as first, greatest(now, told)::text as last from clock where now <> told`.execute(tx);
  return rows[0];
}

/**
 * Puts in a store's feed the products whose offers began or ended since it last pulled. A clock that went back, as
 * between two servers, undoes the turns that it crossed, so those are sent too.
 */
export async function announceOfferTurns(work: Work, feed: string, storeId: number): Promise<void> {
  const span = await advanceClock(work.tx, feed, storeId, work.now);
  if (!span) return;
  const turns = offerTurns(
    work,
    sql`f.filial_id = ${storeId}`,
    sql`${span.first}::timestamp`,
    sql`${span.last}::timestamp`,
  );
  await announceChanges(work.tx, feed, sql`select distinct produto_id from (${turns}) turns`, storeId);
}
