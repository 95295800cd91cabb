import { SelectField, type SelectFieldProps, useApi } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { categoriesContract } from './categories.contract.ts';

export function CategoryField(props: SelectFieldProps<number>): ReactNode {
  const categories = useApi(categoriesContract.options, {}).data?.lista;
  return (
    <SelectField
      {...props}
      options={categories?.map(({ categoria_id, categoria }) => ({ value: categoria_id, label: categoria }))}
    />
  );
}
