import { SelectField, type SelectFieldProps, useApi } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { suppliersContract } from './suppliers.contract.ts';

export function SupplierField(props: SelectFieldProps<number>): ReactNode {
  const suppliers = useApi(suppliersContract.options, {}).data?.lista;
  return (
    <SelectField
      {...props}
      options={suppliers?.map(({ fornecedor_id, fornecedor }) => ({ value: fornecedor_id, label: fornecedor }))}
    />
  );
}
