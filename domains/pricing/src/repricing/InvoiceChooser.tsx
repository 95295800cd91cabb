import { Button, Group, Stack, TextInput } from '@mantine/core';
import { type Column, column, DataGrid, Dialog, matchesSearch, SearchField, useApi } from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { type ChoosableInvoice, repricingContract } from './repricing.contract.ts';

const COLUMNS: Column<ChoosableInvoice>[] = [
  column.code('nota_fiscal', 'Nota'),
  column.text('fornecedor', 'Fornecedor', { flex: 2 }),
  column.text('fantasia', 'Loja'),
  column.date('data_recebimento', 'Recebimento'),
  column.money('valor_total', 'Valor'),
];

interface InvoiceChooserProps {
  storeId: number | undefined;
  /** That of the invoice that is chosen. */
  number: string;
  onChoose: (invoice: ChoosableInvoice) => void;
}

export function InvoiceChooser({ storeId, number, onChoose }: InvoiceChooserProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const query = useApi(
    repricingContract.products,
    typed !== null && storeId ? { filial_id: storeId, filtros: [{ tipo: 'nota' }] } : null,
  );
  return (
    <Group gap="xs" align="flex-end">
      <TextInput
        label="Nota Fiscal"
        placeholder="Nenhuma"
        w={160}
        value={number}
        readOnly
        tabIndex={-1}
        variant="filled"
      />
      <Button variant="default" onClick={() => setTyped('')}>
        Escolher nota
      </Button>
      {typed !== null && (
        <Dialog title="Escolha a nota fiscal" size={900} onClose={() => setTyped(null)}>
          <Stack gap="sm">
            <SearchField
              data-autofocus
              w={320}
              placeholder="Buscar por número ou fornecedor..."
              value={typed}
              onChange={setTyped}
            />
            <DataGrid
              label="Notas fiscais"
              columns={COLUMNS}
              rows={query.data?.notas.filter(({ nota_fiscal, fornecedor }) =>
                matchesSearch(`${nota_fiscal} ${fornecedor}`, typed),
              )}
              rowId={({ cab_nota_id }) => cab_nota_id}
              source={query}
              height={400}
              emptyHint={typed ? undefined : 'Esta loja ainda não lançou notas.'}
              onOpen={(invoice) => {
                onChoose(invoice);
                setTyped(null);
              }}
            />
          </Stack>
        </Dialog>
      )}
    </Group>
  );
}
