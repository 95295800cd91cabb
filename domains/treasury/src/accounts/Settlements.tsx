import { Badge, Button, Group, Stack, Text } from '@mantine/core';
import type { Endpoint } from '@webgestor/contract';
import { formatDate, formatMoney } from '@webgestor/core';
import { useCommand } from '@webgestor/ui';
import type { ReactNode } from 'react';
import type { Settlement } from '../cards/cards.contract.ts';

const SHOWN = 5;

/** What settled a deposit or a month. Those that no bank's row stands for may be undone. */
export function Settlements({
  settlements,
  reverse,
  mayReverse,
}: {
  settlements: Settlement[];
  reverse: Endpoint;
  mayReverse: boolean;
}): ReactNode {
  const reversal = useCommand(reverse);
  const shown = settlements.filter(({ conciliado }, index) => !conciliado || index < SHOWN);
  if (shown.length === 0) return null;
  return (
    <Stack gap={2} role="group" aria-label="Baixas">
      {shown.map(({ lancamento_id, dia, descricao, valor, conciliado }) => (
        <Group key={lancamento_id} gap="sm" wrap="nowrap" mih={26}>
          <Text size="sm" flex={1} className="tabular">
            {formatDate(dia)} · {descricao}
          </Text>
          <Text size="sm" fw={560} className="figure">
            {formatMoney(valor)}
          </Text>
          {conciliado && <Badge color="green">No extrato</Badge>}
          {!conciliado && mayReverse && (
            <Button
              variant="subtle"
              size="compact-sm"
              onClick={() =>
                reversal.run(
                  { lancamento_id },
                  { title: 'Estornar?', message: `${descricao}: ${formatMoney(valor)}.`, yes: 'Estornar' },
                )
              }
            >
              Estornar
            </Button>
          )}
        </Group>
      ))}
      {shown.length < settlements.length && (
        <Text size="xs" c="dimmed">
          E mais {settlements.length - shown.length} no extrato.
        </Text>
      )}
    </Stack>
  );
}
