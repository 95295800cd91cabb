import { Alert, List, ScrollArea } from '@mantine/core';
import { groupBy } from '@webgestor/contract';
import type { ReactNode } from 'react';
import type { Outcome } from './inbox-steps.ts';

const COUNTED: Record<Outcome['situacao'], string> = {
  recebida: 'Recebidos',
  lancada: 'Lançadas',
  repetida: 'Já existiam',
  alerta: 'Com alerta',
  recusada: 'Com erro',
};

/** How the last drop or launch went. Only what needs a person is listed. */
export function Outcomes({ outcomes, onClose }: { outcomes: Outcome[]; onClose: () => void }): ReactNode {
  const groups = groupBy(outcomes, ({ situacao }): string => situacao);
  const counts = Object.entries(COUNTED).flatMap(([situacao, label]) =>
    groups.has(situacao) ? [`${label}: ${groups.get(situacao)!.length}`] : [],
  );
  const troubles = [...(groups.get('alerta') ?? []), ...(groups.get('recusada') ?? [])];
  return (
    <Alert
      role="status"
      py="xs"
      color={troubles.length > 0 ? 'yellow' : 'green'}
      withCloseButton
      closeButtonLabel="Dispensar o resultado"
      onClose={onClose}
    >
      <b>{counts.join(' · ')}</b>
      {troubles.length > 0 && (
        <ScrollArea.Autosize mah={130} mt={4} type="auto" viewportProps={{ tabIndex: 0 }}>
          <List size="sm">
            {troubles.map(({ name, msg }, index) => (
              <List.Item key={index}>
                {name}: {msg}
              </List.Item>
            ))}
          </List>
        </ScrollArea.Autosize>
      )}
    </Alert>
  );
}
