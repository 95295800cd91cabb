import { groupBy, pluck } from '@webgestor/contract';
import { type Decimal, decimal, loyaltyPoints, sum } from '@webgestor/core';
import { among, type Database, insertRows } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { sql } from 'kysely';
import { lockAccounts } from '../clients/lock-accounts.server.ts';
import type { ClientSale, SaleReversal } from './client-sale.ts';

function pointsFor(base: Decimal, rate: string): number {
  return loyaltyPoints([{ netValue: base, earnsPoints: true }], rate);
}

/** Credits the sales' points to those of their clients who have a card. */
export async function earnPoints({ tx }: Work, sales: readonly ClientSale[]): Promise<void> {
  const { rate, holders, products } = await tx
    .selectFrom('fidelidade')
    .select([
      'pontos_por_real as rate',
      sql<number[]>`array(
        select cliente_id from clientes where cli_cartao is not null and ${among(
          'cliente_id',
          pluck(sales, 'cliente_id'),
        )})`.as('holders'),
      sql<number[]>`array(
        select produto_id from produtos join categorias using (categoria_id) where fidelidade and ${among(
          'produto_id',
          sales.flatMap(({ lines }) => pluck(lines, 'produto_id')),
        )})`.as('products'),
    ])
    .executeTakeFirstOrThrow();
  const [withCard, earning] = [new Set(holders), new Set(products)];

  const rows = sales.flatMap(({ venda_id, cliente_id, filial_id, at, lines }) => {
    const counted = lines.filter(({ produto_id }) => earning.has(produto_id));
    const base = sum(pluck(counted, 'net'));
    const pontos = withCard.has(cliente_id) ? pointsFor(base, rate) : 0;
    if (pontos === 0) return [];
    const linhas = pluck(counted, 'linha');
    return {
      venda_id,
      cliente_id,
      filial_id,
      instante: at,
      tipo: 'compra' as const,
      pontos,
      base: base.toFixed(2),
      taxa: rate,
      linhas,
    };
  });
  if (rows.length > 0) await insertRows(tx, 'pontos', rows).execute();
}

async function pointsOf(tx: Database, saleIds: readonly number[]) {
  return tx.selectFrom('pontos').selectAll().where(among('venda_id', saleIds)).orderBy('ponto_id').execute();
}

/** Leaves each sale with the points that what the client kept would have earned, at the rate of its day. */
export async function reversePoints({ tx }: Work, reversals: readonly SaleReversal[]): Promise<void> {
  const saleIds = pluck(reversals, 'venda_id');
  await lockAccounts(tx);
  const stored = groupBy(await pointsOf(tx, saleIds), ({ venda_id }) => venda_id);

  const rows = [...groupBy(reversals, ({ venda_id }) => venda_id)].flatMap(([venda_id, ofSale]) => {
    const entries = stored.get(venda_id) ?? [];
    const earned = entries.findLast(({ tipo }) => tipo === 'compra');
    if (!earned) return [];
    const { cliente_id, filial_id, taxa, linhas } = earned;
    let kept = sum(entries.map(({ base }) => base!));

    return ofSale.flatMap(({ at, returned }) => {
      const back = returned ? sum(returned.filter(({ linha }) => linhas!.includes(linha)).map(({ net }) => net)) : kept;
      const before = kept;
      kept = back.lt(kept) ? kept.minus(back) : decimal('0');
      if (kept.eq(before)) return [];
      return {
        venda_id,
        cliente_id,
        filial_id,
        instante: at,
        tipo: returned ? ('devolucao' as const) : ('cancelamento' as const),
        pontos: pointsFor(kept, taxa!) - pointsFor(before, taxa!),
        base: kept.minus(before).toFixed(2),
        taxa,
      };
    });
  });
  if (rows.length > 0) await insertRows(tx, 'pontos', rows).execute();
}

/** Gives a sale back the points of all but the goods that are still `returned`. */
export async function restorePoints({ tx }: Work, { venda_id, at, returned }: Required<SaleReversal>): Promise<void> {
  await lockAccounts(tx);
  const entries = await pointsOf(tx, [venda_id]);
  const earned = entries.findLast(({ tipo }) => tipo === 'compra');
  if (!earned) return;
  const { cliente_id, filial_id, taxa, linhas, base } = earned;
  const before = sum(entries.map((entry) => entry.base!));
  const kept = decimal(base!).minus(sum(returned.filter(({ linha }) => linhas!.includes(linha)).map(({ net }) => net)));
  if (kept.lte(before)) return;
  await tx
    .insertInto('pontos')
    .values({
      venda_id,
      cliente_id,
      filial_id,
      instante: at,
      tipo: 'ajuste',
      motivo: 'Devolução desfeita',
      pontos: pointsFor(kept, taxa!) - pointsFor(before, taxa!),
      base: kept.minus(before).toFixed(2),
      taxa,
    })
    .execute();
}
