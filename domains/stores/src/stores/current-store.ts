import { useApi } from '@webgestor/platform/web';
import { useAtom } from 'jotai';
import { atomWithStorage, createJSONStorage } from 'jotai/utils';
import { type ListedStore, storesContract } from './stores.contract.ts';

const chosenStoreId = atomWithStorage<number | null>(
  'filial_id',
  null,
  createJSONStorage(() => sessionStorage),
  { getOnInit: true },
);

/** The user's stores, and the one that they are working in: their first until they choose. */
export function useCurrentStore(): {
  stores: ListedStore[];
  store: ListedStore | undefined;
  choose: (storeId: number) => void;
} {
  const stores = useApi(storesContract.list, {}, { pollMs: 60_000 }).data?.lista ?? [];
  const [chosenId, choose] = useAtom(chosenStoreId);
  return { stores, store: stores.find(({ filial_id }) => filial_id === chosenId) ?? stores[0], choose };
}
