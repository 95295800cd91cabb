import { Alert } from '@mantine/core';
import { decimal, formatMoney } from '@webgestor/core';
import type { ReactNode } from 'react';

export function UncostedNote({ amount }: { amount: string | null | undefined }): ReactNode {
  if (!amount || decimal(amount).isZero()) return null;
  return (
    <Alert color="yellow" role="note">
      {formatMoney(amount)} em vendas ainda não têm custo conhecido, e ficam fora do lucro.
    </Alert>
  );
}
