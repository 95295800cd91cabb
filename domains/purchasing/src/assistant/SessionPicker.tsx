import { Badge, Button } from '@mantine/core';
import { IconArrowRight, IconTrash } from '@tabler/icons-react';
import { messageOf, permissionFor, refusal } from '@webgestor/contract';
import {
  type Column,
  column,
  DataGrid,
  Dialog,
  DialogFooter,
  useApi,
  useCommand,
  useRights,
  useRowAction,
} from '@webgestor/ui';
import { type ReactNode, useEffect, useMemo } from 'react';
import { assistantContract, assistantScreen, type OrderSession } from './assistant.contract.ts';

const COLOURS = { Nova: 'gray', 'Em andamento': 'yellow', Confirmada: 'green' };

const COLUMNS: Column<OrderSession>[] = [
  column.code('pedidos_sessao_id', 'ID', { width: 64 }),
  column.instant('dt_inicio', 'Data de início'),
  column.text('usuario', 'Vendedor'),
  column.text('status', 'Status', {
    width: 140,
    cellRenderer: ({ value }: { value: OrderSession['status'] }) => <Badge color={COLOURS[value]}>{value}</Badge>,
  }),
];

interface PickerProps {
  current: number | null;
  onPick: (sessionId: number | null) => void;
  onClose: () => void;
}

export function SessionPicker({ current, onPick, onClose }: PickerProps): ReactNode {
  const mayEdit = useRights().can(permissionFor(assistantScreen, 'montar'));
  const { data, error, isFetching, refetch } = useApi(assistantContract.sessions, {});
  function pick({ pedidos_sessao_id }: Pick<OrderSession, 'pedidos_sessao_id'>): void {
    onPick(pedidos_sessao_id);
    onClose();
  }
  const creation = useCommand(assistantContract.createSession, {
    failure: 'Erro na criação de nova sessão!',
    onDone: pick,
  });
  const removal = useCommand(assistantContract.removeSession, { failure: 'Erro na remoção da sessão!' });
  const isGone =
    current !== null &&
    removal.answer !== undefined &&
    data?.lista.every(({ pedidos_sessao_id }) => pedidos_sessao_id !== current);
  useEffect(() => void (isGone && onPick(null)));

  const remove = useRowAction<OrderSession>({
    label: 'Excluir sessão',
    Icon: IconTrash,
    run: ({ pedidos_sessao_id: sessao_id }) =>
      removal.run(
        { sessao_id },
        {
          title: `Excluir a sessão ${sessao_id}?`,
          message: 'O que ainda não foi confirmado e as cotações dela se perdem.',
          yes: 'SIM',
          dangerous: true,
        },
      ),
  });
  const select = useRowAction<OrderSession>({ label: 'Selecionar', Icon: IconArrowRight, color: 'brand', run: pick });
  const columns = useMemo(() => [...COLUMNS, ...(mayEdit ? [remove] : []), select], [mayEdit, remove, select]);

  return (
    <Dialog title="Sessões de pedido" size={700} onClose={onClose}>
      <DataGrid
        label="Sessões"
        columns={columns}
        rows={data?.lista}
        rowId={({ pedidos_sessao_id }) => pedidos_sessao_id}
        source={{
          isFetching,
          refetch,
          error: error && refusal('not-listed', `Erro na consulta de sessões! ${messageOf(error)}`),
        }}
        height={(data?.lista.length ?? 0) > 8 ? 330 : undefined}
        emptyHint="Uma sessão guarda os pedidos das lojas enquanto você os prepara."
        options={{
          onRowDoubleClicked: ({ data: session }) => session && pick(session),
          onCellKeyDown: ({ data: session, event }) =>
            session &&
            event instanceof KeyboardEvent &&
            event.key === 'Enter' &&
            !event.defaultPrevented &&
            pick(session),
        }}
      />
      <DialogFooter onClose={onClose}>
        {mayEdit && (
          <Button data-autofocus loading={creation.busy} onClick={() => creation.run({})}>
            Nova sessão
          </Button>
        )}
      </DialogFooter>
    </Dialog>
  );
}
