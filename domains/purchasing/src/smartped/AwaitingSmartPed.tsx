import { Loader } from '@mantine/core';
import { IconHourglass } from '@tabler/icons-react';
import { Failure, Notice, useServices } from '@webgestor/ui';
import { useMachine } from '@xstate/react';
import type { ReactNode } from 'react';
import { awaitingMachine } from './awaiting.machine.ts';

export function AwaitingSmartPed({ quotationId }: { quotationId: number }): ReactNode {
  const [snapshot, send] = useMachine(awaitingMachine, { input: { api: useServices().api, quotationId } });
  if (snapshot.matches('failed'))
    return <Failure error={snapshot.context.error} retry={() => send({ type: 'RETRY' })} />;
  return (
    <Notice
      Icon={IconHourglass}
      color="brand"
      title="Aguardando as distribuidoras"
      hint="Você pode fechar esta janela e voltar por Ferramentas, Cotações da sessão."
    >
      <Loader size="sm" type="dots" role="status" aria-label="Consultando o SmartPed" />
    </Notice>
  );
}
