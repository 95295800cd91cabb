import { paymentName } from '@webgestor/core';
import { AccountField } from '@webgestor/stores/web';
import { type FieldSource, SelectField } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { goesToAccount } from './payments.contract.ts';

const METHODS = ['01', '17', '04', '03', '02', '15', '16', '18', '99'].map((value) => ({
  value,
  label: paymentName(value),
}));

interface Way {
  forma: string;
  conta_financeira_id?: number | null;
}

/** How it was paid and, when that is straight into a bank, into which account. */
export function PaymentFields({ values, change }: Pick<FieldSource<Way>, 'values' | 'change'>): ReactNode {
  return (
    <>
      <SelectField
        label="Forma de pagamento"
        required
        options={METHODS}
        value={values.forma}
        onChange={(forma: string) => change({ forma, ...(!goesToAccount(forma) && { conta_financeira_id: null }) })}
      />
      {goesToAccount(values.forma) && (
        <AccountField
          label="Entrou na conta"
          clearable
          value={values.conta_financeira_id}
          onChange={(conta_financeira_id) => change({ conta_financeira_id })}
        />
      )}
    </>
  );
}
