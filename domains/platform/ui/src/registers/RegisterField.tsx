import type { Register } from '@webgestor/contract';
import type { ReactNode } from 'react';
import { SelectField, type SelectFieldProps } from '../forms/fields.tsx';
import { useApi } from '../kit/use-query.ts';

/** Picks one record of a simple register. */
export function RegisterField({ register, ...select }: SelectFieldProps<number> & { register: Register }): ReactNode {
  const rows = useApi(register.list, {}).data?.lista;
  return (
    <SelectField
      {...select}
      options={rows?.map((row) => ({ value: Number(row[register.idField]), label: String(row[register.nameField]) }))}
    />
  );
}
