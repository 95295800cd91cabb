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

/** Each product that has a duration, with the products that stand for it: itself and its related ones. */
const EQUIVALENTS = sql`
  select p.produto_id as treatment_id, other.produto_id, coalesce(nullif(other.duracao, 0), p.duracao) as duracao
  from produtos p
  cross join lateral (
    select p.produto_id as same_id
    union
    select produto_id_relacionado from produtos_relacionados r where r.produto_id = p.produto_id) same
  join produtos other on other.produto_id = same_id
  where p.uso_continuo and p.duracao > 0`;

/**
 * What each client bought of each medicine, in any store. It stands once, under the product that they bought last, or
 * where that one is not marked as of continuous use, under the last that is. Its store is that of the last purchase.
 */
async function treatmentsAt({ tx, now }: Work, storeIds: readonly number[]): Promise<Treatment[]> {
  const latest = sql`order by venda_data_hora desc, venda_id desc, linha desc`;
  const { rows } = await sql<Treatment>`
    with treatments as (
      select cliente_id, treatment_id, max(dia) as compra_em, sum(units * duracao) as days_bought,
        (array_agg(filial_id ${latest}))[1] as filial_id,
        (array_agg(produto_id ${latest}))[1] as produto_id,
        (array_agg(units ${latest}))[1] as quantidade,
        json_agg(json_build_object('day', dia, 'units', units::text, 'daysEach', duracao)) as supplies
      from (select *, quantidade - devolvido as units from (${BOUGHT_LINES}) lines) bought
      join (${EQUIVALENTS}) equivalents using (produto_id)
      where units > 0 and cliente_id in (
        select cliente_id from clientes where (avisos_sms or avisos_email) and not cli_inativo and anonimizado_em is null)
      group by 1, 2
      having treatment_id = (
        array_agg(produto_id ${latest}) filter (where produto_id in (select treatment_id from (${EQUIVALENTS}) marked)))[1])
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
