import { addDays, decimal, type IsoDate, startOfMonth, toLocalTime } from '@webgestor/core';
import {
  expiringBatches,
  openCount,
  postCount,
  receiveTransfer,
  sendTransfer,
  setCounted,
  suggestTransfers,
  writeOff,
} from '@webgestor/inventory/server';
import { type Actor, browse, type Runtime, transact, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { CHAIN_ZONE, stampOf } from './chain.ts';
import { Random } from './random.ts';

/** Older transfers, counts and losses would only make the first start slower. */
const DAYS_OF_STOCK_WORK = 75;

const ACCEPTED = ['negative-stock', 'expired-batch', 'sent-by-invoice'];

async function receiveTransfers(work: Work): Promise<void> {
  const travelling = await work.tx
    .selectFrom('transferencias')
    .select('transferencia_id')
    .where('recebida_em', 'is', null)
    .where('cancelada_em', 'is', null)
    .execute();
  for (const { transferencia_id } of travelling) await receiveTransfer(work, transferencia_id);
}

async function clearExpired(work: Work, random: Random): Promise<void> {
  for (const { filial_id, produto_id, num_lote, quantidade, dias } of await expiringBatches(
    work,
    work.actor.storeIds,
    0,
  ))
    if (dias < -5)
      await writeOff(work, {
        filial_id,
        produto_id,
        num_lote,
        quantidade,
        motivo: random.chance(0.75) ? 'vencimento' : 'devolucao',
      });
}

/** Posts the count that was under way, and gets halfway through another. */
async function count(work: Work, random: Random): Promise<void> {
  const { tx, now } = work;
  const started = await tx
    .selectFrom('contagens as c')
    .select('contagem_id')
    .where('situacao', '=', 'aberta')
    .where('usuario_id', 'is', null)
    .where(sql<boolean>`exists (select from itens_contagem where contagem_id = c.contagem_id)`)
    .execute();
  for (const each of started) await postCount(work, each);

  const filial_id = random.pick(work.actor.storeIds);
  const shelves = await tx
    .selectFrom('saldos as s')
    .innerJoin('produtos as p', 'p.produto_id', 's.produto_id')
    .select(['p.produto_id', 'p.categoria_id', 's.saldo'])
    .where('s.filial_id', '=', filial_id)
    .where('s.saldo', '>', '0')
    .orderBy('p.produto_id')
    .execute();
  if (shelves.length === 0) return;
  const { categoria_id } = random.pick(shelves);
  const lines = shelves
    .filter((shelf) => shelf.categoria_id === categoria_id)
    .slice(0, 40)
    .map(({ produto_id, saldo }) => ({
      produto_id,
      quantidade: decimal(saldo)
        .plus(random.chance(0.15) ? random.pick([-1, -1, 1]) : 0)
        .toString(),
    }));
  await setCounted(work, await openCount(work, { filial_id, categoria_id }), lines, now);
}

/** What the stockrooms do just before a half-month's goods arrive. */
export async function workStockrooms(runtime: Runtime, actor: Actor, day: IsoDate, start: Date): Promise<void> {
  if (runtime.clock().getTime() - start.getTime() > DAYS_OF_STOCK_WORK * 86_400_000) return;
  const random = new Random(`stockrooms ${day}`);
  const then = { ...runtime, clock: () => new Date(start.getTime() - 1000) };
  await transact(then, actor, async (work) => {
    await clearExpired(work, random);
    await receiveTransfers(work);
  });
  const suggested = await browse(then, actor, suggestTransfers);
  await transact(then, actor, async (work) => {
    for (const { origem_id, destino_id, item } of suggested.slice(0, 2))
      await sendTransfer(work, { filial_id: origem_id, destino_id, item: item.slice(0, 6), avisos_aceitos: ACCEPTED });
    await count(work, random);
  });
}

/**
 * Gives a chain whose history was just filled in its losses, at the end of last month, and its first transfers and
 * counts. Those are dated now, since an earlier count would change the balances that follow it.
 */
export async function openStockrooms(runtime: Runtime, actor: Actor): Promise<void> {
  const now = runtime.clock();
  const month = startOfMonth(toLocalTime(now, CHAIN_ZONE).date);
  const lastMonth = { ...runtime, clock: () => new Date(Date.parse(stampOf(month, 0)) - 1000) };
  await transact(lastMonth, actor, (work) => clearExpired(work, new Random('losses')));
  for (const round of [0, 1])
    await workStockrooms(runtime, actor, addDays(month, round), new Date(now.getTime() + 500 * round));
}
