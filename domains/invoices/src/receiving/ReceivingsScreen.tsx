import { Badge, Button, Group, Stack, Text } from '@mantine/core';
import { formatInstant } from '@webgestor/core';
import {
  type Column,
  column,
  DataGrid,
  Page,
  ScanField,
  urlNumber,
  UrlPager,
  useApi,
  useCommand,
  usePaging,
  useRights,
  useUrlState,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import {
  type ListedReceiving,
  LONGEST_CODE,
  MAY_CHECK_GOODS,
  RECEIVING_STATES,
  receivingContract,
  receivingScreen,
} from './receiving.contract.ts';
import { ReceivingPage } from './ReceivingPage.tsx';

const COLORS = { aberta: 'blue', contada: 'yellow', concluida: 'green', cancelada: 'gray' };

const COLUMNS: Column<ListedReceiving>[] = [
  column.text('documento', 'Documento', { width: 140 }),
  column.text('situacao', 'Situação', {
    width: 120,
    cellRenderer: ({ value }: { value: ListedReceiving['situacao'] }) => (
      <Badge color={COLORS[value]}>{RECEIVING_STATES[value]}</Badge>
    ),
  }),
  column.text('remetente', 'Remetente', { flex: 2, tooltipField: 'remetente' }),
  column.text('fantasia', 'Loja', { tooltipField: 'fantasia' }),
  {
    colId: 'aberta_em',
    headerName: 'Iniciado em',
    width: 150,
    valueGetter: ({ data }) => data && formatInstant(data.aberta_em, data.fuso),
  },
];

function Receivings({ onOpen }: { onOpen: (receiving: { conferencia_id: number }) => void }): ReactNode {
  const query = useApi(receivingContract.list, usePaging());
  const open = useCommand(receivingContract.open, { failure: 'Não foi possível começar', onDone: onOpen });
  return (
    <Page title={receivingScreen.title} subtitle="Confira com o leitor o que chegou, sem ver as quantidades da nota">
      {useRights().can(MAY_CHECK_GOODS) && (
        <Stack gap="xs">
          <ScanField
            label="Chave do DANFE ou número da transferência"
            placeholder="Leia a chave do DANFE"
            w="min(100%, 460px)"
            maxLength={LONGEST_CODE}
            onRead={(codigo) => open.run({ codigo })}
          />
          <Group gap="xs">
            <Text size="sm" c="dimmed">
              De uma transferência, digite o número.
            </Text>
            {query.data?.a_caminho.map(({ transferencia_id, destino }) => (
              <Button
                key={transferencia_id}
                variant="default"
                size="xs"
                maw="100%"
                onClick={() => open.run({ codigo: String(transferencia_id) })}
              >
                Nº {transferencia_id}, para {destino}
              </Button>
            ))}
          </Group>
        </Stack>
      )}
      <DataGrid
        label="Recebimentos"
        columns={COLUMNS}
        rows={query.data?.lista}
        rowId={({ conferencia_id }) => conferencia_id}
        source={query}
        emptyHint="Conferir é opcional: a nota ou a transferência que ninguém confere entra inteira no estoque."
        onOpen={onOpen}
        footer={<UrlPager total={query.data?.total} />}
      />
    </Page>
  );
}

export function ReceivingsScreen(): ReactNode {
  const [url, setUrl] = useUrlState({ registro: '' });
  const id = urlNumber(url.registro);
  if (id) return <ReceivingPage key={id} id={id} />;
  return <Receivings onOpen={({ conferencia_id }) => setUrl({ registro: conferencia_id })} />;
}
