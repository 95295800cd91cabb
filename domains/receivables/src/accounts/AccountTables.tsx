import { Badge, Button } from '@mantine/core';
import { permissionFor } from '@webgestor/contract';
import { formatMoney } from '@webgestor/core';
import {
  type Column,
  column,
  DataGrid,
  type DataGridProps,
  pressOnSpace,
  switchColumn,
  toggled,
  useApi,
  useCommand,
  useLocalPaging,
  useRights,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { paymentsContract } from '../payments/payments.contract.ts';
import { accountsContract, accountsScreen, type ListedDebt, type StatementEntry } from './accounts.contract.ts';

const PAGE_SIZE = 7;

type DebtRow = ListedDebt & { marked: boolean };

const MARK = switchColumn<DebtRow>('marked', 'Receber', ({ descricao }) => `Receber ${descricao}`, 76);

function UndoButton({ label, busy, onClick }: { label: string; busy: boolean; onClick: () => void }): ReactNode {
  return (
    useRights().can(permissionFor(accountsScreen, 'estornar')) && (
      <Button variant="subtle" color="red" size="compact-xs" loading={busy} onClick={onClick}>
        {label}
      </Button>
    )
  );
}

function DebtAction({ data: { debito_id, fechamento_conv_id, avulso, saldo } }: { data: DebtRow }): ReactNode {
  const { run, busy } = useCommand(accountsContract.cancelDebt);
  if (fechamento_conv_id) return <Badge color="gray">Fechamento {fechamento_conv_id}</Badge>;
  const question = {
    title: `Cancelar este débito de ${formatMoney(saldo)}?`,
    yes: 'Cancelar o débito',
    no: 'Voltar',
    dangerous: true,
  };
  return avulso && <UndoButton label="Cancelar" busy={busy} onClick={() => run({ debito_id }, question)} />;
}

function EntryAction({ data: { recebimento_id, fechamento_conv_id } }: { data: StatementEntry }): ReactNode {
  const { run, busy } = useCommand(paymentsContract.undo);
  const question = {
    title: 'Estornar este pagamento?',
    message: 'Os débitos que ele quitou voltam a ficar em aberto.',
    yes: 'Estornar',
    dangerous: true,
  };
  return recebimento_id && !fechamento_conv_id ? (
    <UndoButton label="Estornar" busy={busy} onClick={() => run({ recebimento_id }, question)} />
  ) : null;
}

function actionColumn<Row>(cellRenderer: (props: { data: Row }) => ReactNode, width: number): Column<Row> {
  return {
    colId: 'action',
    headerName: 'Ação',
    headerClass: 'visually-hidden-header',
    width,
    cellClass: 'cell-control',
    cellRenderer,
    valueGetter: ({ data }) => JSON.stringify(data),

    suppressKeyboardEvent: pressOnSpace,
  };
}

const DEBT_COLUMNS: Column<DebtRow>[] = [
  {
    ...MARK.column,
    cellRendererSelector: ({ data }) => (data && isPayable(data) ? undefined : { component: () => null }),
  },
  column.date('data_compra', 'Compra', { width: 98 }),
  column.text('descricao', 'Descrição', { tooltipField: 'descricao' }),
  column.text('fantasia', 'Loja', { width: 120 }),
  column.date('vencimento', 'Vencimento', {
    width: 104,
    cellClassRules: { bad: ({ data }) => data?.vencido ?? false },
  }),
  column.money('valor', 'Valor', { width: 88 }),
  column.money('saldo', 'Saldo', { role: 'main', width: 88 }),
  actionColumn(DebtAction, 130),
];

const ENTRY_COLUMNS: Column<StatementEntry>[] = [
  column.date('dia', 'Data', { width: 98 }),
  column.text('descricao', 'Descrição', { tooltipField: 'descricao' }),
  column.text('fantasia', 'Loja', { width: 160 }),
  column.money('valor', 'Valor', { cellClassRules: { good: ({ value }) => Number(value) < 0 } }),
  column.money('saldo', 'Saldo'),
  actionColumn(EntryAction, 90),
];

/** What a closing has billed is the agreement's to pay. */
export function isPayable({ fechamento_conv_id, saldo }: ListedDebt): boolean {
  return fechamento_conv_id === null && !saldo.startsWith('-');
}

interface OpenDebtsProps extends Pick<DataGridProps<ListedDebt>, 'source'> {
  debts: ListedDebt[] | undefined;
  marked: ReadonlySet<number>;
  onMark: (ids: ReadonlySet<number>) => void;
}

export function OpenDebts({ debts, source, marked, onMark }: OpenDebtsProps): ReactNode {
  const mayReceive = useRights().can(permissionFor(accountsScreen, 'receber'));
  const flip = ({ debito_id }: DebtRow): void =>
    onMark(new Set(toggled([...marked], [debito_id], !marked.has(debito_id))));
  return (
    <MARK.OnFlip value={mayReceive ? flip : null}>
      <DataGrid
        label="Débitos em aberto"
        columns={DEBT_COLUMNS}
        rows={debts?.map((debt) => ({ ...debt, marked: marked.has(debt.debito_id) }))}
        rowId={({ debito_id }) => debito_id}
        source={source}
        height={330}
        emptyHint="Este cliente não deve nada."
      />
    </MARK.OnFlip>
  );
}

export function Statement({ clientId }: { clientId: number }): ReactNode {
  const [paging, pager] = useLocalPaging(PAGE_SIZE);
  const query = useApi(accountsContract.statement, { cliente_id: clientId, ...paging });
  return (
    <DataGrid
      label="Extrato"
      columns={ENTRY_COLUMNS}
      rows={query.data?.lista}
      rowId={({ debito_id, recebimento_id }) => `${debito_id}/${recebimento_id}`}
      source={query}
      emptyHint="Este cliente ainda não comprou a prazo."
      footer={pager(query.data?.total)}
    />
  );
}
