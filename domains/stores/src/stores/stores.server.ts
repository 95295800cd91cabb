import { forbidden, notFound, type Refusal, refusal } from '@webgestor/contract';
import { findState, formatTaxId } from '@webgestor/core';
import { among, type Database, type Sql } from '@webgestor/database';
import { audit, canUseStore, type Stored, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import type { NewStore } from './stores.contract.ts';

export type Store = Stored<'filiais'>;

export function allStores(tx: Database): Promise<Store[]> {
  return tx.selectFrom('filiais').selectAll().orderBy('filial_id').execute();
}

export function headOffice(tx: Database): Promise<Store> {
  return tx.selectFrom('filiais').selectAll().where('is_central', '=', true).executeTakeFirstOrThrow();
}

/** Whatever moves a store's stock or money takes this lock first. Id order keeps two commands from waiting on each other. */
export async function lockStores(tx: Database, storeIds: readonly number[]): Promise<void> {
  const wanted = [...new Set(storeIds)];
  const locked = await tx
    .selectFrom('filiais')
    .select('filial_id')
    .where(among('filial_id', wanted))
    .orderBy('filial_id')
    .forNoKeyUpdate()
    .execute();
  if (locked.length < wanted.length) throw notFound('Loja não encontrada.');
}

/** What holds in every store is changed only by those who have them all. */
export async function hasEveryStore({ tx, actor }: Work): Promise<boolean> {
  return (await allStores(tx)).every(({ filial_id }) => canUseStore(actor, filial_id));
}

/** `change` completes the sentence of the refusal, as in `alterar o PMC`. */
export async function requireEveryStore(work: Work, change: string): Promise<void> {
  if (!(await hasEveryStore(work))) throw forbidden(`Só quem tem acesso a todas as lojas pode ${change}.`);
}

export function duplicateStore(cnpj: string): Refusal {
  return refusal('duplicate', `Já existe uma loja com o CNPJ ${formatTaxId(cnpj)}.`, { status: 409, field: 'cnpj' });
}

export async function insertStore(
  work: Work,
  store: NewStore,
  place: { central_id: number; is_central: boolean },
): Promise<Store> {
  const created = await work.tx
    .insertInto('filiais')
    .values({
      ...store,
      ...place,
      razao_social: store.razao_social || store.fantasia,
      fuso: findState(store.estado)!.timeZone,
    })
    .onConflict((conflict) => conflict.column('cnpj').doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!created) throw duplicateStore(store.cnpj);
  const { filial_id, fantasia } = created;
  await audit(work, {
    action: 'criar',
    entity: 'filiais',
    record: filial_id,
    storeId: filial_id,
    description: fantasia,
    after: created,
  });
  return created;
}

/** A new store sells at the head office's prices. */
export async function addStore(work: Work, store: NewStore): Promise<Store> {
  const { central_id } = await headOffice(work.tx);
  return insertStore(work, store, { central_id, is_central: false });
}

/** The store whose prices a store follows: itself, when it is a central. */
export async function centralStoreOf(tx: Database, storeId: number): Promise<number> {
  const central = await tx
    .selectFrom('filiais as f')
    .innerJoin('centrais as c', 'c.central_id', 'f.central_id')
    .select('c.filial_id')
    .where('f.filial_id', '=', storeId)
    .executeTakeFirstOrThrow(() => notFound('Loja não encontrada.'));
  return central.filial_id;
}

export function requireStoreRow(tx: Database, storeId: number): Promise<Store> {
  return tx
    .selectFrom('filiais')
    .selectAll()
    .where('filial_id', '=', storeId)
    .executeTakeFirstOrThrow(() => notFound('Loja não encontrada.'));
}

export async function lockAllStores(tx: Database): Promise<void> {
  await tx.selectFrom('filiais').select('filial_id').orderBy('filial_id').forNoKeyUpdate().execute();
}

/** A query for the stores whose values a store takes: itself, its price central and the head office. */
export function storesAbove(storeId: number): Sql {
  return sql`select origem_id from herancas where filial_id = ${storeId}`;
}
