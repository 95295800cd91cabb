import { IconFileTypePdf } from '@tabler/icons-react';
import { permissionFor } from '@webgestor/contract';
import {
  type Column,
  column,
  DataGrid,
  guardedColumn,
  NEW_RECORD,
  NewRecordButton,
  Page,
  SheetImportButton,
  switchColumn,
  urlNumber,
  useApi,
  useFile,
  useRights,
  useRowAction,
  WithRecord,
} from '@webgestor/ui';
import { type ReactNode, useMemo } from 'react';
import { clientsSheet } from '../sheets/sheets.contract.ts';
import { CLIENT_DATA_RIGHT } from './client-data.contract.ts';
import { clientsContract, clientsScreen, type ListedClient } from './clients.contract.ts';
import { clientTaxIdColumn } from './client-data.ts';
import { ClientForm } from './ClientForm.tsx';
import { blockedColumn, phoneColumn } from './columns.tsx';
import { useBlocking } from './use-blocking.ts';
import { useClientList } from './use-client-list.tsx';

const BLOCK = switchColumn<ListedClient>('cli_bloqueado', 'Bloquear', ({ cliente }) => `Bloquear ${cliente}`, 76);

const COLUMNS: Column<ListedClient>[] = [
  column.code('cliente_id', 'Código', { width: 70 }),
  column.text('cliente', 'Cliente', { flex: 3, tooltipField: 'cliente' }),
  clientTaxIdColumn('cli_cpf', 'CPF/CNPJ', { width: 156 }),
  column.text('convenio', 'Convênio', { flex: 2, minWidth: 100, tooltipField: 'convenio' }),
  column.money('cli_limite', 'Limite (R$)', { width: 96 }),
  column.quantity('cli_prazo', 'Prazo', { width: 60 }),
  phoneColumn('cli_telefone'),
  blockedColumn('cli_bloqueado'),
  BLOCK.column,
];

export function ClientsScreen(): ReactNode {
  const { can } = useRights();
  const list = useClientList();
  const query = useApi(clientsContract.search, list.request);
  const blocking = useBlocking();
  const { make, preview } = useFile(clientsContract.recordCard, { title: 'Ficha Cadastral' });
  const card = useRowAction<ListedClient>({
    label: 'Ficha Cadastral',
    Icon: IconFileTypePdf,
    run: ({ cliente_id }) => make({ cliente_id }),
  });
  const columns = useMemo(() => [...COLUMNS, guardedColumn(CLIENT_DATA_RIGHT.name, card)], [card]);
  const mayCreate = can(permissionFor(clientsScreen, 'gravar'));
  const id = urlNumber(list.record);
  const close = (): void => list.open(null);

  return (
    <Page
      title="Cadastro de Clientes"
      filters={list.filters}
      actions={
        <>
          <SheetImportButton kind={clientsSheet} options={{}} />
          {mayCreate && <NewRecordButton />}
        </>
      }
    >
      <BLOCK.OnFlip value={can(permissionFor(clientsScreen, 'bloquear')) ? blocking.flip : null}>
        <DataGrid
          label="Clientes"
          columns={columns}
          rows={query.data?.lista.map(blocking.shown)}
          rowId={({ cliente_id }) => cliente_id}
          source={query}
          emptyHint={
            list.isFiltered ? undefined : 'Cadastre o primeiro cliente, ou importe a planilha do sistema antigo.'
          }
          onOpen={({ cliente_id }) => list.open(cliente_id)}
          footer={list.pager(query.data?.total)}
        />
      </BLOCK.OnFlip>
      {(id !== null || (list.record === NEW_RECORD && mayCreate)) && (
        <WithRecord
          key={list.record}
          endpoint={clientsContract.read}
          input={id === null ? null : { id }}
          onClose={close}
        >
          {(answer) => <ClientForm client={answer?.lista[0]} onClosed={close} />}
        </WithRecord>
      )}
      {preview}
    </Page>
  );
}
