import { Box, Button, Skeleton } from '@mantine/core';
import { IconArrowLeft } from '@tabler/icons-react';
import { Failure, LeaveGuard, linkTo, Page, useRights, useServices } from '@webgestor/ui';
import { useMachine } from '@xstate/react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { Counting } from './Counting.tsx';
import { Differences } from './Differences.tsx';
import { LateReadings } from './LateReadings.tsx';
import { MAY_CHECK_GOODS, type Reading, RECEIVING_STATES, receivingScreen } from './receiving.contract.ts';
import { receivingMachine } from './receiving.machine.ts';

function keptReadings(id: number): { waiting: Reading[]; keep: (waiting: Reading[]) => void } {
  const name = `recebimento-${id}`;
  return {
    waiting: JSON.parse(sessionStorage.getItem(name) ?? '[]') as Reading[],
    keep: (waiting) => sessionStorage.setItem(name, JSON.stringify(waiting)),
  };
}

export function ReceivingPage({ id }: { id: number }): ReactNode {
  const [kept] = useState(() => keptReadings(id));
  const [snapshot, send] = useMachine(receivingMachine, { input: { ...useServices(), ...kept, conferencia_id: id } });
  const { receiving, waiting, error } = snapshot.context;
  const isCounting = receiving?.situacao === 'aberta';
  const mayDiscard = useRights().can(MAY_CHECK_GOODS) && (isCounting || receiving?.situacao === 'contada');
  const discard = { type: 'STEP', step: { name: 'discard' } } as const;

  return (
    <Box maw={760}>
      <Page
        title={receiving?.documento ?? receivingScreen.title}
        subtitle={
          receiving && [receiving.remetente, receiving.fantasia, RECEIVING_STATES[receiving.situacao]].join(' · ')
        }
        actions={
          <>
            <Button
              component={Link}
              to={linkTo(receivingScreen)}
              variant="subtle"
              color="gray"
              leftSection={<IconArrowLeft size={16} />}
            >
              Voltar à lista
            </Button>
            {mayDiscard && (
              <Button variant="subtle" color="red" disabled={!snapshot.can(discard)} onClick={() => send(discard)}>
                Descartar
              </Button>
            )}
          </>
        }
      >
        {snapshot.matches('failed') && <Failure error={error} retry={() => send({ type: 'RETRY' })} />}
        {snapshot.matches('loading') && !receiving && <Skeleton h={200} />}
        {receiving && !isCounting && <LateReadings state={receiving.situacao} count={waiting.length} send={send} />}
        {isCounting && <Counting receiving={receiving} snapshot={snapshot} send={send} />}
        {receiving?.resultado && (
          <Differences
            receiving={receiving}
            outcome={receiving.resultado}
            busy={snapshot.matches('saving')}
            lacksReadings={waiting.length > 0}
            send={send}
          />
        )}
        <LeaveGuard unsaved={isCounting && waiting.length > 0} />
      </Page>
    </Box>
  );
}
