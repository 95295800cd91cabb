import { Box, Button, Group, Text } from '@mantine/core';
import { costColumn } from '@webgestor/catalog/web';
import { pluralise } from '@webgestor/contract';
import { useCurrentStore } from '@webgestor/stores/web';
import { type Column, column, DataGrid, useApi, useRights } from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import type { TransferDraft } from './TransferForm.tsx';
import { DAYS_TO_COVER, MAY_SEND_GOODS, transfersContract, type TransferSuggestion } from './transfers.contract.ts';

type Line = TransferSuggestion['item'][number];

const routeId = ({ origem_id, destino_id }: TransferSuggestion): string => `${origem_id}-${destino_id}`;

const ROUTES: Column<TransferSuggestion>[] = [
  column.text('origem', 'Origem', { minWidth: 110, tooltipField: 'origem' }),
  column.text('destino', 'Destino', { role: 'main', minWidth: 110, tooltipField: 'destino' }),
  costColumn('valor', 'Custo', { role: 'main', width: 96 }),
];

const LINES: Column<Line>[] = [
  column.text('produto', 'Produto', { tooltipField: 'produto' }),
  column.quantity('saldo_origem', 'Na origem', { width: 90 }),
  column.quantity('saldo_destino', 'No destino', { width: 92 }),
  column.quantity('quantidade', 'Transferir', { role: 'main', width: 96, cellStyle: { paddingRight: 22 } }),
];

export function Suggestions({
  storeId,
  onSend,
}: {
  storeId: number | null;
  onSend: (draft: TransferDraft) => void;
}): ReactNode {
  const query = useApi(transfersContract.suggestions, { loja: storeId });
  const { can } = useRights();
  const { stores } = useCurrentStore();
  const [chosenId, choose] = useState('');
  const routes = query.data?.lista;
  const route = routes?.find((each) => routeId(each) === chosenId) ?? routes?.[0];
  const maySend = can(MAY_SEND_GOODS) && stores.some(({ filial_id }) => filial_id === route?.origem_id);

  return (
    <Group gap="sm" align="flex-start">
      <Box flex="2 1 380px">
        <DataGrid
          label="Sugestões"
          columns={ROUTES}
          rows={routes}
          rowId={routeId}
          source={query}
          height={routes && routes.length > 12 ? 480 : undefined}
          emptyHint="Nenhuma loja tem de sobra o que falta em outra."
          selection={{ row: route, onSelect: (row) => choose(routeId(row)) }}
        />
      </Box>
      {route && (
        <Box flex="3 1 520px">
          <DataGrid
            label={`De ${route.origem} para ${route.destino}`}
            columns={LINES}
            rows={route.item}
            rowId={({ produto_id }) => produto_id}
            height={route.item.length > 11 ? 432 : undefined}
            footer={
              <Group justify="space-between" px="sm" py={6} mih={48}>
                <Text size="xs" c="dimmed">
                  {pluralise(route.item.length, 'produto')}, para {DAYS_TO_COVER} dias de venda
                </Text>
                {maySend && (
                  <Button
                    onClick={() =>
                      onSend({ filial_id: route.origem_id, destino_id: route.destino_id, item: route.item })
                    }
                  >
                    Revisar e enviar
                  </Button>
                )}
              </Group>
            }
          />
        </Box>
      )}
    </Group>
  );
}
