import { ActionIcon } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { IRowNode } from 'ag-grid-community';
import { useEffect, useMemo, useRef } from 'react';
import type { Column } from './columns.tsx';

interface RowAction<Row> {
  label: string;
  Icon: Icon;
  color?: string;
  run: (row: Row) => void;
  /** Which rows have the button. By default, all. */
  offered?: (row: Row) => boolean;
}

/** A column with a button on each row, which Enter and Space also press. It stays the same from render to render. */
export function useRowAction<Row>(action: RowAction<Row>): Column<Row> {
  const latest = useRef(action);
  useEffect(() => void (latest.current = action));
  const { label, Icon, color = 'gray' } = action;

  return useMemo((): Column<Row> => {
    const has = (row: Row | undefined): row is Row => row !== undefined && (latest.current.offered?.(row) ?? true);
    return {
      colId: label,
      headerName: label,
      headerClass: 'visually-hidden-header',
      width: 44,
      resizable: false,
      cellClass: 'cell-control',
      cellRenderer: ({ node }: { node: IRowNode<Row> }) =>
        !node.rowPinned &&
        has(node.data) && (
          <ActionIcon
            variant="subtle"
            color={color}
            size="sm"
            aria-label={label}
            title={label}
            tabIndex={-1}
            onClick={() => latest.current.run(node.data!)}
            onDoubleClick={(event) => event.stopPropagation()}
          >
            <Icon size={16} />
          </ActionIcon>
        ),
      suppressKeyboardEvent({ event, data }) {
        if ((event.key !== 'Enter' && event.key !== ' ') || !has(data)) return false;
        event.preventDefault();
        if (event.type === 'keydown') latest.current.run(data);
        return true;
      },
    };
  }, [label, Icon, color]);
}
