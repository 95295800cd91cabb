import { type IsoDate, toLocalTime } from '@webgestor/core';
import { useApi } from '@webgestor/ui';
import { useAtom } from 'jotai';
import { atomWithStorage, createJSONStorage } from 'jotai/utils';
import { type ListedStore, storesContract } from './stores.contract.ts';

const chosenStoreId = atomWithStorage<number | null>(
  'filial_id',
  null,
  createJSONStorage(() => sessionStorage),
  { getOnInit: true },
);

interface CurrentStore {
  stores: ListedStore[];
  store: ListedStore | undefined;
  /** On the store's own clock. */
  today: IsoDate;
  choose: (storeId: number) => void;
}

/** The user's stores, and the one that they are working in: their first until they choose. */
export function useCurrentStore(): CurrentStore {
  const stores = useApi(storesContract.list, {}, { pollMs: 60_000 }).data?.lista ?? [];
  const [chosenId, choose] = useAtom(chosenStoreId);
  const store = stores.find(({ filial_id }) => filial_id === chosenId) ?? stores[0];
  return { stores, store, today: toLocalTime(new Date(), store?.fuso ?? 'America/Sao_Paulo').date, choose };
}
