import { SelectField, type SelectFieldProps, useApi } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { salesContract } from './look-up.contract.ts';

/** Picks a seller to filter by. The first option, TODOS, has the value 0. */
export function SellerField(select: SelectFieldProps<number>): ReactNode {
  const sellers = useApi(salesContract.sellers, {}).data?.lista ?? [];
  const options = sellers.map(({ vendedor_id, vendedor }) => ({ value: vendedor_id, label: vendedor }));
  return <SelectField {...select} options={[{ value: 0, label: 'TODOS' }, ...options]} />;
}
