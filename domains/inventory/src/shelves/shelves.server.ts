import { someOf } from '@webgestor/catalog/contract';
import { PRODUCT_NAME, type StockLevel } from '@webgestor/catalog/server';
import { indexBy, notFound, pluck, refusal, type Warning } from '@webgestor/contract';
import { batchesLeaving, decimal, formatQuantity, type StockBatch } from '@webgestor/core';
import { among, type Database } from '@webgestor/database';
import { type RawBuilder, sql } from 'kysely';

/** A store's pace of sale is that of this many days up to now. */
export const PACE_DAYS = 90;

export function paceStart(now: Date): Date {
  return new Date(now.getTime() - PACE_DAYS * 86_400_000);
}

/** The units that the shelf `s` has sold in those days, net of returns. */
export function unitsSold(now: Date): RawBuilder<string> {
  return sql`(
    select coalesce(-sum(variacao), 0) from movimentos m
    where m.filial_id = s.filial_id and m.produto_id = s.produto_id and m.instante >= ${paceStart(now)}
      and m.tipo in ('sale', 'customerReturn'))`;
}

export interface Leaving {
  produto_id: number;
  quantidade: string;
  num_lote?: string | null;
}

interface Shelf {
  produto_id: number;
  produto: string;
  saldo: string;
  lotes: readonly StockBatch[];
}

function namedBatch({ produto, lotes }: Shelf, { num_lote, quantidade }: Leaving): StockBatch[] {
  if (!num_lote) return [];
  const batch = lotes.find(({ number }) => number.toUpperCase() === num_lote.toUpperCase());
  if (batch && decimal(batch.quantity).gte(quantidade)) return [{ ...batch, quantity: quantidade }];
  const message = `A loja tem ${formatQuantity(batch?.quantity ?? '0')} un. do lote ${num_lote} de ${produto}.`;
  throw refusal('batch-short', message, { status: 409, field: 'quantidade' });
}

/**
 * Works out the batches of goods that are about to leave a store, which must be locked. It refuses more of a batch than
 * there is, and warns of more than the balance.
 */
export async function pickGoods(
  tx: Database,
  storeId: number,
  lines: readonly Leaving[],
): Promise<{ batches: StockBatch[][]; warnings: Warning[] }> {
  const { rows } = await sql<Shelf>`
    select p.produto_id, ${PRODUCT_NAME} as produto, coalesce(s.saldo, 0) as saldo,
      coalesce(s.saldo_lotes, '[]') as lotes
    from produtos p left join saldos s on s.produto_id = p.produto_id and s.filial_id = ${storeId}
    where ${among('p.produto_id', pluck(lines, 'produto_id'))}`.execute(tx);
  const shelves = indexBy(rows, ({ produto_id }) => produto_id);

  const batches = lines.map((line) => {
    const shelf = shelves.get(line.produto_id);
    if (!shelf) throw notFound(`O produto ${line.produto_id} não foi encontrado.`);
    const leaving = batchesLeaving(shelf.lotes, line.quantidade, namedBatch(shelf, line));
    shelf.saldo = decimal(shelf.saldo).minus(line.quantidade).toString();
    shelf.lotes = shelf.lotes.map((batch) => {
      const gone = leaving.find(({ number }) => number === batch.number)?.quantity ?? 0;
      return { ...batch, quantity: decimal(batch.quantity).minus(gone).toString() };
    });
    return leaving;
  });
  const short = rows.filter(({ saldo }) => decimal(saldo).lt(0)).map(({ produto }) => produto);
  const message = `O estoque ficará negativo em ${someOf(short)}.`;
  return { batches, warnings: short.length > 0 ? [{ code: 'negative-stock', message }] : [] };
}

export const STOCK_LEVELS = sql<StockLevel>`(
  select produto_id, filial_id, saldo, custo_medio, ultimo_custo from saldos)`;
