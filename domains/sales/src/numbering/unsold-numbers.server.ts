import { createHash } from 'node:crypto';
import { toInstant, toLocalTime, type VoidedRange } from '@webgestor/core';
import { keepXml, type KeptXml } from '@webgestor/invoices/server';
import type { Work } from '@webgestor/server';
import { lockStores, type Store } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { noteNumbers } from './used-numbers.server.ts';

// The numbers that are spent with no sale: voided, or denied.

export interface Voiding {
  store: Store;
  range: VoidedRange;
  registeredAt: string | null;
  bytes: Uint8Array;
}

/** Keeps an inutilização. Tells whether its range was news, and whether documents that we hold have numbers in it. */
export async function voidNumbers(
  { tx, now }: Work,
  { store, range, registeredAt, bytes }: Voiding,
): Promise<{ isNew: boolean; overlaps: boolean }> {
  const { filial_id, cnpj, fuso } = store;
  const voided = { filial_id, modelo: range.model, serie: Number(range.series), de: range.from, ate: range.to };
  await lockStores(tx, [filial_id]);
  const known = await tx
    .selectFrom('inutilizacoes')
    .select('de')
    .where((row) => row.and(voided))
    .executeTakeFirst();
  await tx
    .insertInto('inutilizacoes')
    .values({
      ...voided,
      dia: toLocalTime(registeredAt ? toInstant(registeredAt, fuso) : now, fuso).date,
      xml: Buffer.from(bytes),
      resumo: createHash('sha256').update(bytes).digest('hex'),
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const used = await tx
    .selectFrom('numeros_usados')
    .select('mes')
    .where((row) => row.and({ cnpj, modelo: voided.modelo, serie: voided.serie }))
    .where(sql<boolean>`numeros && int4range(${range.from}, ${range.to}, '[]')`)
    .executeTakeFirst();
  return { isNew: !known, overlaps: used !== undefined };
}

/** A denied document is no sale, but its number is spent, and the law has its issuer keep it. */
export async function keepDenied(work: Work, storeId: number, xml: KeptXml): Promise<void> {
  await lockStores(work.tx, [storeId]);
  await keepXml(work, [{ ...xml, evento: 'denegada' }]);
  await noteNumbers(work.tx, [xml.chave]);
}
