import { IconBuildingStore } from '@tabler/icons-react';
import { SelectField, type SelectFieldProps } from '@webgestor/ui';
import { type ReactNode, useEffect } from 'react';
import { useCurrentStore } from './current-store.ts';

/** Picks one of the user's stores. With `all`, the first option has that label and the value 0. */
export function StoreField({ all, ...select }: SelectFieldProps<number> & { all?: string }): ReactNode {
  const options = useCurrentStore().stores.map(({ filial_id, fantasia }) => ({ value: filial_id, label: fantasia }));
  return (
    <SelectField
      placeholder="Selecione a Loja"
      {...select}
      options={all ? [{ value: 0, label: all }, ...options] : options}
    />
  );
}

/** Changes the current store. The session keeps its name too, to show after a reload until the stores arrive. */
export function StoreSelector({ w = 230, label = 'Loja atual' }: { w?: number | string; label?: string }): ReactNode {
  const { store, stores, choose } = useCurrentStore();
  const name = store?.fantasia;
  useEffect(() => {
    if (name) sessionStorage.setItem('loja', name);
  }, [name]);
  const kept = stores.length === 0 && sessionStorage.getItem('loja');
  return (
    <StoreField
      aria-label={label}
      w={w}
      {...(kept && { placeholder: kept })}
      leftSection={<IconBuildingStore size={16} />}
      value={store?.filial_id}
      onChange={choose}
    />
  );
}
