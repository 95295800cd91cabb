import { Stack, Text } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { formatQuantity, sum } from '@webgestor/core';
import { useCurrentStore } from '@webgestor/stores/web';
import { type Column, column, DataGrid, Dialog, Notice, SearchField, useApi } from '@webgestor/ui';
import { type ReactNode, useMemo } from 'react';
import { expiryContract, type TracedBatch } from './expiry.contract.ts';
import { useExits } from './use-exits.tsx';

const COLUMNS: Column<TracedBatch>[] = [
  column.text('fantasia', 'Loja', { role: 'name' }),
  column.text('produto', 'Produto', { flex: 2, tooltipField: 'produto' }),
  column.date('validade', 'Validade', { width: 104 }),
  column.quantity('quantidade', 'Quantidade', { width: 100 }),
  column.choice(
    'em_transito',
    'Onde',
    { true: 'Em trânsito', false: 'Em estoque', S: 'Em trânsito', N: 'Em estoque' },
    { width: 104 },
  ),
];

interface RecallProps {
  batch: string;
  onChange: (batch: string) => void;
  onClose: () => void;
}

export function RecallDialog({ batch, onChange, onClose }: RecallProps): ReactNode {
  const num_lote = batch.trim().slice(0, 40);
  const query = useApi(expiryContract.trace, num_lote ? { num_lote } : null);
  const { stores } = useCurrentStore();
  const exits = useExits<TracedBatch>(
    'recolhimento',
    (row) => !row.em_transito && stores.some(({ filial_id }) => filial_id === row.filial_id),
  );
  const columns = useMemo(() => [...COLUMNS, ...exits.columns], [exits.columns]);
  return (
    <Dialog title="Rastrear lote" size={900} onClose={onClose}>
      <Stack gap="sm" mih={260}>
        <SearchField placeholder="Número do lote" data-autofocus value={batch} onChange={onChange} />
        {num_lote ? (
          <DataGrid
            label="Lojas com o lote"
            columns={columns}
            rows={query.data?.lista}
            rowId={(row) => [row.filial_id, row.produto_id, row.num_lote, row.validade, row.em_transito].join()}
            source={query}
            footer={
              <Text size="xs" c="dimmed" p="sm">
                {formatQuantity(sum(query.data?.lista.map(({ quantidade }) => quantidade) ?? []))} un. na rede
              </Text>
            }
          />
        ) : (
          <Notice
            Icon={IconSearch}
            title="Qual lote foi recolhido?"
            hint="A busca cobre o estoque de toda a rede e o que está em trânsito."
          />
        )}
      </Stack>
      {exits.form}
    </Dialog>
  );
}
