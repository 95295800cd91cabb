import { among, type Database, rowsOf, type Sql } from '@webgestor/database';
import { type BooksCheck, checkFor, findDifferences } from '@webgestor/server';
import { operator } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { recordedMovements } from './accounts/movements.server.ts';
import { inSteps, outdatedDays } from './takings/catch-up.server.ts';
import { CARD_CODES, nameOf, onDays, type StoreDay, TAKINGS } from './takings/load-takings.server.ts';
import { cardRows, cashRows, subsidyRows } from './takings/work-out-days.server.ts';

/** The days in which two queries do not have the same rows. */
function unequal(stored: Sql, expected: Sql): Sql {
  return sql`
    with stored as (${stored}), expected as (${expected})
    select distinct filial_id, dia
    from ((table stored except all table expected) union all (table expected except all table stored)) odd`;
}

async function dayDifferences(tx: Database, days: readonly StoreDay[]): Promise<string[]> {
  const stored = (table: Sql): Sql => sql`select * from ${onDays(days, table)} stored`;
  const { recebiveis_dia, divergencias_cartao } = await cardRows(tx, days);
  const { differences } = await checkFor({
    'Dinheiro apurado diferente das vendas': unequal(stored(sql`dinheiro_dia`), cashRows(days)),
    'Subsídios apurados diferentes das vendas': unequal(stored(sql`subsidios_dia`), subsidyRows(days)),
    'Recebíveis de cartão diferentes das vendas': unequal(
      stored(sql`recebiveis_dia`),
      sql`select * from ${rowsOf('recebiveis_dia', recebiveis_dia)}`,
    ),
    'Divergências de cartão diferentes das vendas': unequal(
      stored(sql`divergencias_cartao`),
      sql`select * from ${rowsOf('divergencias_cartao', divergencias_cartao)}`,
    ),
  })(tx);
  return differences;
}

/**
 * With no use of the rules that worked them out: a store's card payments, and what its acquirers have with no receipt,
 * are its receivables and what the acquirers lack. A sale may cross midnight, so it goes by store.
 */
function cardsOutOfPlace(days: readonly StoreDay[]): Sql {
  return sql`
    select filial_id, sum(valor) as diferenca
    from (
      select filial_id, valor from ${onDays(days, TAKINGS)} takings where ${among('forma', CARD_CODES)}
      union all
      select filial_id, case tipo when 'sem_cupom' then valor when 'sem_adquirente' then -valor else 0 end
      from divergencias_cartao
      union all
      select filial_id, -bruto from recebiveis_dia) parts
    where ${among('filial_id', [...new Set(days.map(({ filial_id }) => filial_id))])}
    group by filial_id
    having sum(valor) <> 0`;
}

/** A day that has changed since it was worked out is left out, as it is worked out again before any answer. */
const checkTakings: BooksCheck = async (tx) => {
  const outdated = await outdatedDays(tx, (await operator(tx)).storeIds);
  const names = new Set(outdated.map(nameOf));
  const { rows } = await sql<StoreDay & { vendas: number; beside: string[] }>`
    select filial_id, dia, coalesce(vendas, 0) as vendas,
      array[filial_id || ' ' || dia - 1, filial_id || ' ' || dia, filial_id || ' ' || dia + 1] as beside
    from dias_apurados
    left join resumo_vendas_dia using (filial_id, dia)
    order by filial_id, dia`.execute(tx);
  const differences: string[] = [];
  for (const days of inSteps(rows.filter(({ beside }) => !beside.some((name) => names.has(name)))))
    if (differences.length < 10) differences.push(...(await dayDifferences(tx, days)));
  const whole = rows.filter((day) => !outdated.some(({ filial_id }) => filial_id === day.filial_id));
  differences.push(
    ...(await findDifferences(tx, 'Cartões vendidos que não estão em lugar nenhum', cardsOutOfPlace(whole))),
  );
  return { totals: {}, differences };
};

const checkSums = checkFor({
  'Depósito de cartão diferente dos seus recebíveis e baixas': sql`
    select filial_id, vencimento, modalidade
    from depositos_cartao d
    full join (
      select filial_id, vencimento, modalidade, sum(bruto) as bruto, sum(taxa) as taxa
      from recebiveis_dia group by 1, 2, 3) r using (filial_id, vencimento, modalidade)
    left join (select deposito_id, sum(valor) as baixado from lancamentos_vigentes group by 1) l using (deposito_id)
    where (d.bruto, d.taxa, d.baixado)
      is distinct from (coalesce(r.bruto, 0), coalesce(r.taxa, 0), coalesce(l.baixado, 0))`,
  'Repasse diferente dos subsídios do mês': sql`
    select filial_id, mes, pagador_id
    from repasses
    full join (
      select filial_id, date_trunc('month', dia)::date as mes, pagador_id, sum(valor) as valor
      from subsidios_dia group by 1, 2, 3) s using (filial_id, mes, pagador_id)
    where coalesce(esperado, 0) <> coalesce(valor, 0)`,
});

/** Each matched row is exactly the records that it stands for, which are in its own account. */
const checkMatches: BooksCheck = async (tx) => {
  const accounts = await tx.selectFrom('contas_financeiras').select('conta_financeira_id').execute();
  const movements = recordedMovements(accounts.map(({ conta_financeira_id }) => conta_financeira_id));
  return checkFor({
    'Linha de extrato diferente do que ela concilia': sql`
      select linha_id
      from linhas_extrato l
      left join (
        select linha_id, conta_financeira_id, dia, sum(valor) as valor, count(*) as registros
        from ${movements} m group by 1, 2, 3) m using (linha_id, conta_financeira_id, dia)
      left join (select linha_id, count(*) as registros from conciliacoes group by 1) c using (linha_id)
      where m.valor is distinct from case when situacao in ('automatica', 'manual') then l.valor end
        or m.registros is distinct from c.registros`,
  })(tx);
};

export const TREASURY_CHECKS = [checkTakings, checkSums, checkMatches];
