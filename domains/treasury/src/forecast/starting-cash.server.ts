import { pluck } from '@webgestor/contract';
import { sum } from '@webgestor/core';
import { among } from '@webgestor/database';
import { THROUGH_THE_TILL } from '@webgestor/receivables/contract';
import type { Work } from '@webgestor/server';
import { allStores } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { balancesOf } from '../accounts/balances.server.ts';
import { type Account, visibleAccounts } from '../accounts/find-accounts.server.ts';
import { recordedMovements } from '../accounts/movements.server.ts';
import { watchedPeriods, watchedTable } from '../accounts/watched-periods.server.ts';
import { depositsOf, IS_OPEN } from '../cards/deposits.server.ts';
import type { StartingCash } from './forecast.contract.ts';

/**
 * What the banks hold: each one's latest balance, or else its opening one, with its rows since, matched or not, and
 * what we have recorded since its statements end.
 */
async function inBanks({ tx }: Work, banks: readonly Account[]): Promise<string> {
  const ids = pluck(banks, 'conta_financeira_id');
  const { rows } = await sql<{ valor: string }>`
    with known as materialized (
      select conta_financeira_id, coalesce(saldo, saldo_inicial) as saldo, coalesce(saldo_em + 1, data_abertura) as desde,
        greatest(data_abertura, saldo_em, (select max(ultimo_dia) from extratos where conta_financeira_id = a.conta_financeira_id)) as ultimo
      from contas_financeiras a
      left join lateral (
        select saldo, saldo_em from extratos
        where conta_financeira_id = a.conta_financeira_id and saldo_em >= a.data_abertura
        order by saldo_em desc, extrato_id desc
        limit 1) latest on true
      where ${among('conta_financeira_id', ids)})
    select coalesce(sum(valor), 0.00) as valor
    from (
      select saldo as valor from known
      union all
      select valor from known join linhas_extrato using (conta_financeira_id) where dia >= desde and situacao <> 'ignorada'
      union all
      select valor from known join ${recordedMovements(ids)} m using (conta_financeira_id) where linha_id is null and dia >= ultimo) parts`.execute(
    tx,
  );
  return rows[0]!.valor;
}

/** The deposits that fell due, and the money that moved with no account named, which no statement reaches yet. */
async function sinceStatements(work: Work, storeIds: readonly number[], banks: readonly Account[]): Promise<string> {
  const ids = pluck(banks, 'conta_financeira_id');
  const watched = (await watchedPeriods(work, storeIds)).filter(
    ({ modalidade, conta_financeira_id }) => modalidade === 'bancario' && ids.includes(conta_financeira_id),
  );
  const { rows } = await sql<{ valor: string }>`
    select coalesce(sum(valor), 0.00) as valor
    from (
      select aberto as valor
      from ${await depositsOf(work, storeIds)} d
      where ${IS_OPEN} and situacao in ('a_conferir', 'a_maior') and ${among('conta_financeira_id', ids)}
        and (vencimento > ultimo or ultimo is null) and vencimento >= ${pluck(banks, 'data_abertura').sort()[0] ?? null}
      union all
      select valor
      from (
        select filial_id, contpag_datapag as dia, -contpag_valorpago as valor
        from contas_vigentes where conta_financeira_id is null and not paga_com_credito
        union all
        select filial_id, dia, valor
        from recebimentos_vigentes
        where conta_financeira_id is null and fechamento_conv_id is not null and not ${among('forma', THROUGH_THE_TILL)}
        union all
        select filial_id, dia, valor
        from lancamentos_vigentes where conta_financeira_id is null and tipo in ('cartao', 'repasse', 'reembolso')) unnamed
      join ${watchedTable(watched)} using (filial_id)
      where dia >= greatest(desde, ultimo + 1)) parts`.execute(work.tx);
  return rows[0]!.valor;
}

/** The cash that some stores have now. The network's accounts count only when they are all of its stores. */
export async function startingCash(work: Work, storeIds: readonly number[]): Promise<StartingCash | null> {
  const isAll = (await allStores(work.tx)).every(({ filial_id }) => storeIds.includes(filial_id));
  const accounts = (await visibleAccounts(work)).filter(({ filial_id }) =>
    filial_id ? storeIds.includes(filial_id) : isAll,
  );
  if (accounts.length === 0) return null;
  const banks = accounts.filter(({ tipo_conta }) => tipo_conta !== 'cofre');
  const safes = await balancesOf(
    work,
    accounts.filter(({ tipo_conta }) => tipo_conta === 'cofre'),
  );
  const cash = {
    bancos: await inBanks(work, banks),
    dinheiro: sum(safes.flatMap(({ saldo, gavetas }) => [saldo, gavetas!])).toFixed(2),
    a_conferir: await sinceStatements(work, storeIds, banks),
  };
  return { ...cash, total: sum(Object.values(cash)).toFixed(2) };
}
