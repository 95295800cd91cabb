import { ActionIcon, Alert, Badge, Button, Group, Paper, SegmentedControl, Stack, Text } from '@mantine/core';
import { IconArrowBackUp } from '@tabler/icons-react';
import { messageOf, pluralise } from '@webgestor/contract';
import { formatDate, formatQuantity } from '@webgestor/core';
import { ScanField, useRights } from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import type { SnapshotFrom } from 'xstate';
import { PickedGoodsForm } from './PickedGoodsForm.tsx';
import { LONGEST_CODE, MAY_CHECK_GOODS, type Receiving, type ShownReading } from './receiving.contract.ts';
import type { ReceivingEvent, receivingMachine } from './receiving.machine.ts';

function ReadingRow({ reading, undo }: { reading: ShownReading; undo: ReactNode }): ReactNode {
  const { produto, unidades, total, num_lote, validade, avariada, vencida, consta } = reading;
  const details = [num_lote && `Lote ${num_lote}`, validade && `vence ${formatDate(validade)}`];
  return (
    <Paper component="li" withBorder px="sm" py={6}>
      <Group wrap="nowrap" gap="sm">
        <Stack gap={0} flex={1} miw={0}>
          <Text size="sm" fw={500} lineClamp={2}>
            {produto}
          </Text>
          <Group gap={6}>
            <Text size="xs" c="dimmed">
              {[`${formatQuantity(total)} ao todo`, ...details].filter(Boolean).join(' · ')}
            </Text>
            {(avariada || vencida) && <Badge color="red">{vencida ? 'Vencido' : 'Avariado'}</Badge>}
            {!consta && <Badge color="yellow">Fora do documento</Badge>}
          </Group>
        </Stack>
        <Text fw={600} className="tabular">
          +{formatQuantity(unidades)}
        </Text>
        {undo}
      </Group>
    </Paper>
  );
}

interface CountingProps {
  receiving: Receiving;
  snapshot: SnapshotFrom<typeof receivingMachine>;
  send: (event: ReceivingEvent) => void;
}

export function Counting({ receiving, snapshot, send }: CountingProps): ReactNode {
  const mayCount = useRights().can(MAY_CHECK_GOODS);
  const [avariada, setDamaged] = useState(false);
  const [isPicking, setPicking] = useState(false);
  const { waiting, refused, error } = snapshot.context;
  const isIdle = snapshot.matches({ counting: 'listening' });

  return (
    <>
      {mayCount && (
        <>
          <ScanField
            label="Código de barras"
            placeholder="Leia um produto, ou digite 12*código"
            maxLength={LONGEST_CODE}
            onRead={(codigo) => send({ type: 'READ', codigo, avariada })}
          />
          <Group justify="space-between" gap="xs">
            <SegmentedControl
              aria-label="Estado do que é lido"
              data={['Em ordem', 'Avariado']}
              color={avariada ? 'red.9' : undefined}
              value={avariada ? 'Avariado' : 'Em ordem'}
              onChange={(picked) => setDamaged(picked === 'Avariado')}
            />
            <Button variant="default" onClick={() => setPicking(true)}>
              Sem código
            </Button>
          </Group>
        </>
      )}
      {error !== null && (
        <Alert color="yellow" py="xs" title="Pode continuar lendo: as leituras ficam guardadas neste aparelho">
          {messageOf(error)}
        </Alert>
      )}
      {refused.length > 0 && (
        <Alert
          color="red"
          py="xs"
          title="Estas leituras não entraram"
          withCloseButton
          closeButtonLabel="Dispensar"
          style={{ overflowWrap: 'anywhere' }}
          onClose={() => send({ type: 'DISMISS' })}
        >
          {refused.map((reason, index) => (
            <div key={index}>{reason}</div>
          ))}
        </Alert>
      )}
      <Group justify="space-between" gap="xs">
        <Text size="sm" role="status" aria-label="Total lido">
          <b>{formatQuantity(receiving.unidades)}</b> un. lidas
          {waiting.length > 0 && ` · ${pluralise(waiting.length, 'leitura')} na fila`}
        </Text>
        {mayCount && (
          <Button
            disabled={!isIdle || receiving.leituras.length === 0}
            onClick={() => send({ type: 'STEP', step: { name: 'end' } })}
          >
            Terminar a contagem
          </Button>
        )}
      </Group>
      <Stack component="ul" aria-label="Leituras" gap={6} m={0} p={0}>
        {receiving.leituras.map((reading) => (
          <ReadingRow
            key={reading.leitura}
            reading={reading}
            undo={
              mayCount && (
                <ActionIcon
                  variant="subtle"
                  color="gray"
                  size="lg"
                  aria-label={`Desfazer a leitura de ${reading.produto}`}
                  disabled={!isIdle}
                  // The second click of a double click would fall on the reading that moved up.
                  onClick={({ detail }) =>
                    detail < 2 && send({ type: 'STEP', step: { name: 'unscan', leitura: reading.leitura } })
                  }
                >
                  <IconArrowBackUp size={18} />
                </ActionIcon>
              )
            }
          />
        ))}
      </Stack>
      {isPicking && (
        <PickedGoodsForm
          lines={receiving.linhas}
          onPick={(linha, codigo) => send({ type: 'READ', linha, codigo, avariada })}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
}
