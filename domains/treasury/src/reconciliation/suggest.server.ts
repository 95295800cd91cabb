import { groupBy, pluck } from '@webgestor/contract';
import { addDays, daysBetween, decimal, memoWords, parseTypedDecimal, sum } from '@webgestor/core';
import { hasWords } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { allStores } from '@webgestor/stores/server';
import { sortBy } from 'es-toolkit';
import { sql } from 'kysely';
import type { Account } from '../accounts/find-accounts.server.ts';
import { amountOn, findItems, type Item, type Row } from './items.server.ts';
import type { Suggestion } from './reconciliation.contract.ts';

const SHOWN = 40;

/** How far from a row its items are looked for. A search, a closing and a payer's month go further. */
const DAYS = { deposits: 10, usual: 45, far: 366 };

function nearby({ dia, valor }: Row, typed: string) {
  const within = (days: number) => sql`dia between ${addDays(dia, -days)} and ${addDays(dia, days)}`;
  // An acquirer takes a refund out of a later deposit, so a deposit may have either sign.
  const fits = sql`(sign(valor) = sign(${valor}::numeric) or origem = 'deposito' and valor < 0)`;
  if (!typed) {
    return sql`${fits} and ${within(DAYS.far)} and (origem in ('repasse', 'fechamento')
      or ${within(DAYS.deposits)} or origem <> 'deposito' and ${within(DAYS.usual)})`;
  }
  const amount = parseTypedDecimal(typed, 2)?.abs().toFixed(2) ?? null;
  const text = sql`descricao || ' ' || to_char(dia, 'DD/MM/YYYY')`;
  return sql`${fits} and ${within(DAYS.far)} and (${hasWords(text, typed)} or abs(valor) = ${amount}::numeric)`;
}

/** What a row may stand for: those of its amount, then those that its memo names, then the nearest in day and amount. */
export async function suggest(work: Work, account: Account, row: Row, typed: string): Promise<Suggestion[]> {
  const found = await findItems(work, account, nearby(row, typed));
  const words = new Set(
    memoWords(row.historico)
      .split(' ')
      .filter((word) => word.length > 2),
  );
  const size = decimal(row.valor).abs();
  const items = sortBy(
    found.map((item) => ({ ...item, valor: amountOn(item, row) })),
    [
      ({ valor }) => Number(valor !== row.valor),
      ({ descricao }) =>
        -memoWords(descricao)
          .split(' ')
          .filter((word) => words.has(word)).length,
      ({ dia, valor }) =>
        Math.abs(daysBetween(dia, row.dia)) + 50 * decimal(valor).minus(row.valor).abs().dividedBy(size).toNumber(),
      ({ filial_id }) => Number(filial_id !== account.filial_id),
    ],
  );

  const groupsBy = (keyOf: (item: Item) => unknown): Item[][] => [
    ...groupBy(
      items.filter(({ grupo }) => grupo),
      keyOf,
    ).values(),
  ];
  const together = [
    ...items.slice(0, 1).map((item) => [item]),
    ...groupsBy(({ grupo, filial_id }) => `${grupo} ${filial_id}`),
    ...groupsBy(({ grupo }) => grupo),
  ].find((group) => group.length <= SHOWN && sum(pluck(group, 'valor')).eq(row.valor));
  const stores = new Map((await allStores(work.tx)).map(({ filial_id, fantasia }) => [filial_id, fantasia]));
  return [...new Set([...(together ?? []), ...items])].slice(0, SHOWN).map((item) => ({
    ...item,
    loja: stores.get(item.filial_id ?? 0) ?? null,
    sugerido: together?.includes(item) ?? false,
  }));
}
