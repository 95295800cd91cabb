import { isFoundBy, PRODUCT_NAME } from '@webgestor/catalog/server';
import { daysBetween, decimal, type IsoDate, roundMoney, type StockBatch, sum, unitsAtRisk } from '@webgestor/core';
import { alphabetical, among } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { sql } from 'kysely';
import { PACE_DAYS, unitsSold } from '../shelves/shelves.server.ts';
import type { ExpiringBatch } from './expiry.contract.ts';

interface Shelf extends Pick<ExpiringBatch, 'filial_id' | 'fantasia' | 'produto_id' | 'produto' | 'custo_medio'> {
  today: IsoDate;
  batches: StockBatch[];
  sold: string;
}

/** A batch may still be sold on its last day, so a horizon of 0 holds only those before today. */
export function isWithin({ dias }: ExpiringBatch, horizon: number): boolean {
  return horizon === 0 ? dias < 0 : dias <= horizon;
}

export const isAtRisk = ({ em_risco }: ExpiringBatch): boolean => decimal(em_risco).gt(0);

export function moneyAtRisk(batches: readonly ExpiringBatch[]): string {
  return sum(batches.flatMap(({ valor_em_risco }) => valor_em_risco ?? [])).toFixed(2);
}

function batchesOf({ batches, sold, today, ...shelf }: Shelf): ExpiringBatch[] {
  const risks = unitsAtRisk(batches, { unitsSold: sold, days: PACE_DAYS }, today);
  const venda_mensal = decimal(sold)
    .clampedTo(0, Infinity)
    .times(30)
    .dividedBy(PACE_DAYS)
    .toDecimalPlaces(1)
    .toString();
  return batches.flatMap(({ number, expiresOn, quantity }, index) => {
    if (!expiresOn) return [];
    const atRisk = risks[index]!;
    return {
      ...shelf,
      num_lote: number,
      validade: expiresOn,
      dias: daysBetween(today, expiresOn),
      quantidade: quantity,
      venda_mensal,
      em_risco: atRisk.toString(),
      valor_em_risco: shelf.custo_medio && roundMoney(atRisk.times(shelf.custo_medio)).toFixed(2),
    };
  });
}

/** The batches in some stores that expire within `days` or have expired, the earliest first. */
export async function expiringBatches(
  { tx, now }: Work,
  storeIds: readonly number[],
  days: number,
  typed = '',
): Promise<ExpiringBatch[]> {
  const { rows } = await sql<Shelf>`
    with clocks as materialized (
      select filial_id, fantasia, today, (today + ${days}::integer)::text as last_day
      from filiais, lateral (select (${now}::timestamptz at time zone fuso)::date as today) local
      where ${among('filial_id', storeIds)})
    select s.filial_id, fantasia, today, s.produto_id, ${PRODUCT_NAME} as produto, s.custo_medio,
      s.saldo_lotes as batches, ${unitsSold(now)} as sold
    from saldos s join clocks using (filial_id) join produtos p using (produto_id)
    where s.saldo_lotes is not null and s.saldo_lotes -> 0 ->> 'expiresOn' <= last_day
      and ${typed ? isFoundBy(typed) : sql`true`}
    order by ${alphabetical('p.produto')}, s.produto_id, s.filial_id`.execute(tx);
  return rows
    .flatMap(batchesOf)
    .filter(({ dias }) => dias <= days)
    .sort((a, b) => a.dias - b.dias);
}
