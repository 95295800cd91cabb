import { Button, Checkbox, Group, Kbd, Loader, ScrollArea, Stack, Text } from '@mantine/core';
import { pluck } from '@webgestor/contract';
import { decimal, formatDate, formatDecimal, formatMoney, sum } from '@webgestor/core';
import { Failure, Panel, SearchField } from '@webgestor/ui';
import type { ReactNode } from 'react';
import type { ActorRefFrom, SnapshotFrom } from 'xstate';
import type { BankRow } from './reconciliation.contract.ts';
import { isSameItem, type reconciliationMachine } from './reconciliation.machine.ts';

interface RowPanelProps {
  row: BankRow;
  snapshot: SnapshotFrom<typeof reconciliationMachine>;
  send: ActorRefFrom<typeof reconciliationMachine>['send'];
  mayMatch: boolean;
}

function Suggestions({ snapshot, send, mayMatch }: RowPanelProps): ReactNode {
  const { suggestions, marked, search, error } = snapshot.context;
  if (snapshot.matches({ reviewing: 'failed' }))
    return <Failure error={error} retry={() => send({ type: 'SEARCH', search })} />;
  if (suggestions.length === 0) {
    return snapshot.matches({ reviewing: 'suggesting' }) ? (
      <Loader m="auto" mt={48} size="sm" role="status" aria-label="Carregando" />
    ) : (
      <Text size="sm" c="dimmed" ta="center" mt={48}>
        Nada parecido nos registros.{mayMatch && ' Use Lançar para dizer o que é.'}
      </Text>
    );
  }
  return suggestions.map((item, index) => (
    <Checkbox.Card
      key={item.origem + item.origem_id}
      className="suggestion"
      withBorder={false}
      checked={marked.some((each) => isSameItem(each, item))}
      onClick={() => send({ type: 'TOGGLE', item })}
    >
      <Checkbox.Indicator size="xs" />
      <div>
        <Text size="sm" truncate title={item.descricao}>
          {item.descricao}
        </Text>
        <Text size="xs" c="dimmed" className="tabular">
          {[formatDate(item.dia), item.loja].filter(Boolean).join(' · ')}
        </Text>
      </div>
      <Text size="sm" fw={item.sugerido ? 640 : undefined} className="figure">
        {formatDecimal(item.valor)}
      </Text>
      <span aria-hidden>
        {index < 9 && (
          <Kbd size="xs" visibleFrom="sm">
            {index + 1}
          </Kbd>
        )}
      </span>
    </Checkbox.Card>
  ));
}

function Choice(props: RowPanelProps): ReactNode {
  const { row, snapshot, send, mayMatch } = props;
  const { marked, search } = snapshot.context;
  const difference = decimal(row.valor).minus(sum(pluck(marked, 'valor')));
  const state = difference.isZero() ? 'Os valores batem.' : `Diferença de ${formatMoney(difference.abs())}`;
  return (
    <Stack gap="xs">
      <SearchField
        key={row.linha_id}
        placeholder="Buscar por nome, data ou valor..."
        w="100%"
        value={search}
        onChange={(typed) => send({ type: 'SEARCH', search: typed })}
      />
      <ScrollArea h={238} type="auto" scrollbars="y">
        <Stack gap={0} role="group" aria-label="Sugestões">
          <Suggestions {...props} />
        </Stack>
      </ScrollArea>
      <Group gap="xs">
        <Text size="sm" flex={1} role="status" className={difference.isZero() ? 'good' : 'tabular'}>
          {marked.length > 0 && state}
        </Text>
        {mayMatch && (
          <>
            <Button variant="default" onClick={() => send({ type: 'CLASSIFY' })}>
              Lançar
            </Button>
            <Button
              disabled={marked.length === 0}
              loading={snapshot.matches('matching')}
              onClick={() => send({ type: 'CONFIRM' })}
            >
              Conciliar
            </Button>
          </>
        )}
      </Group>
    </Stack>
  );
}

const SETTLED_WITHOUT_RECORDS = {
  ignorada: 'Este lançamento foi ignorado, e não conta no saldo.',
  anterior: 'Este lançamento é anterior ao saldo inicial da conta, que já o inclui.',
};

/** One row of the statement: what it may stand for, or what it was matched to. */
export function RowPanel(props: RowPanelProps): ReactNode {
  const { row, snapshot, send, mayMatch } = props;
  const { situacao, registros } = row;
  return (
    <Panel
      title={situacao === 'pendente' ? 'O que é este lançamento?' : 'Conciliado com'}
      aside={
        <Text fw={640} className="figure">
          {formatMoney(row.valor)}
        </Text>
      }
    >
      {situacao === 'pendente' ? (
        <Choice {...props} />
      ) : (
        <Stack gap="sm" align="flex-start">
          <Text size="sm">
            {situacao === 'ignorada' || situacao === 'anterior' ? SETTLED_WITHOUT_RECORDS[situacao] : registros}
          </Text>
          {mayMatch && situacao !== 'anterior' && (
            <Button variant="default" loading={snapshot.matches('undoing')} onClick={() => send({ type: 'UNDO', row })}>
              Desfazer
            </Button>
          )}
        </Stack>
      )}
    </Panel>
  );
}
