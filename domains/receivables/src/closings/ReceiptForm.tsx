import { field } from '@webgestor/contract';
import { formatMoney } from '@webgestor/core';
import { StoreField, useCurrentStore } from '@webgestor/stores/web';
import { DateField, FieldRow, FormModal, useForm } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { PaymentFields } from '../payments/PaymentFields.tsx';
import type { Receipt } from './closing.machine.ts';
import type { Closing } from './closings.contract.ts';

interface ReceiptFormProps {
  closing: Closing;
  /** What an attempt that was not stored had. */
  typed: Receipt;
  onConfirm: (receipt: Receipt) => void;
  onClosed: () => void;
}

export function ReceiptForm({
  closing: { valor_fechamento },
  typed,
  onConfirm,
  onClosed,
}: ReceiptFormProps): ReactNode {
  const { store, today } = useCurrentStore();
  const form = useForm(
    { data_pagamento: today, forma: '18', filial_id: store?.filial_id, ...typed },
    {
      confirm: false,
      validate: ({ data_pagamento }) => (data_pagamento ? {} : { data_pagamento: field.REQUIRED }),
      save: (values) => void onConfirm({ ...values, valor_fechamento }),
      onClosed,
    },
  );
  return (
    <FormModal
      title="Efetuar Recebimento"
      submitLabel={`Receber ${formatMoney(valor_fechamento)}`}
      size={480}
      form={form}
    >
      <FieldRow>
        <PaymentFields {...form} />
      </FieldRow>
      <FieldRow>
        <DateField label="Data do pagamento" required maxDate={today} {...form.field('data_pagamento')} />
        <StoreField label="Loja" required {...form.field('filial_id')} />
      </FieldRow>
    </FormModal>
  );
}
