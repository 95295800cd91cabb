import {
  isFigure,
  REPORT_PAGE_SIZE,
  type ReportColumn,
  type ReportPage,
  type ReportRow,
  shownColumns,
} from '@webgestor/contract';
import {
  type Column,
  column,
  DataGrid,
  type DataGridProps,
  Pager,
  serverSorting,
  sortedByServer,
  usePaging,
  useRights,
  useUrlState,
} from '@webgestor/ui';
import { type ReactNode, useMemo } from 'react';

export interface GridView {
  page: { ordem: string; pagina: number; porPagina: number };
  change: (view: { ordem?: string; pagina: number | null }, options?: { replace: boolean }) => void;
}

/** A report's order and page, in the URL. */
export function useGridView(): GridView {
  const [{ ordem }, change] = useUrlState({ ordem: '', pagina: '1' });
  return { page: { ordem, ...usePaging(REPORT_PAGE_SIZE) }, change };
}

interface ReportGridProps extends Pick<DataGridProps<ReportRow>, 'label' | 'source'> {
  columns: readonly ReportColumn[];
  page: ReportPage | undefined;
  /** With it the server sorts and pages. Without it, the grid has every row and sorts them itself. */
  view?: GridView;
  /** More settings for some columns, by field. */
  looks?: Record<string, Column<ReportRow>>;
}

/** The figures share what room the texts leave. */
function layoutOf({ field, kind }: ReportColumn, isName: boolean): Column<ReportRow> {
  if (kind === 'text') return { minWidth: 120, tooltipField: field, ...(isName && { role: 'name' }) };
  return isFigure(kind) ? { flex: 1, minWidth: 80 } : {};
}

function sortingOf({ field, kind }: ReportColumn, ordem: string | undefined): Column<ReportRow> {
  return {
    ...(ordem === undefined ? { sortable: true } : sortedByServer(field, ordem)),
    sortingOrder: isFigure(kind) ? ['desc', 'asc', null] : ['asc', 'desc', null],
  };
}

export function ReportGrid({ label, columns, page, source, view, looks }: ReportGridProps): ReactNode {
  const ordem = view?.page.ordem;
  const { permissoes } = useRights();
  const { rows, totals, definitions } = useMemo(() => {
    const somas = page?.somas ?? {};
    const shown = shownColumns(columns, somas).filter(
      ({ permission }) => !permission || permissoes.includes(permission),
    );
    const first = shown.find(({ kind }) => kind === 'text') ?? shown[0];
    const name = shown.find(({ field }) => field === 'produto') ?? first;
    const pinned = shown.some(({ field }) => field in somas) ? [{ ...somas, [name!.field]: 'Total', _id: -1 }] : [];
    return {
      rows: page?.lista.map((row, index): ReportRow => ({ ...row, _id: `${index} ${String(row.produto_id)}` })),
      totals: pinned,
      definitions: shown.map((each) => ({
        ...column[each.kind === 'flag' ? 'yesOrNo' : each.kind]<ReportRow>(each.field, each.title),
        ...layoutOf(each, each === name),
        ...(each.main && { role: 'main' as const }),
        ...sortingOf(each, ordem),
        ...looks?.[each.field],
      })),
    };
  }, [columns, page, ordem, looks, permissoes]);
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
        ...serverSorting<ReportRow>((order) => view?.change({ ordem: order, pagina: null })),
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
