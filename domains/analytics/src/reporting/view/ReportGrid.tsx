import { cellText, isFigure } from '@webgestor/platform/contract';
import {
  type Column,
  column,
  DataGrid,
  type DataGridProps,
  Pager,
  urlNumber,
  usePageSize,
  useUrlState,
} from '@webgestor/platform/web';
import { type ReactNode, useMemo } from 'react';
import {
  REPORT_PAGE_SIZE,
  type ReportColumn,
  type ReportPage,
  type ReportRow,
  shownColumns,
} from '../report.contract.ts';

export interface GridView {
  page: { ordem: string; pagina: number; porPagina: number };
  change: (view: { ordem?: string; pagina: number | null }, options?: { replace: boolean }) => void;
}

/** A report's order and page, in the URL. */
export function useGridView(): GridView {
  const [{ ordem, pagina }, change] = useUrlState({ ordem: '', pagina: '1' });
  return { page: { ordem, pagina: urlNumber(pagina) ?? 1, porPagina: usePageSize(REPORT_PAGE_SIZE) }, change };
}

interface ReportGridProps extends Pick<DataGridProps<ReportRow>, 'label' | 'source'> {
  columns: readonly ReportColumn[];
  page: ReportPage | undefined;
  /** With it the server sorts and pages. Without it, the grid has every row and sorts them itself. */
  view?: GridView;
  /** More settings for some columns, by field. */
  looks?: Record<string, Column<ReportRow>>;
}

/** In pixels: a character, a cell's padding, and a head's arrow. */
const [CHARACTER, PADDING, ARROW] = [8.2, 22, 14];

/** A figure is never cut off, whatever its size. Texts share what is left. */
function widthOf({ field, title, kind }: ReportColumn, rows: readonly ReportRow[]): Column<ReportRow> {
  const longest = Math.max(...rows.map((row) => cellText(kind, row[field])?.length ?? 0));
  const head = title.length * 6.8 + ARROW;
  if (kind !== 'text') return { width: Math.ceil(Math.max(longest * CHARACTER, head) + PADDING) };
  return {
    flex: Math.max(longest, 8),
    minWidth: Math.ceil(Math.max(Math.min(longest * 7.5, 130), head) + PADDING),
    tooltipField: field,
  };
}

function sortingOf({ field, kind }: ReportColumn, ordem: string | undefined): Column<ReportRow> {
  const sorting = {
    sortable: true,
    sortingOrder: isFigure(kind) ? ['desc', 'asc', null] : ['asc', 'desc', null],
  } satisfies Column<ReportRow>;
  if (ordem === undefined) return sorting;
  return { ...sorting, comparator: () => 0, sort: ordem === field ? 'asc' : ordem === `-${field}` ? 'desc' : null };
}

export function ReportGrid({ label, columns, page, source, view, looks }: ReportGridProps): ReactNode {
  const ordem = view?.page.ordem;
  const { rows, totals, definitions } = useMemo(() => {
    const somas = page?.somas ?? {};
    const shown = shownColumns(columns, somas);
    const first = shown.find(({ kind }) => kind === 'text') ?? shown[0];
    const pinned = shown.some(({ field }) => field in somas) ? [{ ...somas, [first!.field]: 'Total', _id: -1 }] : [];
    return {
      rows: page?.lista.map((row, index): ReportRow => ({ ...row, _id: index })),
      totals: pinned,
      definitions: shown.map((each) => ({
        ...column[each.kind === 'flag' ? 'yesOrNo' : each.kind]<ReportRow>(each.field, each.title),
        ...widthOf(each, [...(page?.lista ?? []), ...pinned]),
        ...sortingOf(each, ordem),
        ...looks?.[each.field],
      })),
    };
  }, [columns, page, ordem, looks]);
  const { pagina = 1, porPagina = 0 } = view?.page ?? {};
  return (
    <DataGrid
      key={definitions.map(({ field }) => field).join()}
      label={label}
      columns={definitions}
      rows={rows}
      rowId={({ _id }) => String(_id)}
      source={source}
      options={{
        pinnedBottomRowData: totals,
        getRowStyle: ({ node }) => (node.rowPinned ? { fontWeight: 620 } : undefined),
        suppressMultiSort: true,
        onSortChanged({ source: cause, api }) {
          if (cause !== 'uiColumnSorted') return;
          const sorted = api.getColumnState().find(({ sort }) => sort);
          view?.change({ ordem: sorted ? `${sorted.sort === 'desc' ? '-' : ''}${sorted.colId}` : '', pagina: null });
        },
      }}
      footer={
        page && (
          <Pager
            page={pagina}
            pageSize={Math.max(porPagina, page.lista.length)}
            total={page.registros}
            onChange={(next) => view?.change({ pagina: next })}
          />
        )
      }
    />
  );
}
