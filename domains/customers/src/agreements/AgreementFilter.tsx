import { SelectField, type SelectFieldProps, useApi } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { agreements } from './agreements.contract.ts';

/** Picks an agreement. The first option, NENHUM, has the value 0. */
export function AgreementFilter({ value, ...select }: SelectFieldProps<number>): ReactNode {
  const rows = useApi(agreements.list, {}).data?.lista ?? [];
  const options = rows.map(({ convenio_id, convenio }) => ({ value: convenio_id, label: convenio }));
  return <SelectField {...select} value={value ?? 0} options={[{ value: 0, label: 'NENHUM' }, ...options]} />;
}
