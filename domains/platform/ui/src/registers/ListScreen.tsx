import { Fragment, type ReactNode } from 'react';
import { matchesSearch } from '../forms/fields.tsx';
import { DataGrid, type DataGridProps } from '../grid/DataGrid.tsx';
import { Pager } from '../grid/Pager.tsx';
import { Page } from '../kit/Page.tsx';
import { UrlSearch } from '../kit/SearchField.tsx';
import { usePageSize } from '../kit/services-context.ts';
import { urlNumber, useUrlState } from '../kit/use-url-state.ts';
import { NEW_RECORD, NewRecordButton } from './NewRecordButton.tsx';

/** The record that a list has open, and how its form tells the list that it is done. */
export interface OpenRecord<Row> {
  /** Null for a new one. */
  row: Row | null;
  close: () => void;
}

interface ListScreenProps<Row> extends Pick<DataGridProps<Row>, 'columns' | 'rows' | 'source'> {
  title: string;
  searchPlaceholder: string;
  rowId: (row: Row) => number;
  /** The text that the search looks in. */
  searchText: (row: Row) => string;
  mayCreate: boolean;
  /** More buttons, before Cadastrar. */
  actions?: ReactNode;
  /** More filters, after the search. */
  filters?: ReactNode;
  /** Stands above the grid. */
  notice?: ReactNode;
  /** Draws the open record. */
  children?: (record: OpenRecord<Row>) => ReactNode;
}

/** A list that comes whole, and is searched and paged here. Its search, page and open record are in the URL. */
export function ListScreen<Row>(props: ListScreenProps<Row>): ReactNode {
  const { title, searchPlaceholder, rows, rowId, searchText, mayCreate, actions, notice, children, columns, source } =
    props;
  const [url, setUrl] = useUrlState({ busca: '', pagina: '1', registro: '' });
  const matching = rows?.filter(
    (row) => String(rowId(row)) === url.busca.trim() || matchesSearch(searchText(row), url.busca),
  );
  const pageSize = usePageSize();
  const total = matching?.length ?? 0;
  const page = Math.min(urlNumber(url.pagina) ?? 1, Math.ceil(total / pageSize) || 1);
  // The export keeps the rows that the search left, and tells them by their first column.
  const campo: string | undefined = columns[0]?.field;
  const somente =
    url.busca && campo
      ? { campo, valores: matching?.map((row) => String((row as Record<string, unknown>)[campo])) ?? [] }
      : undefined;
  const open =
    url.registro === NEW_RECORD && mayCreate ? null : rows?.find((row) => rowId(row) === urlNumber(url.registro));

  return (
    <Page
      title={title}
      actions={
        <>
          {actions}
          {mayCreate && <NewRecordButton />}
        </>
      }
      filters={
        <>
          <UrlSearch placeholder={searchPlaceholder} />
          {props.filters}
        </>
      }
    >
      {notice}
      <DataGrid<Row>
        label={title}
        columns={columns}
        rows={matching?.slice((page - 1) * pageSize, page * pageSize)}
        rowId={rowId}
        source={source && { ...source, request: source.request && { ...source.request, somente } }}
        emptyHint={
          rows?.length === 0
            ? mayCreate
              ? 'Use o botão Cadastrar para incluir o primeiro.'
              : 'Ainda não há nada cadastrado.'
            : undefined
        }
        onOpen={children && ((row) => setUrl({ registro: rowId(row) }))}
        footer={<Pager page={page} pageSize={pageSize} total={total} onChange={(pagina) => setUrl({ pagina })} />}
      />
      {open !== undefined && (
        <Fragment key={url.registro}>{children?.({ row: open, close: () => setUrl({ registro: null }) })}</Fragment>
      )}
    </Page>
  );
}
