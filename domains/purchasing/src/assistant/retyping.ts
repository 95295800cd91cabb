import type { Decimal } from '@webgestor/core';
import { figureEditing } from '@webgestor/ui';
import type { GridOptions } from 'ag-grid-community';
import type { DraftRow } from './draft-rows.ts';

// A click opens a quantity's cell, so closing it unchanged says nothing. Typing the same figure says to keep it.

const keyedIn = new WeakSet<DraftRow>();

export function noteKey(row: DraftRow | undefined, { key }: KeyboardEvent): void {
  if (row && /^\d$/.test(key)) keyedIn.add(row);
  else if (row && key === 'Escape') keyedIn.delete(row);
}

export function quantityEditing(onEdit: (row: DraftRow, units: Decimal | null) => void): GridOptions<DraftRow> {
  const editing = figureEditing<DraftRow>((row, _field, units) => onEdit(row, units));
  return {
    ...editing,
    onCellEditRequest: (edit) =>
      editing.onCellEditRequest?.(keyedIn.delete(edit.data) ? { ...edit, oldValue: null } : edit),
  };
}
