import { Badge, SegmentedControl, Stack } from '@mantine/core';
import { hasWarning, type ImportResult, ROW_OUTCOMES, type RowResult } from '@webgestor/contract';
import { formatQuantity } from '@webgestor/core';
import { type ReactNode, useMemo, useState } from 'react';
import { type Column, column, WRAPPED } from '../grid/columns.tsx';
import { DataGrid } from '../grid/DataGrid.tsx';

const OUTCOMES = {
  criado: { one: 'Novo', many: 'Novos', color: 'green' },
  alterado: { one: 'Alterado', many: 'Alterados', color: 'blue' },
  igual: { one: 'Igual', many: 'Iguais', color: 'gray' },
  recusado: { one: 'Recusado', many: 'Recusados', color: 'red' },
};

type Listed = RowResult & { position: number };

const COLUMNS: Column<Listed>[] = [
  column.code('linha', 'Linha', { width: 64 }),
  {
    field: 'situacao',
    headerName: 'Situação',
    width: 100,
    cellRenderer: ({ value }: { value: RowResult['situacao'] }) => (
      <Badge color={OUTCOMES[value].color}>{OUTCOMES[value].one}</Badge>
    ),
  },
  column.text('registro', 'Registro', { flex: 2, tooltipField: 'registro' }),
  column.text('msg', 'Detalhe', {
    flex: 3,
    ...WRAPPED,
    valueGetter: ({ data }) => [data?.coluna, data?.msg].filter(Boolean).join(': '),
  }),
];

const urgency = (row: RowResult): number => (row.situacao === 'recusado' ? 2 : Number(hasWarning(row)));

/** What became, or would become, of each row. Refusals and warnings come first, since they need the user. */
export function SheetResults({ result: { linhas, totais }, busy }: { result: ImportResult; busy: boolean }): ReactNode {
  const [shown, setShown] = useState('todos');
  const rows = useMemo(
    () =>
      linhas
        .map((row, position) => ({ ...row, position }))
        .filter((row) => shown === 'todos' || (shown === 'aviso' ? hasWarning(row) : row.situacao === shown))
        .sort((a, b) => urgency(b) - urgency(a)),
    [linhas, shown],
  );
  const warned = useMemo(() => linhas.filter(hasWarning).length, [linhas]);
  const choices = ROW_OUTCOMES.map((value) => ({
    value,
    label: `${OUTCOMES[value].many}: ${formatQuantity(String(totais[value]))}`,
  }));
  return (
    <Stack gap="xs">
      <SegmentedControl
        aria-label="Linhas"
        style={{ overflowX: 'auto' }}
        value={shown}
        onChange={setShown}
        data={[
          { value: 'todos', label: 'Todos' },
          ...choices,
          { value: 'aviso', label: `Com aviso: ${formatQuantity(String(warned))}` },
        ]}
      />
      <DataGrid
        label="Linhas da planilha"
        columns={COLUMNS}
        rows={rows}
        rowId={({ position }) => position}
        source={{ error: null, isFetching: busy, refetch: () => undefined }}
        height={380}
      />
    </Stack>
  );
}
