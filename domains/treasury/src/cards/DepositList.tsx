import { Button, Group, Text } from '@mantine/core';
import { type InputOf, pluck } from '@webgestor/contract';
import {
  type Column,
  column,
  DataGrid,
  MoneyTotals,
  urlNumber,
  UrlPager,
  useApi,
  usePaging,
  useRights,
  useRowChecks,
  useUrlState,
} from '@webgestor/ui';
import { type ReactNode, useMemo, useState } from 'react';
import { stateColumn } from '../state-column.tsx';
import { METHOD_NAMES } from './card-names.ts';
import { cardsContract, type Deposit, DEPOSIT_STATES, MAY_SETTLE_CARDS } from './cards.contract.ts';
import { DepositDialog } from './DepositDialog.tsx';
import { SettleForm } from './SettleForm.tsx';

const COLUMNS: Column<Deposit>[] = [
  column.date('vencimento', 'Data', { role: 'name', width: 98 }),
  column.choice('modalidade', 'Modalidade', METHOD_NAMES, { role: 'main' }),
  column.text('fantasia', 'Loja', { minWidth: 110, tooltipField: 'fantasia' }),
  column.quantity('pagamentos', 'Vendas', { width: 70 }),
  column.money('bruto', 'Bruto', { width: 98 }),
  column.money('taxa', 'Taxas', { width: 82 }),
  column.money('liquido', 'Líquido', { role: 'main', width: 98 }),
  column.money('aberto', 'Em aberto', { width: 98 }),
  stateColumn<Deposit>(DEPOSIT_STATES, { previsto: 'blue', atrasado: 'red', a_maior: 'yellow', baixado: 'green' }),
];

interface DepositListProps {
  title: ReactNode;
  filter: InputOf<typeof cardsContract.deposits>;
  emptyHint: string;
}

export function DepositList({ title, filter, emptyHint }: DepositListProps): ReactNode {
  const [url, setUrl] = useUrlState({ registro: '' });
  const query = useApi(cardsContract.deposits, { ...filter, ...usePaging() });
  const maySettle = useRights().can(MAY_SETTLE_CARDS);
  const { column: ticks, checked, setChecked } = useRowChecks<Deposit>(pluck(query.data?.lista ?? [], 'deposito_id'));
  const [isSettling, setSettling] = useState(false);
  const columns = useMemo(() => (maySettle ? [ticks, ...COLUMNS] : COLUMNS), [maySettle, ticks]);
  const [totals, openId] = [query.data?.totais, urlNumber(url.registro)];

  function endSettling(settled: boolean): void {
    setSettling(false);
    if (settled) setChecked(new Set());
  }

  return (
    <>
      <Group gap="xs" mih={30}>
        <Text size="sm" flex="1 1 260px">
          {title}
        </Text>
        <MoneyTotals amounts={{ Taxas: totals?.taxa, Líquido: totals?.liquido, 'Em aberto': totals?.aberto }} />
        {checked.size > 0 && (
          <Button size="xs" onClick={() => setSettling(true)}>
            Baixar marcados ({checked.size})
          </Button>
        )}
      </Group>
      <DataGrid
        label="Depósitos"
        columns={columns}
        rows={query.data?.lista}
        rowId={({ deposito_id }) => deposito_id}
        source={query}
        emptyHint={emptyHint}
        onOpen={({ deposito_id }) => setUrl({ registro: deposito_id })}
        footer={<UrlPager total={query.data?.total} />}
      />
      {openId && <DepositDialog key={openId} id={openId} onClose={() => setUrl({ registro: null })} />}
      {isSettling && <SettleForm depositos={[...checked]} onClosed={endSettling} />}
    </>
  );
}
