import { Button, Group, Text } from '@mantine/core';
import type { InputOf } from '@webgestor/contract';
import { sum } from '@webgestor/core';
import { type Column, column, DataGrid, Dialog, useApi } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { type PaymentMethod, cashRegistersContract } from './cash-registers.contract.ts';
import { DIFFERENCE } from './cash-list.tsx';

const COLUMNS: Column<PaymentMethod>[] = [
  column.text('tipo_pagamento', 'Forma'),
  column.money('vendas', 'Vendas'),
  column.money('recebimentos', 'Recebimentos'),
  column.money('esperado', 'Esperado', { role: 'main' }),
  column.money('contado', 'Contado'),
  column.money('diferenca', 'Diferença', { ...DIFFERENCE, role: 'main' }),
];

function totalsOf(methods: readonly PaymentMethod[]): object {
  const totals = (['vendas', 'recebimentos', 'esperado', 'contado', 'diferenca'] as const).map((name) => {
    const known = methods.flatMap((method) => method[name] ?? []);
    return [name, known.length > 0 ? sum(known).toFixed(2) : null] as const;
  });
  return { forma: 'total', tipo_pagamento: 'Total', ...Object.fromEntries(totals) };
}

interface PaymentMethodsProps {
  register: InputOf<typeof cashRegistersContract.paymentMethods>;
  onClose: () => void;
}

export function PaymentMethodsDialog({ register, onClose }: PaymentMethodsProps): ReactNode {
  const query = useApi(cashRegistersContract.paymentMethods, register);
  const methods = query.data?.lista;
  return (
    <Dialog title="Formas de Pagamento" size={820} onClose={onClose}>
      <DataGrid
        label="Formas de Pagamento"
        columns={COLUMNS}
        rows={methods}
        rowId={({ forma }) => forma}
        source={query}
        options={{ pinnedBottomRowData: methods && [totalsOf(methods)] }}
      />
      <Group justify="space-between" wrap="nowrap" className="dialog-footer">
        <Text size="xs" c="dimmed">
          O dinheiro esperado soma abertura, recargas e suprimento, e abate sangria e devoluções à vista.
        </Text>
        <Button variant="default" flex="none" data-autofocus onClick={onClose}>
          Fechar
        </Button>
      </Group>
    </Dialog>
  );
}
