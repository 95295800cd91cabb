import { paymentName } from '@webgestor/core';
import { SelectField, type SelectFieldProps } from '@webgestor/ui';
import type { ReactNode } from 'react';

const METHODS = ['01', '17', '04', '03', '02', '15', '16', '18', '99'].map((value) => ({
  value,
  label: paymentName(value),
}));

export function PaymentMethodField(select: SelectFieldProps<string>): ReactNode {
  return <SelectField label="Forma de pagamento" required options={METHODS} {...select} />;
}
