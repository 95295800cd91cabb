import { SelectField, type SelectFieldProps, useApi } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { nameableAccounts } from './money-accounts.contract.ts';

type AccountFieldProps = SelectFieldProps<number> & {
  banksOnly?: boolean;
  /** The other end of a transfer. */
  except?: number;
};

/** Picks a bank account or a safe. A chain that has none is not asked, unless the field is required. */
export function AccountField({ banksOnly, except, ...select }: AccountFieldProps): ReactNode {
  const options = useApi(nameableAccounts, {})
    .data?.lista.filter(({ tipo_conta }) => !banksOnly || tipo_conta !== 'cofre')
    .filter(({ conta_financeira_id }) => conta_financeira_id !== except)
    .map(({ conta_financeira_id, conta_financeira }) => ({ value: conta_financeira_id, label: conta_financeira }));
  if (!options?.length && !select.required) return null;
  return <SelectField placeholder="Selecione a conta" {...select} options={options} />;
}
