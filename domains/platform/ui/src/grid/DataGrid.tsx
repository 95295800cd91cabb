import { AG_GRID_LOCALE_BR } from '@ag-grid-community/locale';
import { ActionIcon, Box, Group, Loader, Paper, Stack, Text } from '@mantine/core';
import { IconChevronRight, IconInbox, IconSearchOff } from '@tabler/icons-react';
import {
  ALWAYS_SYNC_GLOBAL_EVENTS,
  CellStyleModule,
  ClientSideRowModelModule,
  ColumnApiModule,
  EventApiModule,
  type GridOptions,
  LocaleModule,
  PinnedRowModule,
  RenderApiModule,
  RowApiModule,
  RowAutoHeightModule,
  type RowClassParams,
  RowStyleModule,
  ScrollApiModule,
  TextEditorModule,
  themeQuartz,
  TooltipModule,
} from 'ag-grid-community';
import { AgGridReact } from 'ag-grid-react';
import { type ReactNode, type SyntheticEvent, useEffect, useMemo, useRef, useState } from 'react';
import { cspNonce } from '../kit/csp.ts';
import { Failure, Notice } from '../kit/Notice.tsx';
import { useRights } from '../kit/services-context.ts';
import { useIsNarrow } from '../kit/use-is-narrow.ts';
import { planColumns } from './column-roles.ts';
import { type Column, isColumnAllowed } from './columns.tsx';
import { ExportMenu, type ListRequest } from './ExportMenu.tsx';
import { useFittedColumns } from './use-fitted-columns.ts';

const MODULES = [
  CellStyleModule,
  ClientSideRowModelModule,
  ColumnApiModule,
  EventApiModule,
  LocaleModule,
  PinnedRowModule,
  RenderApiModule,
  RowApiModule,
  RowAutoHeightModule,
  RowStyleModule,
  ScrollApiModule,
  TextEditorModule,
  TooltipModule,
];

// The grid tells of most events on a timer. Told late, an edit could miss the Salvar that follows it, what is typed for
// a chosen row could go to the one before, and a sort could be undone by new columns.
ALWAYS_SYNC_GLOBAL_EVENTS.add('cellEditRequest').add('cellFocused').add('sortChanged');
// Told late, a grid would be seen before its columns are fitted.
ALWAYS_SYNC_GLOBAL_EVENTS.add('gridReady');

export const ROW_HEIGHT = 36;

const theme = themeQuartz.withParams({
  accentColor: 'var(--mantine-primary-color-filled)',
  backgroundColor: 'var(--mantine-color-body)',
  foregroundColor: 'var(--mantine-color-text)',
  borderColor: 'var(--line)',
  headerBackgroundColor: 'var(--mantine-color-body)',
  headerTextColor: 'var(--mantine-color-dimmed)',
  oddRowBackgroundColor: 'var(--surface-stripe)',

  browserColorScheme: 'inherit',
  fontFamily: 'inherit',
  fontSize: 13,
  dataFontSize: 13,
  headerFontSize: 12,
  headerFontWeight: 560,
  headerHeight: ROW_HEIGHT,
  rowHeight: ROW_HEIGHT,
  autoHeightMinBodyHeight: ROW_HEIGHT,
  cellHorizontalPadding: 'var(--cell-padding)',
  headerColumnResizeHandleColor: 'transparent',
  wrapperBorder: false,
  wrapperBorderRadius: 0,
});

const EVERY_COLUMN = { sortable: false, cellDataType: false };

/** The layout decides what is pinned, and the grid would undo it halfway through a change of width. */
const UNPIN_NONE = (): never[] => [];

/** How the rows are being fetched. A query's result fits. */
interface Source {
  error: unknown;
  isFetching: boolean;
  refetch: () => unknown;
  /** With it, a grid that has a footer offers its export there. */
  request?: ListRequest;
}

export interface DataGridProps<Row> {
  label: string;
  columns: Column<Row>[];
  /** Undefined until the first answer. */
  rows: Row[] | undefined;
  rowId: (row: Row) => string | number;
  source?: Source;
  /** The way to start, when there is nothing yet. Leave it out while a filter is on. */
  emptyHint?: ReactNode;
  /** By double-click, Enter, the row's button or, on a phone, a tap on its name. */
  onOpen?: (row: Row) => void;
  /** The row that a side panel shows. A click or the arrows choose it. */
  selection?: { row: Row | undefined; onSelect: (row: Row) => void };
  /** The id of a row to bring into view. */
  scrollTo?: string | number | null;
  /** Without it the grid is as tall as its rows. */
  height?: number | string;
  footer?: ReactNode;
  options?: GridOptions<Row>;
}

function openColumn<Row>(): Column<Row> {
  return {
    colId: 'open',
    headerName: 'Abrir',
    headerClass: 'visually-hidden-header',
    width: 44,
    cellClass: 'cell-control',
    resizable: false,
    cellRenderer: ({ node }: { node: { rowPinned?: string | null } }) =>
      !node.rowPinned && (
        <ActionIcon variant="subtle" color="gray" size="sm" aria-label="Abrir" tabIndex={-1}>
          <IconChevronRight size={16} />
        </ActionIcon>
      ),
  };
}

/** Esc in a cell's editor gives up the edit, and not the dialog that the grid stands in. */
function keepEscape({ target }: SyntheticEvent): void {
  if (target instanceof HTMLInputElement && target.type === 'text') target.dataset.mantineStopPropagation = 'true';
}

