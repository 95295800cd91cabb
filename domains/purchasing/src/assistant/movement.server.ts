import type { OutputOf } from '@webgestor/contract';
import { addMonths, startOfMonth, toLocalTime } from '@webgestor/core';
import { among } from '@webgestor/database';
import { handle } from '@webgestor/server';
import { headOffice } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { demandLines } from '../analysis/demand.server.ts';
import { readSettings } from '../settings/settings.server.ts';
import { assistantContract } from './assistant.contract.ts';
import { storesIn } from './drafts.server.ts';

const YEARS = 3;

const monthly = handle(assistantContract.monthlyMovement, async ({ produto_id, filial_id }, work) => {
  const { tx, now } = work;
  const shelves = sql<boolean>`produto_id = ${produto_id} and ${among('filial_id', storesIn(work, filial_id))}`;
  const thisMonth = startOfMonth(toLocalTime(now, (await headOffice(tx)).fuso).date);
  const { rows } = await sql<OutputOf<typeof assistantContract.monthlyMovement>['lista'][number]>`
    select extract(month from month)::integer as num_mes, extract(year from month)::integer as ano,
           coalesce(sum(variacao) filter (where variacao > 0), 0) as entrada,
           coalesce(-sum(variacao) filter (where variacao < 0), 0) as saida
    from generate_series(${addMonths(thisMonth, -11)}::timestamp, ${thisMonth}::timestamp, '1 month') month
    left join (
      select date_trunc('month', instante at time zone fuso) as month, variacao
      from movimentos
      join filiais using (filial_id)
      where ${shelves} and tipo <> 'count'
        and instante >= ${addMonths(thisMonth, -12)}::timestamptz) moved using (month)
    group by month order by month desc`.execute(tx);
  const balance = await tx
    .selectFrom('saldos')
    .select(sql<string>`coalesce(sum(saldo), 0)`.as('prod_saldo'))
    .where(shelves)
    .executeTakeFirstOrThrow();
  return { lista: rows, ...balance };
});

const yearly = handle(assistantContract.yearlyMovement, async ({ sessao_id, produto_id, filial_id = 0 }, work) => {
  const storeIds = storesIn(work, filial_id);
  const { rows } = await sql<OutputOf<typeof assistantContract.yearlyMovement>['lista'][number]>`
    select extract(year from last)::integer as ano, coalesce(sum(quantidade) filter (where dia <= last), 0) as atual,
           coalesce(sum(quantidade) filter (where dia > last), 0) as anterior
    from pedidos d cross join generate_series(0, ${YEARS - 1}) back
    cross join lateral (
      select d.data_inicio - back * interval '1 year' as first, d.data_final - back * interval '1 year' as last) period
    left join (select * from (${demandLines(await readSettings(work.tx))}) lines where produto_id = ${produto_id}) sold
      on sold.filial_id = d.filial_id and dia between first and last + interval '1 month'
    where d.sessao_id = ${sessao_id} and ${among('d.filial_id', storeIds)} and d.dias is not null
    group by 1 order by 1 desc`.execute(work.tx);
  return { lista: rows };
});

export const movementRoutes = [monthly, yearly];
