import { IconBuildingStore } from '@tabler/icons-react';
import { SelectField } from '@webgestor/platform/web';
import type { ReactNode } from 'react';
import { useCurrentStore } from './current-store.ts';

export function StoreSelector({ w = 230 }: { w?: number | string }): ReactNode {
  const { stores, store, choose } = useCurrentStore();
  return (
    <SelectField
      aria-label="Loja atual"
      placeholder="Selecione a Loja"
      w={w}
      leftSection={<IconBuildingStore size={16} />}
      options={stores.map(({ filial_id, fantasia }) => ({ value: filial_id, label: fantasia }))}
      value={store?.filial_id}
      onChange={choose}
    />
  );
}
