import { groupBy, pluck } from '@webgestor/contract';
import { type IsoDate, type StatementCandidate, sum } from '@webgestor/core';
import { among } from '@webgestor/database';
import type { Stored, Work } from '@webgestor/server';
import { sql } from 'kysely';
import { type Account, allAccounts } from '../accounts/find-accounts.server.ts';
import { cardsOn, daysBehind } from '../takings/load-takings.server.ts';
import type { Share } from './apply-matches.server.ts';

export interface Candidate extends StatementCandidate {
  shares: Omit<Share, 'row'>[];
}

type Deposit = Stored<'depositos_cartao'> & {
  aberto: string;
  /** The amounts that have settled it. */
  baixas: string[];
  /** What each brand brings. */
  bandeiras: string[];
};

/** Tried after what a person recorded, and after bills. */
const RANK = 2;

/** A bank lists each of these payments, and a card only as its acquirer's sum for the day. */
const comesOneByOne = ({ modalidade }: Deposit): boolean => modalidade === 'pix' || modalidade === 'bancario';

/** A store's own account takes its deposits first, and then those of the stores that have no account. */
async function payingStores(work: Work, account: Account): Promise<number[]> {
  const owners = (await allAccounts(work)).flatMap(({ tipo_conta, filial_id }) =>
    tipo_conta === 'banco' ? filial_id : [],
  );
  return work.actor.storeIds.filter(
    (id) => account.filial_id === null || id === account.filial_id || !owners.includes(id),
  );
}

async function singlePayments(work: Work, deposits: readonly Deposit[]): Promise<(deposit: Deposit) => string[]> {
  const days = deposits.length > 0 ? await daysBehind(work.tx, pluck(deposits, 'deposito_id')) : [];
  const stores = days.length > 0 ? await cardsOn(work.tx, days, ['pix', 'bancario']) : [];
  const amounts = groupBy(
    stores.flatMap(({ filial_id, receivables }) => receivables.map((each) => ({ filial_id, each }))),
    ({ filial_id, each }) => `${filial_id}${each.method}${each.dueOn}`,
  );
  return ({ filial_id, modalidade, vencimento }) =>
    (amounts.get(`${filial_id}${modalidade}${vencimento}`) ?? []).map(({ each }) =>
      each.gross.minus(each.fee ?? 0).toFixed(2),
    );
}

/** The parts that no row has taken. There are none once the deposit was settled in any other way. */
function partsLeft(parts: readonly string[], settled: readonly string[]): string[] {
  const left = [...parts];
  for (const amount of settled) {
    const index = left.indexOf(amount);
    if (index < 0) return [];
    left.splice(index, 1);
  }
  return left;
}

/**
 * The amounts in which the deposits due between two days may reach an account: each Pix, each brand, a whole deposit,
 * and a day's sum of a store's cards, of one method in all stores, or of all cards.
 */
export async function depositCandidates(
  work: Work,
  account: Account,
  from: IsoDate,
  to: IsoDate,
): Promise<Candidate[]> {
  if (account.tipo_conta !== 'banco') return [];
  const { rows: deposits } = await sql<Deposit>`
    select *, bruto - taxa - baixado as aberto,
      array(select valor::text from lancamentos_vigentes where deposito_id = d.deposito_id) as baixas,
      array(
        select sum(bruto - taxa)::text from recebiveis_dia r
        where (r.filial_id, r.vencimento, r.modalidade) = (d.filial_id, d.vencimento, d.modalidade)
        group by bandeira order by bandeira) as bandeiras
    from depositos_cartao d
    where ${among('filial_id', await payingStores(work, account))} and vencimento between ${from} and ${to}
    order by filial_id is distinct from ${account.filial_id}, vencimento, filial_id, modalidade`.execute(work.tx);
  const paymentsOf = await singlePayments(work, deposits.filter(comesOneByOne));

  const candidateOf = (deposit: Deposit, valor: string, uses: string[]): Candidate => {
    const { deposito_id, filial_id, vencimento, aberto } = deposit;
    const item = { origem: 'deposito', origem_id: deposito_id, estado: 'aberto', filial_id, valor: aberto } as const;
    const terms = { rank: RANK, mustBeAlone: false, neverEarly: comesOneByOne(deposit) };
    return { ...terms, date: vencimento, amount: valor, uses, shares: [{ item, valor }] };
  };
  const split = deposits.map((deposit) => {
    const amounts = partsLeft(comesOneByOne(deposit) ? paymentsOf(deposit) : deposit.bandeiras, deposit.baixas);
    const parts = amounts.map((valor, index) =>
      candidateOf(deposit, valor, [`deposito ${deposit.deposito_id} ${index}`]),
    );
    const uses = [`deposito ${deposit.deposito_id}`, ...parts.flatMap((part) => part.uses)];
    return { deposit, parts, whole: candidateOf(deposit, deposit.aberto, uses) };
  });

  const open = split.filter(({ deposit }) => deposit.aberto !== '0.00');
  const cards = open.filter(({ deposit: { modalidade } }) => modalidade === 'credito' || modalidade === 'debito');
  const groups = [
    groupBy(cards, ({ deposit }) => `${deposit.vencimento}${deposit.filial_id}`),
    groupBy(open, ({ deposit }) => `${deposit.vencimento}${deposit.modalidade}`),
    groupBy(cards, ({ deposit }) => deposit.vencimento),
  ].flatMap((grouping) => [...grouping.values()].filter((group) => group.length > 1));
  const sums = groups.map((group): Candidate => {
    const wholes = pluck(group, 'whole');
    return {
      ...wholes[0]!,
      amount: sum(pluck(wholes, 'amount')).toFixed(2),
      uses: wholes.flatMap(({ uses }) => uses),
      shares: wholes.flatMap(({ shares }) => shares),
    };
  });
  return [...split.flatMap(({ parts }) => parts), ...pluck(open, 'whole'), ...sums];
}
