import { Badge, Button, Group, Skeleton, Stack } from '@mantine/core';
import { IconFileTypePdf } from '@tabler/icons-react';
import { costColumn } from '@webgestor/catalog/web';
import { formatInstant, formatMoney, parseAccessKey } from '@webgestor/core';
import { useCurrentStore } from '@webgestor/stores/web';
import {
  type Column,
  column,
  DataGrid,
  Dialog,
  DialogFooter,
  DocumentButton,
  Fact,
  Failure,
  useApi,
  useCommand,
  useRights,
  WRAPPED,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import {
  batchNames,
  MAY_RECEIVE_GOODS,
  MAY_SEND_GOODS,
  type Transfer,
  TRANSFER_STATES,
  transfersContract,
} from './transfers.contract.ts';

const COLORS = { transito: 'blue', recebida: 'green', cancelada: 'gray' };

export function TransferState({ value }: { value: Transfer['situacao'] }): ReactNode {
  return <Badge color={COLORS[value]}>{TRANSFER_STATES[value]}</Badge>;
}

const COLUMNS: Column<Transfer['item'][number]>[] = [
  column.code('produto_id', 'Código', { width: 76 }),
  column.text('produto', 'Produto', { tooltipField: 'produto' }),
  {
    colId: 'lotes',
    headerName: 'Lotes',
    flex: 1,
    valueGetter: ({ data }) => (data && batchNames(data)) || '–',
    ...WRAPPED,
  },
  column.quantity('quantidade', 'Quantidade', { width: 100 }),
  costColumn('valor', 'Custo', { width: 100 }),
];

function Details({ transfer }: { transfer: Transfer }): ReactNode {
  const { enviada_em, recebida_em, fuso, chave, observacao, valor, item } = transfer;
  return (
    <Stack gap="sm">
      <Group justify="space-between" align="flex-start">
        <Fact label="Origem">{transfer.origem}</Fact>
        <Fact label="Destino">{transfer.destino}</Fact>
        <Fact label="Enviada em">{formatInstant(enviada_em, fuso)}</Fact>
        <Fact label="Recebida em">{recebida_em && formatInstant(recebida_em, fuso)}</Fact>
        <Fact label="NF-e">{chave && parseAccessKey(chave)?.number}</Fact>
        {valor && <Fact label="Custo">{formatMoney(valor)}</Fact>}
        <Fact label="Situação">
          <TransferState value={transfer.situacao} />
        </Fact>
      </Group>
      {observacao && <Fact label="Observação">{observacao}</Fact>}
      <DataGrid
        label="Produtos"
        columns={COLUMNS}
        rows={item}
        rowId={({ linha }) => linha}
        height={item.length > 10 ? 400 : undefined}
      />
    </Stack>
  );
}

export function TransferDialog({ id, onClose }: { id: number; onClose: () => void }): ReactNode {
  const key = { transferencia_id: id };
  const { can } = useRights();
  const { stores } = useCurrentStore();
  const { data, error, refetch } = useApi(transfersContract.read, key);
  const [receive, cancel] = [useCommand(transfersContract.receive), useCommand(transfersContract.cancel)];
  const transfer = data?.lista[0];
  const may = (permission: string, storeId: number | undefined): boolean =>
    transfer?.situacao === 'transito' && can(permission) && stores.some(({ filial_id }) => filial_id === storeId);

  return (
    <Dialog title={`Transferência ${id}`} size={940} onClose={onClose}>
      {error ? (
        <Failure error={error} retry={refetch} />
      ) : transfer ? (
        <Details transfer={transfer} />
      ) : (
        <Skeleton h={200} />
      )}
      <DialogFooter
        onClose={onClose}
        focused
        aside={
          <>
            <DocumentButton Icon={IconFileTypePdf} title="Romaneio" endpoint={transfersContract.print} input={key}>
              Romaneio
            </DocumentButton>
            {may(MAY_SEND_GOODS, transfer?.origem_id) && (
              <Button
                variant="subtle"
                color="red"
                loading={cancel.busy}
                onClick={() =>
                  cancel.run(key, {
                    title: 'Cancelar a transferência?',
                    message: `Os produtos voltam ao estoque de ${transfer?.origem}.`,
                    yes: 'Cancelar a transferência',
                    no: 'Voltar',
                    dangerous: true,
                  })
                }
              >
                Cancelar
              </Button>
            )}
          </>
        }
      >
        {may(MAY_RECEIVE_GOODS, transfer?.destino_id) && (
          <Button
            loading={receive.busy}
            onClick={() =>
              receive.run(key, {
                title: 'Receber a transferência?',
                message: `Os produtos entram agora no estoque de ${transfer?.destino}.`,
                yes: 'Receber',
              })
            }
          >
            Receber
          </Button>
        )}
      </DialogFooter>
    </Dialog>
  );
}
