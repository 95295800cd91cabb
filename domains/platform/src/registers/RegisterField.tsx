import type { ReactNode } from 'react';
import { SelectField, type SelectFieldProps } from '../forms/fields.tsx';
import { useApi } from '../ui/use-query.ts';
import type { Register } from './register.contract.ts';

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
