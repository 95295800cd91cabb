import type { IsoDate } from '@webgestor/core';
import { useApi, WithRecord } from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { establishments } from '../classification/classification.contract.ts';
import { billsContract } from '../bills/bills.contract.ts';
import { blankBill, valuesOf } from './bill-values.ts';
import { BillForm } from './BillForm.tsx';

interface OpenBillProps {
  /** Null for a new bill. */
  id: number | null;
  storeId: number;
  today: IsoDate;
  onClosed: (another: boolean) => void;
}

/** Reads a bill, or what a new one starts with, and opens its form. */
export function OpenBill({ id, storeId, today, onClosed }: OpenBillProps): ReactNode {
  const [closings, setClosings] = useState(0);
  const { data, isPending } = useApi(establishments.list, {});
  const [only, another] = data?.lista ?? [];
  const defaults = { filial_id: storeId, estabelecimento_id: only && !another ? only.estabelecimento_id : 0 };
  if (isPending) return null;
  return (
    <WithRecord
      endpoint={billsContract.read}
      input={id ? { contas_pagar_id: id } : null}
      onClose={() => onClosed(false)}
    >
      {(answer) => (
        <BillForm
          key={closings}
          initial={answer ? valuesOf(answer.lista[0]!) : blankBill(today, defaults)}
          today={today}
          onClosed={(startsAnother) => {
            if (startsAnother && !id) setClosings(closings + 1);
            else onClosed(startsAnother);
          }}
        />
      )}
    </WithRecord>
  );
}
