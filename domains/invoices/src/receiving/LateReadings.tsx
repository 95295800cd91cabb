import { Alert, Button, Group, Text } from '@mantine/core';
import { pluralise } from '@webgestor/contract';
import { ScanField, useRights } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { LONGEST_CODE, MAY_CHECK_GOODS, type Receiving } from './receiving.contract.ts';
import type { ReceivingEvent } from './receiving.machine.ts';

const REMEDIES: Partial<Record<Receiving['situacao'], string>> = {
  contada: 'Para incluir, clique em Voltar a contar.',
  concluida: 'Para incluir, é preciso estornar o recebimento.',
};

interface LateReadingsProps {
  state: Receiving['situacao'];
  count: number;
  send: (event: ReceivingEvent) => void;
}

/** Takes what is read after the count has ended. Otherwise it would be lost, and its Enter would press a button. */
export function LateReadings({ state, count, send }: LateReadingsProps): ReactNode {
  const mayCount = useRights().can(MAY_CHECK_GOODS);
  return (
    <>
      {mayCount && (
        <ScanField
          label="Código de barras"
          placeholder="A contagem terminou"
          maxLength={LONGEST_CODE}
          autoFocus={false}
          onRead={(codigo) => send({ type: 'READ', codigo })}
        />
      )}
      {count > 0 && (
        <Alert color="red" py="xs">
          <Group justify="space-between" gap="xs">
            <Text size="sm">
              A contagem terminou sem {pluralise(count, 'leitura')} deste aparelho. {REMEDIES[state]}
            </Text>
            <Button variant="default" size="compact-sm" onClick={() => send({ type: 'DROP_WAITING' })}>
              Deixar de fora
            </Button>
          </Group>
        </Alert>
      )}
    </>
  );
}
