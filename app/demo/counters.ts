import type { Database } from '@webgestor/database';
import { allStores } from '@webgestor/stores/server';
import type { Chain, ChainStore } from './chain.ts';

/** A store, with who serves and who is served there. */
export interface Counter extends ChainStore {
  fuso: string;
  sellers: { vendedor_id: number; vendedor: string }[];
  clients: { cliente_id: number; convenio_id: number | null; cli_cpf: string | null }[];
}

export async function loadCounters(tx: Database, { stores }: Chain): Promise<Counter[]> {
  const stored = await allStores(tx);
  const sellers = await tx
    .selectFrom('vendedores')
    .select(['vendedor_id', 'vendedor', 'filial_id'])
    .where('ativo', '=', true)
    .orderBy('vendedor_id')
    .execute();
  const clients = await tx
    .selectFrom('clientes')
    .select(['cliente_id', 'convenio_id', 'cli_cpf'])
    .where('cli_bloqueado', '=', false)
    .where('cli_limite', '>', '0')
    .where('anonimizado_em', 'is', null)
    .orderBy('cliente_id')
    .execute();
  return stores.map((store) => ({
    ...store,
    fuso: stored.find(({ filial_id }) => filial_id === store.filial_id)!.fuso,
    sellers: sellers.filter(({ filial_id }) => filial_id === store.filial_id),
    clients,
  }));
}
