import { notFound, pluck, pluralise } from '@webgestor/contract';
import { formatDate, formatMoney, parseTypedDecimal } from '@webgestor/core';
import { among, hasWords, type Sql } from '@webgestor/database';
import {
  type Area,
  type AttentionSource,
  audit,
  handle,
  type SearchSource,
  type Tally,
  type Work,
} from '@webgestor/server';
import { sql } from 'kysely';
import { type Account, bankAccount, visibleAccounts } from '../accounts/find-accounts.server.ts';
import { DESCRIPTION, recordedMovements } from '../accounts/movements.server.ts';
import { handleCaughtUp } from '../takings/catch-up.server.ts';
import type { Row } from './items.server.ts';
import { findRow, matchingRoutes } from './match-by-hand.server.ts';
import {
  type BankRow,
  type Comparison,
  reconciliationContract,
  reconciliationScreen,
} from './reconciliation.contract.ts';
import { suggest } from './suggest.server.ts';

/** By its memo, its amount or, after a `#`, its number. */
function isFoundBy(typed: string): Sql {
  if (/^#\d{1,15}$/.test(typed)) return sql`linha_id = ${typed.slice(1)}`;
  const amount = parseTypedDecimal(typed, 2)?.abs().toFixed(2) ?? null;
  return sql`(${hasWords(sql.ref('historico'), typed)} or abs(valor) = ${amount}::numeric)`;
}

const rows = handleCaughtUp(reconciliationContract.rows, async (input, work) => {
  const { conta_financeira_id, ver = 'pendentes', busca, pagina = 1, porPagina = 10 } = input;
  const { data_abertura } = await bankAccount(work, conta_financeira_id);
  const views = {
    pendentes: sql`situacao = 'pendente' and dia >= ${data_abertura}`,
    conciliadas: sql`situacao <> 'pendente'`,
    todas: sql`true`,
  };
  const matching = sql`
    linhas_extrato where conta_financeira_id = ${conta_financeira_id} and ${views[ver]} and ${busca ? isFoundBy(busca) : sql`true`}`;
  const order = ver === 'pendentes' ? sql`dia, linha_id` : sql`dia desc, linha_id desc`;
  const { rows: lista } = await sql<BankRow>`
    select linha_id, dia, historico, valor,
      case when situacao = 'pendente' and dia < ${data_abertura} then 'anterior' else situacao end as situacao,
      (select string_agg(${DESCRIPTION}, '; ' order by origem, origem_id) from conciliacoes m where m.linha_id = page.linha_id) as registros
    from (select * from ${matching} order by ${order} limit ${porPagina} offset ${(pagina - 1) * porPagina}) page
    order by ${order}`.execute(work.tx);
  const { rows: counts } = await sql<{ total: number }>`select count(*) as total from ${matching}`.execute(work.tx);
  return { lista, ...counts[0]! };
});

/** As of the bank's latest balance or, with none, of the last day of its statements. */
async function compareBalances({ tx }: Work, account: Account): Promise<Comparison | null> {
  const { conta_financeira_id, data_abertura, saldo_inicial } = account;
  const { rows } = await sql<Comparison>`
    select latest.dia, banco, ${saldo_inicial} + ours.valor as nosso, banco - ${saldo_inicial} - theirs.valor as inexplicado,
      theirs.pendentes, ours.sem_extrato
    from (
      select coalesce(saldo_em, ultimo_dia) as dia, saldo as banco
      from extratos
      where conta_financeira_id = ${conta_financeira_id} and coalesce(saldo_em, ultimo_dia) >= ${data_abertura}::date - 1
      order by saldo_em desc nulls last, ultimo_dia desc, extrato_id desc
      limit 1) latest,
    lateral (
      select coalesce(sum(valor), 0.00) as valor, json_build_object(
        'quantidade', count(*) filter (where situacao = 'pendente'),
        'valor', coalesce(sum(valor) filter (where situacao = 'pendente'), 0.00)::text) as pendentes
      from linhas_extrato
      where conta_financeira_id = ${conta_financeira_id} and situacao <> 'ignorada'
        and dia between ${data_abertura} and latest.dia) theirs,
    lateral (
      select coalesce(sum(valor), 0.00) as valor, json_build_object(
        'quantidade', count(*) filter (where linha_id is null),
        'valor', coalesce(sum(valor) filter (where linha_id is null), 0.00)::text) as sem_extrato
      from ${recordedMovements([conta_financeira_id])} m
      where m.dia between ${data_abertura} and latest.dia) ours`.execute(tx);
  return rows[0] ?? null;
}

const summary = handleCaughtUp(reconciliationContract.summary, async ({ conta_financeira_id }, work) => {
  const account = await bankAccount(work, conta_financeira_id);
  const last = await work.tx
    .selectFrom('extratos as e')
    .selectAll()
    .select(sql<number>`(select count(*) from linhas_extrato where extrato_id = e.extrato_id)`.as('linhas'))
    .where('conta_financeira_id', '=', conta_financeira_id)
    .orderBy('extrato_id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return { saldos: await compareBalances(work, account), ultimo: last ?? null };
});

const suggestions = handleCaughtUp(reconciliationContract.suggestions, async ({ linha_id, busca = '' }, work) => {
  const { row, account } = await findRow(work, linha_id);
  return { lista: row.situacao === 'pendente' ? await suggest(work, account, row, busca) : [] };
});

const rules = handle(reconciliationContract.rules, async ({ conta_financeira_id }, work) => {
  await bankAccount(work, conta_financeira_id);
  const { rows: lista } = await sql<{ regra_id: number; texto: string; de_credito: boolean; efeito: string }>`
    select regra_id, texto, de_credito, case destino
      when 'despesa' then 'Despesa: ' || favorecido || ' · ' || plano_contas
      when 'transferencia' then 'Transferência ' || case when de_credito then 'de ' else 'para ' end || a.conta_financeira
      else 'Fora do resultado' end as efeito
    from regras_extrato r
    left join favorecidos using (favorecido_id)
    left join plano_contas using (plano_contas_id)
    left join contas_financeiras a on a.conta_financeira_id = r.outra_conta_id
    where r.conta_financeira_id = ${conta_financeira_id}
    order by texto, regra_id`.execute(work.tx);
  return { lista };
});

const visibleIds = async (work: Work): Promise<number[]> => pluck(await visibleAccounts(work), 'conta_financeira_id');

const removeRule = handle(reconciliationContract.removeRule, async ({ regra_id }, work) => {
  const { texto, conta_financeira_id } = await work.tx
    .deleteFrom('regras_extrato')
    .where('regra_id', '=', regra_id)
    .where(among('conta_financeira_id', await visibleIds(work)))
    .returningAll()
    .executeTakeFirstOrThrow(() => notFound());
  const storeId = (await bankAccount(work, conta_financeira_id)).filial_id ?? undefined;
  await audit(work, { action: 'excluir', entity: 'regras_extrato', record: regra_id, storeId, description: texto });
  return { msg: 'Regra excluída.' };
});

async function pendingRows(work: Work): Promise<Sql> {
  return sql`
    linhas_extrato join contas_financeiras using (conta_financeira_id)
    where ${among('conta_financeira_id', await visibleIds(work))} and situacao = 'pendente' and dia >= data_abertura`;
}

const unmatchedRows: AttentionSource = {
  assunto: 'extrato_pendente',
  screen: reconciliationScreen,
  position: 66,
  counts: ['lançamento do banco sem conciliar', 'lançamentos do banco sem conciliar'],
  detalhe: 'entre entradas e saídas',
  icone: 'review',
  cor: 'blue',
  // The screen shows one account at a time, so the line is of the one with the most.
  async find(work) {
    const { rows } = await sql<Tally & { conta_financeira_id: number; conta_financeira: string }>`
      select conta_financeira_id, conta_financeira, count(*) as quantidade, sum(abs(valor)) as valor
      from ${await pendingRows(work)}
      group by 1, 2
      order by quantidade desc, conta_financeira_id`.execute(work.tx);
    const [most, ...others] = rows;
    if (!most) return undefined;
    const detalhe = `em ${most.conta_financeira}; há mais em ${pluralise(others.length, 'conta')}`;
    return { ...most, ...(others.length > 0 && { detalhe }), query: `conta=${most.conta_financeira_id}` };
  },
};

/** Ctrl+K looks among the pending rows. */
const rowSearch: SearchSource = {
  screen: reconciliationScreen,
  parameter: 'conta',
  async find(work, typed, limit) {
    const { rows } = await sql<Row>`
      select * from ${await pendingRows(work)} and ${isFoundBy(typed)} order by dia desc, linha_id limit ${limit}`.execute(
      work.tx,
    );
    return rows.map(({ conta_financeira_id, linha_id, historico, valor, dia }) => ({
      id: `${conta_financeira_id}&busca=%23${linha_id}`,
      titulo: historico,
      detalhe: `${formatMoney(valor)} em ${formatDate(dia)}`,
    }));
  },
};

export const reconciliationArea: Area = {
  screens: [reconciliationScreen],
  routes: [rows, summary, suggestions, rules, removeRule, ...matchingRoutes],
  attention: [unmatchedRows],
  searches: [rowSearch],
};
