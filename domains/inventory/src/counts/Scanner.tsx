import { Alert, Group, Text } from '@mantine/core';
import { formatQuantity } from '@webgestor/core';
import { LeaveGuard, ScanField, useServices } from '@webgestor/ui';
import { useMachine } from '@xstate/react';
import type { ReactNode } from 'react';
import { LONGEST_READING } from './counts.contract.ts';
import { scannerMachine } from './scanner.machine.ts';

export function Scanner({ countId }: { countId: number }): ReactNode {
  const [{ context }, send] = useMachine(scannerMachine, { input: { api: useServices().api, countId } });
  const { waiting, last, refused } = context;

  return (
    <>
      <Group gap="sm">
        <ScanField
          label="Código de barras"
          placeholder="Leia um código, ou digite 12*código"
          w={320}
          maxLength={LONGEST_READING}
          onRead={(typed) => send({ type: 'READ', typed })}
        />
        <Text size="sm" role="status" flex={1} miw={240} truncate>
          {last && (
            <>
              {last.produto}: <b>{formatQuantity(last.quantidade)}</b>
            </>
          )}
          {waiting.length > 1 && ` (${waiting.length} leituras na fila)`}
        </Text>
      </Group>
      {refused.length > 0 && (
        <Alert
          color="red"
          py="xs"
          title="Estas leituras não entraram na contagem"
          withCloseButton
          closeButtonLabel="Dispensar"
          onClose={() => send({ type: 'DISMISS' })}
        >
          {refused.map(({ typed: reading, reason }, index) => (
            <div key={index}>{reason.includes(reading) ? reason : `${reading}: ${reason}`}</div>
          ))}
        </Alert>
      )}
      <LeaveGuard unsaved={waiting.length > 0} />
    </>
  );
}
