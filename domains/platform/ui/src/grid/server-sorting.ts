import type { ColDef, GridOptions } from 'ag-grid-community';

// An order is a column's id, with a minus sign before it when it descends.

/** A column that the server sorts by. The grid only shows the arrow, and leaves the rows as they come. */
export function sortedByServer(
  colId: string,
  order: string,
): Pick<ColDef, 'colId' | 'sortable' | 'sort' | 'sortingOrder' | 'comparator'> {
  const sort = order === colId ? 'asc' : order === `-${colId}` ? 'desc' : null;
  return { colId, sortable: true, sort, sortingOrder: ['asc', 'desc'], comparator: () => 0 };
}

/** The options of a grid that the server sorts. The order is empty when the user has cleared it. */
export function serverSorting<Row>(onOrder: (order: string) => void): GridOptions<Row> {
  return {
    suppressMultiSort: true,
    onSortChanged({ source, api }) {
      if (source !== 'uiColumnSorted') return;
      const sorted = api.getColumnState().find(({ sort }) => sort);
      onOrder(sorted ? `${sorted.sort === 'desc' ? '-' : ''}${sorted.colId}` : '');
    },
  };
}
