import { Button, Progress, Text } from '@mantine/core';
import { pluralise } from '@webgestor/contract';
import type { ReactNode } from 'react';
import { Panel } from './Panel.tsx';

interface ProgressPanelProps {
  title: string;
  done: number;
  total: number;
  /** What is being counted, in the singular. */
  noun: string;
  onStop: () => void;
}

/** Long work that the user may interrupt. */
export function ProgressPanel({ title, done, total, noun, onStop }: ProgressPanelProps): ReactNode {
  const stop = (
    <Button variant="default" size="xs" onClick={onStop}>
      Interromper
    </Button>
  );
  return (
    <Panel title={title} aside={stop}>
      <Progress size="lg" aria-label="Progresso" value={(100 * done) / total} />
      <Text size="sm" c="dimmed" mt="xs" className="tabular">
        {done.toLocaleString('pt-BR')} de {pluralise(total, noun)}
      </Text>
    </Panel>
  );
}
