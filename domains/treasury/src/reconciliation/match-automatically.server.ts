import { groupBy, pluck } from '@webgestor/contract';
import { addDays, daysBetween, type IsoDate, MATCHING_DAYS, matchStatement, ruleFor, sum } from '@webgestor/core';
import { among } from '@webgestor/database';
import { canUseStore, type Work } from '@webgestor/server';
import { uniq } from 'es-toolkit';
import { sql } from 'kysely';
import { type Account, allAccounts } from '../accounts/find-accounts.server.ts';
import type { ChangedDeposit } from '../takings/work-out-days.server.ts';
import { todayOf } from '../today.server.ts';
import { applyShares, applyTreatments } from './apply-matches.server.ts';
import { type Candidate, depositCandidates } from './deposit-candidates.server.ts';
import { findItems, type Item, type Row } from './items.server.ts';
import { undoMatches } from './undo-matches.server.ts';

/** An account's rows that are still to be matched, and that no person has unmatched. */
function waitingRows({ tx }: Work, account: Account, from: IsoDate): Promise<Row[]> {
  return tx
    .selectFrom('linhas_extrato')
    .selectAll()
    .where('conta_financeira_id', '=', account.conta_financeira_id)
    .where(sql<boolean>`situacao = 'pendente' and not desfeita`)
    .where('dia', '>=', from > account.data_abertura ? from : account.data_abertura)
    .orderBy('dia')
    .orderBy('linha_id')
    .execute();
}

function reachOf(days: readonly IsoDate[]): [from: IsoDate, to: IsoDate] {
  const sorted = days.toSorted();
  return [addDays(sorted[0]!, -MATCHING_DAYS), addDays(sorted.at(-1)!, MATCHING_DAYS)];
}

function candidateOf(items: readonly Item[], amounts = pluck(items, 'valor'), date = items[0]!.dia): Candidate {
  const isRecorded = items[0]!.estado === 'registrado';
  return {
    date,
    amount: sum(amounts).toFixed(2),
    rank: isRecorded ? 0 : 1,
    // Equal movements that already name this account may be taken in any order.
    mustBeAlone: !isRecorded,
    uses: items.map(({ origem, origem_id }) => `${origem} ${origem_id}`),
    shares: items.map((item, index) => ({ item, valor: amounts[index]! })),
  };
}

/** A payer pays a month on any day after it, for one store or for all at once. */
function payerCandidates(months: readonly Item[], rows: readonly Row[]): Candidate[] {
  const together = [...groupBy(months, ({ grupo }) => grupo).values()].filter((group) => group.length > 1);
  const rowsOf = groupBy(rows, ({ valor }) => valor);
  return [...months.map((month) => [month]), ...together].flatMap((items) => {
    const { amount } = candidateOf(items);
    const paidOn = (rowsOf.get(amount) ?? []).filter(({ dia }) => daysBetween(dia, items[0]!.dia) < 31);
    return uniq(pluck(paidOn, 'dia')).map((dia) => candidateOf(items, undefined, dia));
  });
}

async function itemCandidates(work: Work, account: Account, rows: readonly Row[]): Promise<Candidate[]> {
  const [from, to] = reachOf(pluck(rows, 'dia'));
  const items = await findItems(
    work,
    account,
    sql`origem <> 'deposito' and (origem = 'repasse' or dia between ${from} and ${to})`,
  );
  return [
    ...items.flatMap((item) => {
      if (item.origem === 'repasse') return [];
      return uniq([item.valor, item.antecipado ? `-${item.antecipado}` : item.valor]).map((amount) =>
        candidateOf([item], [amount]),
      );
    }),
    ...payerCandidates(
      items.filter(({ origem }) => origem === 'repasse'),
      rows,
    ),
  ];
}

