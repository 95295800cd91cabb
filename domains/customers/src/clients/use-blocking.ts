import { notifications } from '@mantine/notifications';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { messageOf } from '@webgestor/contract';
import { useServices } from '@webgestor/ui';
import { useState } from 'react';
import { clientsContract, type ListedClient } from './clients.contract.ts';

const FAILURE_TOAST_MS = 5000;

interface Blocking {
  /** A row as it will be once its flip is stored. */
  shown: (client: ListedClient) => ListedClient;
  flip: (client: ListedClient) => void;
}

/** A switch flips at once, and goes back if the server refuses. */
export function useBlocking(): Blocking {
  const { api, dialogs } = useServices();
  const queries = useQueryClient();
  const [wanted, setWanted] = useState<Partial<Record<number, boolean>>>({});
  const { mutate } = useMutation({
    networkMode: 'always',
    // Two quick flips reach the server in the order in which they were made.
    scope: { id: 'blocking' },
    mutationFn: ({ cliente_id, cliente, cli_bloqueado }: ListedClient) =>
      api(clientsContract.activate, { 0: { cliente_id, cliente, ativo: cli_bloqueado } }),
    onMutate: ({ cliente_id, cli_bloqueado }) => setWanted((before) => ({ ...before, [cliente_id]: !cli_bloqueado })),
    async onSuccess({ msg }) {
      dialogs.toast('Pronto!', msg);
      await queries.invalidateQueries({ queryKey: [clientsContract.search.method, clientsContract.search.path] });
    },
    onError: (error, { cliente, cli_bloqueado }) =>
      notifications.show({
        title: `Cliente ${cliente}, erro ao tentar ser ${cli_bloqueado ? 'desbloqueado' : 'bloqueado'}!`,
        message: messageOf(error),
        color: 'red',
        withBorder: true,
        autoClose: FAILURE_TOAST_MS,
        closeButtonProps: { 'aria-label': 'Dispensar' },
      }),
    onSettled: (_answer, _error, { cliente_id, cli_bloqueado }) =>
      setWanted((before) => (before[cliente_id] === cli_bloqueado ? before : { ...before, [cliente_id]: undefined })),
  });
  return {
    shown: (client) => ({ ...client, cli_bloqueado: wanted[client.cliente_id] ?? client.cli_bloqueado }),
    flip: mutate,
  };
}
