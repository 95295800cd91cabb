import { Button, Menu } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { encodeInput, type Endpoint, type ExportedColumn, exportList, type InputOf } from '@webgestor/contract';
import type { ColDef, ColGroupDef } from 'ag-grid-community';
import type { ReactNode } from 'react';
import { useFile } from '../documents/use-file.tsx';

/** The call that fills a grid, and how to find the grid's rows in its answer. */
export interface ListRequest extends Pick<InputOf<typeof exportList>, 'lista' | 'somente'> {
  endpoint: Endpoint;
  input: Record<string, unknown>;
  /** Columns that the sheet has and the grid does not. */
  more?: ExportedColumn[];
}

function exportedColumns<Row>(columns: readonly (ColDef<Row> | ColGroupDef<Row>)[], group = ''): ExportedColumn[] {
  return columns.flatMap((column) => {
    if ('children' in column) return exportedColumns(column.children, column.headerName);
    const { field, headerName = '', refData, hide } = column;
    const tipo = (column.context as { kind?: ExportedColumn['tipo'] } | undefined)?.kind ?? 'text';
    return field && !hide ? [{ campo: field, titulo: `${group} ${headerName}`.trim(), tipo, rotulos: refData }] : [];
  });
}

interface ExportMenuProps<Row> {
  title: string;
  columns: readonly (ColDef<Row> | ColGroupDef<Row>)[];
  request: ListRequest;
}

/** Downloads all that a list's filters match, and not only the page on screen. */
export function ExportMenu<Row>({ title, columns, request }: ExportMenuProps<Row>): ReactNode {
  const { make, busy } = useFile(exportList, { failure: 'Erro na exportação!' });
  const { endpoint, input, lista, somente, more = [] } = request;
  const exportAs = (formato: 'xlsx' | 'csv'): void =>
    make({
      rota: { metodo: endpoint.method === 'GET' ? 'GET' : 'POST', caminho: endpoint.path },
      form: encodeInput(endpoint.input, input),
      lista,
      somente,
      titulo: title,
      colunas: [...exportedColumns(columns), ...more],
      formato,
    });
  return (
    <Menu position="top-end" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <Button variant="subtle" color="gray" size="compact-sm" loading={busy} leftSection={<IconDownload size={15} />}>
          Exportar
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item onClick={() => exportAs('xlsx')}>Excel (xlsx)</Menu.Item>
        <Menu.Item onClick={() => exportAs('csv')}>Texto (CSV)</Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
