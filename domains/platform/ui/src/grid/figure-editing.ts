import { type Decimal, isDecimalText, parseTypedDecimal } from '@webgestor/core';
import type { GridOptions, IRowNode } from 'ag-grid-community';
import { figureNotation, type FigureRule, readText } from '../forms/notations.ts';
import type { Column } from './columns.tsx';

function kindOf<Row>({ context }: Column<Row>): FigureRule['kind'] {
  const { kind } = (context ?? {}) as { kind?: string };
  return kind === 'money' || kind === 'percent' ? kind : 'quantity';
}

/** No one types a figure of eight digits in a row, and every barcode has as many. */
export const looksScanned = (typed: string): boolean => /\d{8}/.test(typed.replace(/^\d*[.,]\d{1,10}$/, ''));

const SCANNED = 'Isto parece um código de barras. Tecle Esc, e leia-o no campo do produto.';

/**
 * Lets a column's figure be typed over, in the rows that `when` allows. It is read as a field of its kind reads it, and
 * the cell stays open while what it holds is unclear. A `message` stands for every reason why.
 */
export function editable<Row>(
  base: Column<Row>,
  when: (row: Row) => boolean = () => true,
  { message, ...rule }: Partial<FigureRule> & { message?: string } = {},
): Column<Row> {
  const notation = figureNotation({ kind: kindOf(base), ...rule });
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
    cellEditorParams: ({ value }: { value?: string | number | null }) => ({
      value: notation.showForEditing?.(String(value ?? '')),
      getValidationErrors({ value: typed }: { value?: string | null }) {
        const { error } = readText(notation, typed ?? '');
        if (error) return [message ?? error];
        return looksScanned(typed ?? '') ? [SCANNED] : null;
      },
    }),
    cellClassRules: { ...base.cellClassRules, 'cell-editable': isEditable },
  };
}

/** The options of a grid whose edits go to their owner, and not into its rows. An emptied cell arrives as null. */
export function figureEditing<Row>(
  onEdit: (row: Row, field: string, figure: Decimal | null) => void,
): GridOptions<Row> {
  return {
    readOnlyEdit: true,
    invalidEditValueMode: 'block',
    stopEditingWhenCellsLoseFocus: true,
    enterNavigatesVerticallyAfterEdit: true,
    enableCellTextSelection: false,
    onCellEditRequest({ data, colDef, oldValue, newValue }) {
      const [before, figure] = [String(oldValue ?? ''), parseTypedDecimal(String(newValue ?? ''))];
      const isSame = figure ? isDecimalText(before) && figure.eq(before) : before === '';
      if (!isSame) onEdit(data, colDef.field ?? '', figure);
    },
  };
}
