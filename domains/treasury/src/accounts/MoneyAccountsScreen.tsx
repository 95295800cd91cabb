import { Button, Menu, SimpleGrid } from '@mantine/core';
import { IconArrowsExchange, IconBuildingBank, IconCashRegister, IconLock, IconPencil } from '@tabler/icons-react';
import { formatMoney, sum } from '@webgestor/core';
import { useCurrentStore } from '@webgestor/stores/web';
import {
  type Column,
  column,
  DataGrid,
  NEW_RECORD,
  NewRecordButton,
  type OpenRecord,
  Page,
  RecordModal,
  RowCount,
  Stat,
  urlNumber,
  useApi,
  useRegisterForm,
  useRights,
  useRowAction,
  useUrlState,
} from '@webgestor/ui';
import { type ReactNode, useMemo, useState } from 'react';
import { AccountFields } from './AccountFields.tsx';
import {
  ACCOUNT_KINDS,
  type AccountBalance,
  type AccountInput,
  MAY_MOVE_MONEY,
  MAY_SAVE_ACCOUNTS,
  moneyAccounts,
  moneyAccountsContract,
  moneyAccountsScreen,
} from './accounts.contract.ts';
import { EntryForm, type EntryKind } from './EntryForm.tsx';
import { StatementDialog } from './StatementDialog.tsx';

const COLUMNS: Column<AccountBalance>[] = [
  column.code('conta_financeira_id', 'Cód', { width: 56 }),
  column.text('conta_financeira', 'Conta', { flex: 2, tooltipField: 'conta_financeira' }),
  column.money('saldo', 'Saldo', { width: 120 }),
  column.money('gavetas', 'Nas gavetas', { width: 104 }),
  column.choice('tipo_conta', 'Tipo', ACCOUNT_KINDS, { width: 140 }),
  column.text('fantasia', 'Loja', { minWidth: 110, tooltipField: 'fantasia' }),
  column.date('extrato_ate', 'Extrato até', { width: 102 }),
  column.quantity('pendentes', 'A conciliar'),
];

function AccountForm(record: OpenRecord<AccountBalance>): ReactNode {
  const { store, today } = useCurrentStore();
  const form = useRegisterForm<AccountInput>(moneyAccounts, record, {
    conta_financeira: '',
    tipo_conta: 'banco',
    filial_id: useRights().todas_as_lojas ? null : store?.filial_id,
    data_abertura: today,
    saldo_inicial: '',
  });
  return (
    <RecordModal of={moneyAccounts} title="Conta ou cofre" form={form}>
      <AccountFields form={form} />
    </RecordModal>
  );
}

function EntryButtons(): ReactNode {
  const [kind, setKind] = useState<EntryKind | null>(null);
  return (
    <>
      <Menu withInitialFocusPlaceholder={false}>
        <Menu.Target>
          <Button variant="default">Lançamento avulso</Button>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item onClick={() => setKind('entrada')}>Entrada</Menu.Item>
          <Menu.Item onClick={() => setKind('saida')}>Saída</Menu.Item>
        </Menu.Dropdown>
      </Menu>
      <Button variant="default" leftSection={<IconArrowsExchange size={16} />} onClick={() => setKind('transferencia')}>
        Transferir ou depositar
      </Button>
      {kind && <EntryForm kind={kind} onClosed={() => setKind(null)} />}
    </>
  );
}

export function MoneyAccountsScreen(): ReactNode {
  const [url, setUrl] = useUrlState({ registro: '', conta: '' });
  const { can } = useRights();
  const query = useApi(moneyAccountsContract.balances, {});
  const accounts = query.data?.lista;
  const edit = useRowAction<AccountBalance>({
    label: 'Alterar',
    Icon: IconPencil,
    run: ({ conta_financeira_id }) => setUrl({ registro: conta_financeira_id }),
  });
  const columns = useMemo(() => [...COLUMNS, edit], [edit]);
  const total = (amountOf: (account: AccountBalance) => string | null | false): string | undefined =>
    accounts && formatMoney(sum(accounts.map((account) => amountOf(account) || '0')));
  const named = (id: string) => accounts?.find(({ conta_financeira_id }) => conta_financeira_id === urlNumber(id));
  const [edited, opened] = [
    url.registro === NEW_RECORD && can(MAY_SAVE_ACCOUNTS) ? null : named(url.registro),
    named(url.conta),
  ];

  return (
    <Page
      title={moneyAccountsScreen.title}
      subtitle="Onde está o dinheiro, pelo que foi pago, recebido e conciliado"
      actions={
        <>
          {can(MAY_MOVE_MONEY) && !!accounts?.length && <EntryButtons />}
          {can(MAY_SAVE_ACCOUNTS) && <NewRecordButton />}
        </>
      }
    >
      {accounts?.length !== 0 && (
        <SimpleGrid cols={{ base: 2, sm: 3 }} spacing="xs">
          <Stat
            label="Nos bancos"
            Icon={IconBuildingBank}
            value={total(({ tipo_conta, saldo }) => tipo_conta !== 'cofre' && saldo)}
          />
          <Stat
            label="Nos cofres"
            Icon={IconLock}
            value={total(({ tipo_conta, saldo }) => tipo_conta === 'cofre' && saldo)}
          />
          <Stat label="Nas gavetas, além do troco" Icon={IconCashRegister} value={total(({ gavetas }) => gavetas)} />
        </SimpleGrid>
      )}
      <DataGrid
        label={moneyAccountsScreen.title}
        columns={columns}
        rows={accounts}
        rowId={({ conta_financeira_id }) => conta_financeira_id}
        source={query}
        emptyHint="Cadastre as contas bancárias e o cofre de cada loja. Um OFX enviado em Conciliação Bancária já cria a sua conta."
        onOpen={({ conta_financeira_id }) => setUrl({ conta: conta_financeira_id })}
        footer={<RowCount total={accounts?.length ?? 0} />}
      />
      {edited !== undefined && <AccountForm key={url.registro} row={edited} close={() => setUrl({ registro: null })} />}
      {opened && <StatementDialog account={opened} />}
    </Page>
  );
}
