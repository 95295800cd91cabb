import { type Decimal, isDecimalText, parseDecimal } from '@webgestor/core';
import type { GridOptions, IRowNode } from 'ag-grid-community';
import type { Column } from './columns.tsx';

/** Lets a column's figure be typed over, in the rows that `when` allows. */
export function editable<Row>(base: Column<Row>, when: (row: Row) => boolean = () => true): Column<Row> {
  const isEditable = ({ data, node }: { data?: Row; node: IRowNode<Row> }): boolean =>
    data !== undefined && !node.rowPinned && when(data);
  return {
    ...base,
    editable: isEditable,
    // For a moment after an edit, the grid draws what was typed.
    valueFormatter: (cell) =>
      typeof base.valueFormatter === 'function' && (cell.value == null || isDecimalText(String(cell.value)))
        ? base.valueFormatter(cell)
        : String(cell.value ?? ''),
    cellEditorParams: { useFormatter: true },
    cellClassRules: { ...base.cellClassRules, 'cell-editable': isEditable },
  };
}

/** The options of a grid whose edits go to their owner, and not into its rows. What is not a number arrives as null. */
export function figureEditing<Row>(
  onEdit: (row: Row, field: string, figure: Decimal | null) => void,
): GridOptions<Row> {
  return {
    readOnlyEdit: true,
    stopEditingWhenCellsLoseFocus: true,
    enterNavigatesVerticallyAfterEdit: true,
    enableCellTextSelection: false,
    onCellEditRequest({ data, colDef, oldValue, newValue }) {
      const typed = String(newValue ?? '')
        .replace('%', '')
        .trim();
      const figure = parseDecimal(typed);
      if (typed !== '–' && !(typeof oldValue === 'string' && figure?.eq(oldValue)))
        onEdit(data, colDef.field ?? '', figure);
    },
  };
}
