import { Badge, SegmentedControl } from '@mantine/core';
import { useClientList } from '@webgestor/customers/web';
import { StoreField, useCurrentStore } from '@webgestor/stores/web';
import { type Column, column, DataGrid, Page, SheetImportButton, urlNumber, useApi, useUrlState } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { debtsSheet } from '../debts/debts-sheet.contract.ts';
import { type Account, accountsContract } from './accounts.contract.ts';
import { AccountDialog } from './AccountDialog.tsx';

const STANDINGS = [
  { value: 'aberto', label: 'Em aberto' },
  { value: 'vencido', label: 'Vencidos' },
  { value: 'todos', label: 'Todos' },
] as const;

const COLUMNS: Column<Account>[] = [
  column.code('cliente_id', 'Código', { width: 70 }),
  column.text('cliente', 'Cliente', { flex: 3, tooltipField: 'cliente' }),
  column.text('convenio', 'Convênio', { flex: 2 }),
  column.money('cli_limite', 'Limite'),
  column.money('em_aberto', 'Em aberto', { role: 'main' }),
  column.money('vencido', 'Vencido', { cellClassRules: { bad: ({ value }) => Number(value) > 0 } }),
  column.money('limite_disponivel', 'Disponível'),
  column.text('impedimento', 'Impedimento', {
    width: 176,
    cellRenderer: ({ value }: { value?: string | null }) => value && <Badge color="red">{value}</Badge>,
  }),
];

export function AccountsScreen(): ReactNode {
  const list = useClientList();
  const { store } = useCurrentStore();
  const [url, setUrl] = useUrlState({ situacao: 'aberto', pagina: '1' });
  const situacao = STANDINGS.find(({ value }) => value === url.situacao)?.value ?? 'aberto';
  const query = useApi(accountsContract.list, { ...list.request, situacao });
  const id = urlNumber(list.record);
  return (
    <Page
      title="Crediário"
      subtitle="O que cada cliente deve e ainda pode comprar, em todas as lojas."
      actions={
        store && (
          <SheetImportButton
            kind={debtsSheet}
            label="Importar débitos"
            options={{ filial_id: store.filial_id }}
            fields={(form) => <StoreField label="Loja dos débitos" w={260} {...form.field('filial_id')} />}
          />
        )
      }
      filters={
        <>
          {list.filters}
          <SegmentedControl
            aria-label="Situação"
            data={[...STANDINGS]}
            value={situacao}
            onChange={(chosen) => setUrl({ situacao: chosen, pagina: null })}
          />
        </>
      }
    >
      <DataGrid
        label="Contas de clientes"
        columns={COLUMNS}
        rows={query.data?.lista}
        rowId={({ cliente_id }) => cliente_id ?? 'total'}
        source={query}
        emptyHint={
          list.isFiltered || situacao !== 'aberto'
            ? undefined
            : 'Nenhum cliente deve. Os débitos vêm das vendas no crediário; para lançar um, busque o cliente.'
        }
        onOpen={({ cliente_id }) => cliente_id && list.open(cliente_id)}
        options={{ pinnedBottomRowData: query.data && [{ cliente: 'Total', ...query.data.totais }] }}
        footer={list.pager(query.data?.total)}
      />
      {id !== null && <AccountDialog key={id} clientId={id} onClose={() => list.open(null)} />}
    </Page>
  );
}