function NoRows<Row>({ rows, source, emptyHint }: DataGridProps<Row>): ReactNode {
  if (source?.error) return <Failure error={source.error} retry={source.refetch} />;
  if (!rows)
    return (
      <Stack align="center" p={56}>
        <Loader size="sm" role="status" aria-label="Carregando" />
      </Stack>
    );
  return (
    <Notice
      Icon={emptyHint ? IconInbox : IconSearchOff}
      title="Nenhum registro encontrado"
      hint={emptyHint ?? 'Confira a busca e os filtros.'}
    />
  );
}

/** Every table. It has four looks besides its rows: nothing yet, no match, loading and failed. */
export function DataGrid<Row>(props: DataGridProps<Row>): ReactNode {
  const { label, rows, rowId, source, onOpen, selection, scrollTo, height, footer, options } = props;
  const { permissoes } = useRights();
  const columns = useMemo(
    () => props.columns.filter((each) => isColumnAllowed(each, permissoes)),
    [props.columns, permissoes],
  );
  const grid = useRef<AgGridReact<Row>>(null);
  useEffect(() => {
    const node = scrollTo == null ? undefined : grid.current?.api?.getRowNode(String(scrollTo));
    if (node) grid.current?.api.ensureNodeVisible(node, 'middle');
  }, [scrollTo]);
  const selectedId = selection?.row && rowId(selection.row);
  const ownRules = options?.rowClassRules;
  const rowClassRules = useMemo(
    () => ({ ...ownRules, 'row-selected': ({ node }: RowClassParams<Row>) => node.id === String(selectedId) }),
    [ownRules, selectedId],
  );
  const opens = onOpen !== undefined;
  const { definitions, plans } = useMemo(
    () => planColumns(opens ? [...columns, openColumn<Row>()] : columns),
    [columns, opens],
  );
  const box = useRef<HTMLDivElement>(null);
  const isNarrow = useIsNarrow();
  const fitColumns = useFittedColumns(box, plans, isNarrow);
  // On a phone the row's button is out of sight.
  const openers = ['open', isNarrow && plans.find(({ role }) => role === 'name')?.id];
  const [fault, setFault] = useState('');
  const showFault = ({ target }: SyntheticEvent): void =>
    void (target instanceof HTMLInputElement && setFault(target.validationMessage));
  const hasRows = !source?.error && rows !== undefined && rows.length > 0;
  const isPastTheEnd = rows?.length === 0 && !source?.isFetching && Number(source?.request?.input.pagina) > 1;

  return (
    <Paper
      withBorder
      component="section"
      aria-label={label}
      aria-busy={source?.isFetching}
      className="data-grid"
      style={{ overflow: 'clip' }}
    >
      {!hasRows && <NoRows {...props} />}
      {hasRows && (
        <Box
          ref={box}
          h={height}
          onInput={() => setFault('')}
          onFocus={keepEscape}
          onBlur={showFault}
          onKeyDownCapture={(event) => ['Enter', 'Tab'].includes(event.key) && showFault(event)}
        >
          <AgGridReact<Row>
            ref={grid}
            modules={MODULES}
            theme={theme}
            styleNonce={cspNonce}
            localeText={AG_GRID_LOCALE_BR}
            domLayout={height ? 'normal' : 'autoHeight'}
            animateRows={false}
            defaultColDef={EVERY_COLUMN}
            columnDefs={definitions}
            onGridReady={fitColumns}
            // A column is measured by its cells, so those out of sight are drawn too.
            suppressColumnVirtualisation
            processUnpinnedColumns={UNPIN_NONE}
            suppressMovableColumns={isNarrow}
            maintainColumnOrder
            suppressDragLeaveHidesColumns
            enableCellTextSelection={!opens}
            enableBrowserTooltips
            rowData={rows}
            getRowId={({ data }) => String(rowId(data))}
            // Tab leaves the grid, and the arrows move inside it.
            tabToNextCell={({ editing, nextCellPosition }) => (editing && nextCellPosition) || false}
            tabToNextHeader={({ backwards, previousHeaderPosition }) =>
              backwards || !previousHeaderPosition
                ? false
                : { headerRowIndex: -1, column: previousHeaderPosition.column }
            }
            onRowDoubleClicked={({ data }) => data && onOpen?.(data)}
            onCellClicked={({ data, column }) => data && openers.includes(column.getColId()) && onOpen?.(data)}
            onCellKeyDown={({ data, event }) =>
              data && event instanceof KeyboardEvent && event.key === 'Enter' && onOpen?.(data)
            }

            onCellFocused={({ api, rowIndex }) => {
              const row = api.getDisplayedRowAtIndex(rowIndex ?? -1)?.data;
              if (row && rowId(row) !== selectedId) selection?.onSelect(row);
            }}
            onCellEditingStopped={() => setFault('')}
            {...options}
            rowClassRules={rowClassRules}
          />
        </Box>
      )}
      {hasRows && fault && (
        <Text size="sm" role="alert" className="cell-fault">
          {fault}. Corrija a célula, ou tecle Esc para desistir.
        </Text>
      )}
      {/* With no row to show, a pager still has to find its way back to a page that has some. */}
      {isPastTheEnd && <div hidden>{footer}</div>}
      {hasRows && footer && (
        <Group gap={0} wrap="nowrap" align={isNarrow ? 'flex-end' : 'center'}>
          <Box flex={1} miw={0}>
            {footer}
          </Box>
          {source?.request && (
            <Box pr={6} py={isNarrow ? 6 : 0}>
              <ExportMenu title={label} columns={columns} request={source.request} />
            </Box>
          )}
        </Group>
      )}
    </Paper>
  );
}
