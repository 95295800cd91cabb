import { refusal } from '@webgestor/contract';
import type { Database } from '@webgestor/database';
import type { Actor, Work } from '@webgestor/server';
import type { NewStore } from '../stores/stores.contract.ts';
import { allStores, insertStore, type Store } from '../stores/stores.server.ts';

export interface Network {
  rede: string;
  /** The sample chain, which alone accepts documents from the test environment. */
  demonstracao: boolean;
}

export function findNetwork(tx: Database): Promise<Network | undefined> {
  return tx.selectFrom('rede').select(['rede', 'demonstracao']).executeTakeFirst();
}

export async function requireNetwork(tx: Database): Promise<Network> {
  const network = await findNetwork(tx);
  if (!network)
    throw refusal(
      'no-network',
      'Ainda não existe uma rede. Crie a sua com o comando setup, ou pelo link que o comando serve mostra.',
    );
  return network;
}

/** Creates the network and its head office, which is the first price central. */
export async function foundNetwork(work: Work, network: Network, firstStore: NewStore): Promise<Store> {
  const { tx } = work;
  const created = await tx
    .insertInto('rede')
    .values(network)
    .onConflict((conflict) => conflict.doNothing())
    .returning('rede_id')
    .executeTakeFirst();
  if (!created) throw refusal('network-exists', 'Esta instalação já tem uma rede.', { status: 409 });

  // A store and its central point at each other; the schema checks that when the transaction ends.
  const { filial_id } = await insertStore(work, firstStore, { central_id: 0, is_central: true });
  const central = await tx
    .insertInto('centrais')
    .values({ filial_id, central: firstStore.fantasia })
    .returning('central_id')
    .executeTakeFirstOrThrow();
  return tx
    .updateTable('filiais')
    .set(central)
    .where('filial_id', '=', filial_id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Whoever runs the command line holds the database, and so every right. */
export async function operator(tx: Database, name = 'Linha de comando'): Promise<Actor> {
  const storeIds = (await allStores(tx)).map(({ filial_id }) => filial_id);
  return { userId: null, name, administrator: true, permissions: [], storeIds };
}

export function letterhead(tx: Database): Promise<{ name: string; zone: string }> {
  return tx
    .selectFrom(['rede', 'filiais'])
    .select(['rede as name', 'fuso as zone'])
    .where('is_central', '=', true)
    .executeTakeFirstOrThrow();
}

export async function storeNames(tx: Database, storeIds: readonly number[]): Promise<string[]> {
  const stores = await tx.selectFrom('filiais').select(['filial_id', 'fantasia']).orderBy('filial_id').execute();
  return stores.filter(({ filial_id }) => storeIds.includes(filial_id)).map(({ fantasia }) => fantasia);
}
