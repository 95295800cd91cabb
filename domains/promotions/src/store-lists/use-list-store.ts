import { permissionFor, type Screen } from '@webgestor/contract';
import { useCurrentStore } from '@webgestor/stores/web';
import { useRights } from '@webgestor/ui';
import { useState } from 'react';

/** The store whose list is shown, at first the current one, and whether the user may change lists on that screen. */
export function useListStore(declared: Screen<'gravar'>): {
  filial_id: number | undefined;
  setStore: (id: number) => void;
  mayEdit: boolean;
} {
  const { store } = useCurrentStore();
  const [filial_id = store?.filial_id, setStore] = useState<number>();
  return { filial_id, setStore, mayEdit: useRights().can(permissionFor(declared, 'gravar')) };
}
