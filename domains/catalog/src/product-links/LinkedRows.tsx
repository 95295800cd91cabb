import { Text } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { DataGrid, type DataGridProps, EntryRow, useRowAction } from '@webgestor/ui';
import { type ReactNode, useMemo } from 'react';

interface LinkedRowsProps<Row> extends Pick<
  DataGridProps<Row>,
  'label' | 'columns' | 'rows' | 'rowId' | 'source' | 'emptyHint'
> {
  /** Without it, the rows may only be read. */
  editing:
    | false
    | {
        fields: ReactNode;
        busy: boolean;
        onAdd: () => void;
        onClear: false | (() => void);
        onRemove: (row: Row) => void;
      };
}

/** A list inside a product's form, whose rows are each stored as soon as they are added or removed. */
export function LinkedRows<Row>({ editing, columns, ...grid }: LinkedRowsProps<Row>): ReactNode {
  const removal = useRowAction<Row>({
    label: 'Remover',
    Icon: IconTrash,
    color: 'red',
    run: (row) => editing && editing.onRemove(row),
  });
  const isEditable = editing !== false;
  const shown = useMemo(() => (isEditable ? [...columns, removal] : columns), [columns, isEditable, removal]);

  return (
    <>
      {editing && (
        <EntryRow label="Adicionar" busy={editing.busy} onAdd={editing.onAdd} onClear={editing.onClear}>
          {editing.fields}
        </EntryRow>
      )}
      {grid.rows?.length === 0 ? (
        <Text size="sm" c="dimmed">
          {grid.emptyHint}
        </Text>
      ) : (
        <DataGrid {...grid} columns={shown} />
      )}
    </>
  );
}