/** Matches the rows that have their candidate, and gives the others. */
async function matchTo(work: Work, account: Account, rows: readonly Row[], candidates: Candidate[]): Promise<Row[]> {
  const movements = rows.map((row) => ({ row, date: row.dia, amount: row.valor }));
  const matches = matchStatement(movements, candidates);
  const shares = [...matches].flatMap(([{ row }, candidate]) => candidate.shares.map((share) => ({ ...share, row })));
  await applyShares(work, account, shares, 'automatica');
  return pluck(
    movements.filter((movement) => !matches.has(movement)),
    'row',
  );
}

/** A rule leaves alone a row that may be something that the books already have. */
async function applyRules(work: Work, account: Account, rows: readonly Row[]): Promise<number> {
  const rules = await work.tx
    .selectFrom('regras_extrato')
    .selectAll()
    .select('texto as text')
    .where('conta_financeira_id', '=', account.conta_financeira_id)
    .execute();
  const usable = rules.filter(({ filial_id }) => !filial_id || canUseStore(work.actor, filial_id));
  const ruled = rows.flatMap((row) => {
    const rule = ruleFor(
      row.historico,
      usable.filter(({ de_credito }) => de_credito !== row.valor.startsWith('-')),
    );
    return rule ? [[row, rule] as const] : [];
  });
  if (ruled.length === 0) return 0;
  const rivals = groupBy(
    await itemCandidates(
      work,
      account,
      ruled.map(([row]) => row),
    ),
    ({ amount }) => amount,
  );
  const treated = ruled.filter(
    ([{ valor, dia }]) => !rivals.get(valor)?.some(({ date }) => Math.abs(daysBetween(date, dia)) <= MATCHING_DAYS),
  );
  await applyTreatments(work, treated, 'automatica');
  return treated.length;
}

/** Matches what needs no person among an account's pending rows, and counts those rows. The treasury must be locked. */
export async function matchAutomatically(work: Work, account: Account): Promise<number> {
  const rows = await waitingRows(work, account, account.data_abertura);
  if (rows.length === 0) return 0;
  const deposits = await depositCandidates(work, account, ...reachOf(pluck(rows, 'dia')));
  const left = await matchTo(work, account, rows, [...(await itemCandidates(work, account, rows)), ...deposits]);
  return rows.length - left.length + (await applyRules(work, account, left));
}

/**
 * After deposits changed, with a late sale, a new fee or an acquirer's sheet: the rows that were matched by themselves
 * to more than a deposit now brings are released, and the pending rows around those days are tried again.
 */
export async function rematchDeposits(work: Work, changed: readonly ChangedDeposit[]): Promise<void> {
  if (changed.length === 0) return;
  const { rows: released } = await sql<Pick<Row, 'linha_id' | 'dia'>>`
    select distinct l.linha_id, l.dia
    from depositos_cartao
    join lancamentos_vigentes using (deposito_id)
    join conciliacoes c on c.origem = 'lancamento' and c.origem_id = lancamento_id and c.efeito = 'criou'
    join linhas_extrato l using (linha_id)
    where ${among('deposito_id', pluck(changed, 'deposito_id'))} and l.situacao = 'automatica'
      and baixado not between least(bruto - taxa, 0) and greatest(bruto - taxa, 0)`.execute(work.tx);
  if (released.length > 0) await undoMatches(work, released, { byPerson: false });

  // The day's own sales change deposits all the time, and only today's rows can be theirs.
  const today = await todayOf(work);
  const past = [...pluck(changed, 'vencimento').filter((day) => day < today), ...pluck(released, 'dia')];
  const [from, to] = past.length > 0 ? reachOf(past) : [today, today];
  for (const account of (await allAccounts(work)).filter(({ tipo_conta }) => tipo_conta === 'banco')) {
    const rows = (await waitingRows(work, account, from)).filter(({ dia }) => dia <= to || dia === today);
    if (rows.length > 0)
      await matchTo(work, account, rows, await depositCandidates(work, account, ...reachOf(pluck(rows, 'dia'))));
  }
}
