import './reconciliation.css';
import { Grid, Kbd, Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { type Column, column, DataGrid, UrlPager, useApi, usePaging } from '@webgestor/ui';
import { type ComponentProps, type ReactNode, useEffect, useState } from 'react';
import { stateColumn } from '../state-column.tsx';
import { type BankRow, reconciliationContract, ROW_STATES, type ROW_VIEWS } from './reconciliation.contract.ts';
import { RowPanel } from './RowPanel.tsx';

const PENDING: Column<BankRow>[] = [
  column.date('dia', 'Data', { width: 96 }),
  column.text('historico', 'Histórico', { tooltipField: 'historico' }),
  column.money('valor', 'Valor', { width: 100 }),
];

const ALL = [
  ...PENDING,
  stateColumn<BankRow>(ROW_STATES, { pendente: 'yellow', automatica: 'green', manual: 'green' }, 108),
];

const EMPTY_HINTS = {
  pendentes: 'Não há nada a conciliar nesta conta.',
  conciliadas: 'Nada foi conciliado ainda.',
  todas: 'Importe um extrato desta conta.',
};

interface StatementRowsProps extends Omit<ComponentProps<typeof RowPanel>, 'row'> {
  accountId: number;
  view: (typeof ROW_VIEWS)[number];
  search: string;
}

/** The rows of an account beside the one that is chosen, and the keys that go down them. */
export function StatementRows({ accountId, view, search, ...panel }: StatementRowsProps): ReactNode {
  const { snapshot, send, mayMatch } = panel;
  const { done, suggestions, row: current } = snapshot.context;
  const query = useApi(reconciliationContract.rows, {
    conta_financeira_id: accountId,
    ver: view,
    busca: search,
    ...usePaging(),
  });
  const isGone = ({ linha_id, situacao }: BankRow): boolean =>
    situacao === 'pendente' && query.isFetching && done.some((each) => each.linha_id === linha_id);
  const rows = query.data?.lista.filter((each) => !isGone(each));
  // By its place, so that when a row is matched the next one takes over.
  const [place, setPlace] = useState(0);
  const index = Math.min(place, (rows?.length ?? 0) - 1);
  const row = rows?.[index];
  const isReviewing = snapshot.matches('reviewing');
  const isStale = isReviewing && (row?.linha_id !== current?.linha_id || row?.situacao !== current?.situacao);
  useEffect(() => void (isStale && send({ type: 'SELECT', row: row ?? null })), [isStale, row, send]);

  useWindowEvent('keydown', (event) => {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    const focused = target instanceof Element ? target : document.body;
    if (!isReviewing || altKey || focused.closest('input, [role=menu]') || document.querySelector('[role=dialog]'))
      return;
    const item = suggestions[Number(key) - 1];
    const step = { ArrowDown: 1, ArrowUp: -1 }[key];
    if (ctrlKey || metaKey) {
      if (key !== 'z' || !mayMatch || !done.at(-1)) return;
      send({ type: 'UNDO', row: done.at(-1)! });
    } else if (step && !focused.closest('.ag-root')) setPlace(Math.max(index + step, 0));
    else if (item) send({ type: 'TOGGLE', item });
    else if (mayMatch && key.toLowerCase() === 'l') send({ type: 'CLASSIFY' });
    else if (mayMatch && key === 'Enter' && !event.repeat && !focused.closest('a, button:not(.suggestion)'))
      send({ type: 'CONFIRM' });
    else return;
    event.preventDefault();
  });

  return (
    <Grid gap="sm">
      <Grid.Col span={{ base: 12, md: row ? 7 : 12 }}>
        <DataGrid
          label="Lançamentos do banco"
          columns={view === 'pendentes' ? PENDING : ALL}
          rows={rows}
          rowId={({ linha_id }) => linha_id}
          source={query}
          emptyHint={search ? undefined : EMPTY_HINTS[view]}
          selection={{
            row,
            onSelect: (chosen) => setPlace(rows!.findIndex(({ linha_id }) => linha_id === chosen.linha_id)),
          }}
          footer={<UrlPager total={query.data?.total} />}
        />
      </Grid.Col>
      {row && (
        <Grid.Col span={{ base: 12, md: 5 }}>
          <RowPanel {...panel} row={row} />
          {mayMatch && row.situacao === 'pendente' && (
            <Text size="xs" c="dimmed" mt={6} visibleFrom="sm">
              <Kbd size="xs">↓</Kbd> próximo · <Kbd size="xs">1</Kbd>–<Kbd size="xs">9</Kbd> marca ·{' '}
              <Kbd size="xs">Enter</Kbd> concilia · <Kbd size="xs">L</Kbd> lança · <Kbd size="xs">Ctrl+Z</Kbd> desfaz
            </Text>
          )}
        </Grid.Col>
      )}
    </Grid>
  );
}
