import { type InputOf, notFound, refusal, SAVED } from '@webgestor/contract';
import { formatMoney, redeemPrize } from '@webgestor/core';
import { countOf, type Database, paged } from '@webgestor/database';
import { audit, handle, requireStore, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { byName, clientsMatching, type ClientsQuery } from '../clients/find-clients.server.ts';
import { assertNotAnonymous, lockClient } from '../clients/save-client.server.ts';
import { type Card, cardsContract } from './loyalty.contract.ts';

/** The points of a client `c`. */
export const pointsBalance = sql<number>`
  (select coalesce(sum(pontos), 0) from pontos p where p.cliente_id = c.cliente_id)`;

function cardsOf(query: ClientsQuery): Promise<Card[]> {
  return byName(query)
    .select(['cliente_id', 'cliente', 'cli_cpf', 'cli_cartao', pointsBalance.as('pontos')])
    .execute();
}

async function cardOf(tx: Database, clientId: number): Promise<Card> {
  const [card] = await cardsOf(tx.selectFrom('clientes as c').where('cliente_id', '=', clientId));
  if (!card) throw notFound('Cliente não encontrado.');
  return card;
}

async function lockCard(tx: Database, clientId: number): Promise<Card> {
  const client = await lockClient(tx, clientId);
  assertNotAnonymous(client);
  if (!client.cli_cartao) throw refusal('no-card', 'Este cliente não tem cartão. Informe o número no cadastro dele.');
  return cardOf(tx, clientId);
}

const list = handle(cardsContract.list, async (input, work) => {
  const { tx } = work;
  const matching = clientsMatching(work, input).where('cli_cartao', 'is not', null);
  return {
    ...(await tx.selectFrom('fidelidade').select('pontos_por_real').executeTakeFirstOrThrow()),
    lista: await cardsOf(paged(matching, input)),
    total: await countOf(matching),
  };
});

const statement = handle(cardsContract.statement, async (input, { tx }) => {
  const entries = tx.selectFrom('pontos as p').where('cliente_id', '=', input.cliente_id);
  const rows = await paged(entries, input)
    .leftJoin('filiais as f', 'f.filial_id', 'p.filial_id')
    .select(['ponto_id', 'instante', 'fantasia', 'tipo', 'pontos', 'motivo', 'base'])
    .select([
      sql<string>`coalesce(f.fuso, (select fuso from filiais where is_central))`.as('fuso'),
      sql<number>`sum(pontos) over (order by instante, ponto_id)`.as('saldo'),
    ])
    .orderBy('instante', 'desc')
    .orderBy('ponto_id', 'desc')
    .execute();
  return {
    cartao: await cardOf(tx, input.cliente_id),
    lista: rows.map(({ motivo, base, ...row }) => ({ ...row, detalhe: motivo ?? (base && formatMoney(base)) })),
    total: await countOf(entries),
  };
});

const setRate = handle(cardsContract.setRate, async (rate, work) => {
  const before = await work.tx.selectFrom('fidelidade').select('pontos_por_real').forUpdate().executeTakeFirstOrThrow();
  const after = await work.tx
    .updateTable('fidelidade')
    .set(rate)
    .returning('pontos_por_real')
    .executeTakeFirstOrThrow();
  await audit(work, { action: 'alterar', entity: 'fidelidade', description: 'Taxa de pontos', before, after });
  return { msg: SAVED };
});

const adjust = handle(cardsContract.adjust, async ({ cliente_id, pontos, motivo }, work) => {
  const { tx, actor, now } = work;
  const card = await lockCard(tx, cliente_id);
  if (pontos < 0 && card.pontos + pontos < 0)
    throw refusal('not-enough-points', `O saldo do cartão é de ${card.pontos} pontos.`, { field: 'pontos' });
  await tx
    .insertInto('pontos')
    .values({ cliente_id, instante: now, tipo: 'ajuste', pontos, motivo, usuario: actor.name })
    .execute();
  await audit(work, {
    action: 'ajustar',
    entity: 'clientes',
    record: cliente_id,
    description: `Pontos de ${card.cliente}: ${motivo}`,
    before: { pontos: card.pontos },
    after: { pontos: card.pontos + pontos },
  });
  return { msg: 'Pontos ajustados com sucesso!' };
});

export async function redeem(
  work: Work,
  { cliente_id, premio_id, filial_id }: InputOf<typeof cardsContract.redeem>,
): Promise<{ msg: string }> {
  const { tx, actor, now } = work;
  if (filial_id) requireStore(actor, filial_id);
  const card = await lockCard(tx, cliente_id);
  const prize = await tx
    .selectFrom('premios')
    .selectAll()
    .where('premio_id', '=', premio_id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => notFound('Prêmio não encontrado.'));
  const { balance, stock } = redeemPrize(card.pontos, { points: prize.num_pontos, stock: prize.saldo });

  await tx
    .updateTable('premios')
    .set({ saldo: stock, versao: prize.versao + 1 })
    .where('premio_id', '=', premio_id)
    .execute();
  await tx
    .insertInto('pontos')
    .values({
      cliente_id,
      filial_id,
      premio_id,
      instante: now,
      tipo: 'resgate',
      pontos: balance - card.pontos,
      motivo: prize.premio,
      usuario: actor.name,
    })
    .execute();
  await audit(work, {
    action: 'resgatar',
    entity: 'clientes',
    record: cliente_id,
    storeId: filial_id ?? undefined,
    description: `${prize.premio} para ${card.cliente}`,
  });
  return { msg: `${prize.premio}: resgate efetuado com sucesso!` };
}

export const cardRoutes = [
  list,
  statement,
  setRate,
  adjust,
  handle(cardsContract.redeem, (input, work) => redeem(work, input)),
];
