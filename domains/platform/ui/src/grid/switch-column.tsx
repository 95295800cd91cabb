import { Switch } from '@mantine/core';
import type { ColDefField, IRowNode } from 'ag-grid-community';
import { type Context, createContext, type ReactNode, use } from 'react';
import type { Column } from './columns.tsx';

interface SwitchColumn<Row> {
  column: Column<Row>;
  /** Put it around the grid. Its value flips a row, and null disables the switches. */
  OnFlip: Context<((row: Row) => void) | null>;
}

/** The grid keeps the focus on its cells, so the space bar presses the switch or button inside. */
export function pressOnSpace({ event }: { event: KeyboardEvent }): boolean {
  if (event.key !== ' ' || !(event.target instanceof HTMLElement) || event.target.matches('input, button'))
    return false;
  event.preventDefault();
  if (event.type === 'keydown') event.target.querySelector<HTMLElement>('input, button')?.click();
  return true;
}

/** A flag that is flipped in its row. Call it once, outside any component. */
export function switchColumn<Row>(
  field: ColDefField<Row>,
  headerName: string,
  labelOf: (row: Row) => string,
  width = 90,
): SwitchColumn<Row> {
  const OnFlip = createContext<((row: Row) => void) | null>(null);
  function RowSwitch({ data, value, node }: { data: Row; value: boolean; node: IRowNode<Row> }): ReactNode {
    const flip = use(OnFlip);
    if (node.rowPinned) return null;
    return (
      <Switch
        size="xs"
        tabIndex={-1}
        aria-label={labelOf(data)}
        checked={value}
        disabled={!flip}
        onChange={() => flip?.(data)}
      />
    );
  }
  const column: Column<Row> = {
    colId: `switch ${field}`,
    headerName,
    width,
    resizable: false,
    cellStyle: { display: 'flex', alignItems: 'center' },
    valueGetter: ({ data }) => (data as Record<string, unknown> | undefined)?.[field],
    cellRenderer: RowSwitch,
    suppressKeyboardEvent: pressOnSpace,
  };
  return { column, OnFlip };
}
