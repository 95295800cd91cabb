import { refusal, SAVED } from '@webgestor/contract';
import { findState } from '@webgestor/core';
import { alphabetical, among, asJson, hasWords, isUniqueViolation } from '@webgestor/database';
import { type Area, assertCurrent, audit, handle, requireAnyOf, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { reservedFields, setFieldRules } from '../centrals/field-rules.server.ts';
import { followCentral } from '../centrals/follow-central.server.ts';
import {
  accountant,
  type ListedStore,
  type StoreForm,
  storesContract,
  storeSettingsScreen,
  storesScreen,
} from './stores.contract.ts';
import { addStore, duplicateStore, lockStores, requireStoreRow, type Store } from './stores.server.ts';

declare module '@webgestor/server' {
  interface Callbacks {
    /** The actor created this store, and should be able to work in it. */
    storeAdded(work: Work, storeId: number): Promise<void>;
  }
}

const STALE_MS = 20 * 60_000;

function listed(store: Store, now: Date): ListedStore {
  const contacts = [store.final_integracao, store.final_paralela].filter((at) => at !== null);
  const isStale = contacts.some((at) => now.getTime() - at.getTime() > STALE_MS);
  return { ...store, nome: store.razao_social, integracao: isStale ? 'parada' : contacts.length > 0 ? 'ok' : 'nunca' };
}

async function listStores({ tx, actor, now }: Work): Promise<{ lista: ListedStore[] }> {
  const stores = await tx
    .selectFrom('filiais')
    .selectAll()
    .where(among('filial_id', actor.storeIds))
    .orderBy('is_central', 'desc')
    .orderBy(alphabetical('fantasia'))
    .execute();
  return { lista: stores.map((store) => listed(store, now)) };
}

async function readStore(
  { tx }: Work,
  storeId: number,
): Promise<Store & Required<Pick<StoreForm, 'campos_da_central' | 'dadosContador' | 'confirma_notas'>>> {
  const store = await requireStoreRow(tx, storeId);
  return {
    ...store,
    confirma_notas: store.confirma_notas_desde !== null,
    dadosContador: accountant.parse(store.contador),
    campos_da_central: await reservedFields(tx, storeId),
  };
}

async function writeStore(
  work: Work,
  before: Store,
  { campos_da_central, dadosContador, confirma_notas = before.confirma_notas_desde !== null, ...given }: StoreForm,
): Promise<void> {
  const { tx } = work;
  const { filial_id } = before;
  const central_id = given.central_id ?? before.central_id;
  const own = await tx
    .selectFrom('centrais')
    .select('central_id')
    .where('filial_id', '=', filial_id)
    .executeTakeFirst();
  if (own && own.central_id !== central_id) {
    throw refusal('store-is-central', 'Esta loja é uma central de preços e não pode seguir outra.', {
      field: 'central_id',
    });
  }
  await tx
    .updateTable('filiais')
    .set({
      ...given,
      central_id: undefined,
      razao_social: given.razao_social === undefined ? undefined : given.razao_social || given.fantasia,
      fuso: given.fuso || (given.estado === before.estado ? before.fuso : findState(given.estado)!.timeZone),
      contador: dadosContador && asJson(dadosContador),
      confirma_notas_desde: confirma_notas ? (before.confirma_notas_desde ?? work.now) : null,
      versao: before.versao + 1,
    })
    .where('filial_id', '=', filial_id)
    .execute()
    .catch((error: unknown) => {
      throw isUniqueViolation(error) ? duplicateStore(given.cnpj) : error;
    });
  await followCentral(work, filial_id, central_id);
  if (campos_da_central) await setFieldRules(work, filial_id, campos_da_central);
}

const create = handle(storesContract.create, async (given, work) => {
  const {
    fuso: _zone,
    central_id: _central,
    campos_da_central: _rules,
    dadosContador: _accountant,
    confirma_notas: _confirms,
    ...identity
  } = given;
  const store = await addStore(work, identity);
  await writeStore(work, store, given);
  await work.callbacks.storeAdded(work, store.filial_id);
  return { msg: 'Loja cadastrada com sucesso!', filial_id: store.filial_id };
});

const update = handle(storesContract.update, async (given, work) => {
  const { filial_id, fantasia } = given;
  await lockStores(work.tx, [filial_id]);
  const before = await readStore(work, filial_id);
  assertCurrent(before, given);
  await writeStore(work, before, given);
  const after = await readStore(work, filial_id);
  await audit(work, {
    action: 'alterar',
    entity: 'filiais',
    record: filial_id,
    storeId: filial_id,
    description: fantasia,
    before: { ...before, contador: undefined, confirma_notas_desde: undefined },
    after: { ...after, contador: undefined, confirma_notas_desde: undefined },
  });
  return { msg: SAVED, filial_id };
});

export const storeScreensArea: Area = {
  screens: [storesScreen, storeSettingsScreen],
  routes: [
    handle(storesContract.list, (_input, work) => listStores(work)),
    handle(storesContract.listAtRoot, (_input, work) => listStores(work)),
    handle(storesContract.read, async ({ filial_id }, work) => {
      requireAnyOf(work.actor, [storesScreen, storeSettingsScreen]);
      const store = await readStore(work, filial_id);
      return { lista: [{ ...store, ...listed(store, work.now) }] };
    }),
    create,
    update,
  ],
  searches: [
    {
      screen: storesScreen,
      find: ({ tx, actor }, typed, limit) =>
        tx
          .selectFrom('filiais')
          .select(['filial_id as id', 'fantasia as titulo', 'cidade as detalhe'])
          .where(among('filial_id', actor.storeIds))
          .where(hasWords(sql`fantasia || ' ' || cnpj`, typed))
          .orderBy(alphabetical('fantasia'))
          .limit(limit)
          .execute(),
    },
  ],
};
