import { PRODUCT_NAME } from '@webgestor/catalog/server';
import { addDays, daysBetween, type IsoDate, runsOutOn, type Supply } from '@webgestor/core';
import { alphabetical, among } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { requireNetwork } from '@webgestor/stores/server';
import { uniqBy } from 'es-toolkit';
import { sql } from 'kysely';
import { BOUGHT_LINES } from '../client-purchases/bought-lines.server.ts';
import { contactOf, type Reachable } from './contact.ts';
import { DAYS_AHEAD, DAYS_BEHIND, type Refill, type TERMS } from './refills.contract.ts';

interface Treatment extends Reachable, Omit<Refill, 'acaba_em' | 'contato' | 'link' | 'avisado_em' | 'avisado_por'> {
  today: IsoDate;
  days_ahead: number;
  supplies: Supply[];
  /** Those of its store since the last purchase, oldest first. */
  calls: { dia: IsoDate; usuario: string }[] | null;
}

/** Spares most lines the search for their treatments. */
const CONTINUOUS_OR_RELATED = sql`
  select unnest(array[produto_id, produto_id_relacionado])
  from produtos left join produtos_relacionados using (produto_id)
  where uso_continuo`;

/** The continuous-use products whose treatment product `sold` goes on with: itself, and those that it is related to. */
const TREATMENTS_OF_SOLD = sql`
  select p.produto_id as treatment_id, coalesce(nullif(sold.duracao, 0), p.duracao) as days_each,
    sold.uso_continuo and sold.duracao > 0 as is_marked
  from produtos p
  where p.uso_continuo and p.duracao > 0 and p.produto_id = any (
    sold.produto_id || array(select produto_id_relacionado from produtos_relacionados r where r.produto_id = sold.produto_id))`;

/**
 * What each client bought of each medicine, in any store. It stands once, under the product that they bought last, or
 * where that one is not marked as of continuous use, under the last that is. Its store is that of the last purchase.
 */
async function treatmentsAt({ tx, now }: Work, storeIds: readonly number[]): Promise<Treatment[]> {
  const latest = sql`order by venda_data_hora desc, venda_id desc, linha desc`;
  const { rows } = await sql<Treatment>`
    with treatments as materialized (
      select cliente_id, treatment_id, max(dia) as compra_em, sum(units * days_each) as days_bought,
        (array_agg(filial_id ${latest}))[1] as filial_id,
        (array_agg(produto_id ${latest}))[1] as produto_id,
        (array_agg(units ${latest}))[1] as quantidade,
        json_agg(json_build_object('day', dia, 'units', units::text, 'daysEach', days_each)) as supplies
      from (select *, quantidade - devolvido as units from (${BOUGHT_LINES}) lines) bought
      join produtos sold using (produto_id)
      cross join lateral (${TREATMENTS_OF_SOLD} offset 0) treatment
      where units > 0 and produto_id in (${CONTINUOUS_OR_RELATED}) and cliente_id in (
        select cliente_id from clientes
        where (avisos_sms or avisos_email) and not cli_inativo and anonimizado_em is null)
      group by 1, 2
      having treatment_id = (array_agg(produto_id ${latest}) filter (where is_marked))[1])
    select t.cliente_id, t.filial_id, t.produto_id, compra_em, quantidade, supplies, today, fantasia, cliente,
      ${PRODUCT_NAME} as produto, cli_celular, ddd_celular, cli_telefone, cli_email, avisos_sms, avisos_email,
      greatest(dias_aviso, ${DAYS_AHEAD}::integer) as days_ahead,
      (select json_agg(json_build_object('dia', dia, 'usuario', usuario) order by dia)
        from avisos_recompra a
        where (a.cliente_id, a.filial_id) = (t.cliente_id, t.filial_id) and dia >= compra_em) as calls
    from treatments t
    join clientes c using (cliente_id)
    join produtos using (produto_id)
    join filiais f on f.filial_id = t.filial_id
    cross join lateral (select (${now}::timestamptz at time zone fuso)::date as today) clock
    where ${among('t.filial_id', storeIds)} and today - compra_em <= days_bought + ${DAYS_BEHIND}::integer
    order by ${alphabetical('cliente')}, t.cliente_id, treatment_id`.execute(tx);
  // An unmarked product may be related to two that are not related to each other.
  return uniqBy(rows, ({ cliente_id, produto_id }) => `${cliente_id}/${produto_id}`);
}

/** The medicines that are about to run out, soonest first, or those that already did, latest first. */
export async function findRefills(
  work: Work,
  storeIds: readonly number[],
  term: keyof typeof TERMS,
): Promise<Refill[]> {
  const { rede } = await requireNetwork(work.tx);
  const refills = (await treatmentsAt(work, storeIds)).flatMap(
    ({ today, days_ahead, supplies, calls, ...treatment }) => {
      const acaba_em = runsOutOn(supplies)!;
      const [first, last] = term === 'semana' ? [0, days_ahead] : [-DAYS_BEHIND, -1];
      if (acaba_em < addDays(today, first) || acaba_em > addDays(today, last)) return [];
      const call = calls?.find(({ dia }) => dia >= addDays(acaba_em, -days_ahead));
      return {
        ...treatment,
        ...contactOf(treatment, rede),
        acaba_em,
        avisado_em: call?.dia ?? null,
        avisado_por: call?.usuario ?? null,
      };
    },
  );
  const direction = term === 'semana' ? 1 : -1;
  return refills.sort((first, second) => direction * daysBetween(second.acaba_em, first.acaba_em));
}
