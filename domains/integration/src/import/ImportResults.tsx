import { Badge, Group, SegmentedControl, SimpleGrid } from '@mantine/core';
import { IconCircleCheck, IconCircleX, IconCopy } from '@tabler/icons-react';
import { formatQuantity } from '@webgestor/core';
import { type Column, column, DataGrid, Stat, WRAPPED } from '@webgestor/ui';
import { type ReactNode, useMemo, useState } from 'react';
import { HistoryNotices } from './HistoryNotices.tsx';
import { countResults, type FileResult } from './import.contract.ts';

type Row = FileResult & { id: number; text: string };

const SITUATIONS = {
  recusado: { label: 'Recusado', color: 'red', rank: 0 },
  carregado: { label: 'Carregado', color: 'green', rank: 2 },
  repetido: { label: 'Já existia', color: 'gray', rank: 3 },
};

function Situation({ data: { situacao, avisos } }: { data: Row }): ReactNode {
  return avisos ? (
    <Badge color="yellow">Com aviso</Badge>
  ) : (
    <Badge color={SITUATIONS[situacao].color}>{SITUATIONS[situacao].label}</Badge>
  );
}

const COLUMNS: Column<Row>[] = [
  column.text('situacao', 'Situação', { width: 112, cellRenderer: Situation }),
  column.text('arquivo', 'Arquivo', { tooltipField: 'arquivo' }),
  column.text('text', 'Resultado', { flex: 2, ...WRAPPED }),
];

const rankOf = ({ situacao, avisos }: FileResult): number => (avisos ? 1 : SITUATIONS[situacao].rank);

/** One row per file, with those that need attention first. */
export function ImportResults({ results }: { results: readonly FileResult[] }): ReactNode {
  const [shown, setShown] = useState('todos');
  const counts = countResults(results);
  const rows = useMemo(
    () =>
      results
        .map((result, id) => ({ ...result, id, text: [result.msg, ...(result.avisos ?? [])].join(' ') }))
        .filter(({ situacao }) => shown === 'todos' || situacao === shown)
        .sort((a, b) => rankOf(a) - rankOf(b)),
    [results, shown],
  );

  return (
    <>
      <SimpleGrid cols={3} spacing="sm">
        <Stat
          Icon={IconCircleCheck}
          color="green"
          label="Carregados"
          value={formatQuantity(String(counts.carregado))}
        />
        <Stat Icon={IconCopy} color="gray" label="Já existiam" value={formatQuantity(String(counts.repetido))} />
        <Stat Icon={IconCircleX} color="red" label="Recusados" value={formatQuantity(String(counts.recusado))} />
      </SimpleGrid>
      <HistoryNotices results={results} />
      <Group>
        <SegmentedControl
          size="xs"
          aria-label="Mostrar"
          value={shown}
          onChange={setShown}
          data={[
            { value: 'todos', label: 'Todos' },
            ...Object.entries(SITUATIONS).map(([value, { label }]) => ({ value, label })),
          ]}
        />
      </Group>
      <DataGrid
        label="Resultado por arquivo"
        columns={COLUMNS}
        rows={rows}
        rowId={({ id }) => id}
        height={rows.length > 8 ? 'max(280px, 100vh - 390px)' : undefined}
      />
    </>
  );
}
