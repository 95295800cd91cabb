import { type InputProps, SelectField, useApi } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { listControlledLists } from './tables.contract.ts';

export function ControlledListField(
  input: Omit<InputProps<string>, 'onChange'> & { onChange: (list: string | null) => void },
): ReactNode {
  const lists = useApi(listControlledLists, {}, { once: true }).data?.lista;
  return <SelectField {...input} clearable options={lists?.map(({ lista }) => ({ value: lista, label: lista }))} />;
}
