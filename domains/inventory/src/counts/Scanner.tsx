import { Alert, Group, Text, TextInput } from '@mantine/core';
import { IconBarcode } from '@tabler/icons-react';
import { formatQuantity } from '@webgestor/core';
import { LeaveGuard, submitting, useServices } from '@webgestor/ui';
import { useMachine } from '@xstate/react';
import { type ReactNode, useState } from 'react';
import { scannerMachine } from './scanner.machine.ts';

export function Scanner({ countId }: { countId: number }): ReactNode {
  const [{ context }, send] = useMachine(scannerMachine, { input: { api: useServices().api, countId } });
  const [typed, setTyped] = useState('');
  const { waiting, last, refused } = context;

  function read(): void {
    if (typed.trim()) send({ type: 'READ', typed: typed.trim() });
    setTyped('');
  }

  return (
    <>
      <form {...submitting(read)}>
        <Group gap="sm">
          <TextInput
            aria-label="Código de barras"
            placeholder="Leia um código, ou digite 12*código"
            leftSection={<IconBarcode size={18} />}
            w={320}
            maxLength={70}
            autoComplete="off"
            autoFocus
            value={typed}
            onChange={(event) => setTyped(event.currentTarget.value)}
          />
          <Text size="sm" role="status" flex={1} truncate>
            {last && (
              <>
                {last.produto}: <b>{formatQuantity(last.quantidade)}</b>
              </>
            )}
            {waiting.length > 1 && ` (${waiting.length} leituras na fila)`}
          </Text>
        </Group>
      </form>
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
