import { Button, Group, Text } from '@mantine/core';
import { IconPlus, IconTrash } from '@tabler/icons-react';
import { DataGrid, type DataGridProps, useRowAction } from '@webgestor/platform/web';
import { type KeyboardEvent, type ReactNode, useMemo } from 'react';

interface LinkedRowsProps<Row> extends Pick<
  DataGridProps<Row>,
  'label' | 'columns' | 'rows' | 'rowId' | 'source' | 'emptyHint'
> {
  /** Without it, the rows may only be read. */
  editing: false | { fields: ReactNode; busy: boolean; onAdd: () => void; onRemove: (row: Row) => void };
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

  /** Enter adds the row, where it would save the product. */
  function addOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.defaultPrevented || !(event.target instanceof HTMLInputElement) || !editing)
      return;
    event.preventDefault();
    editing.onAdd();
  }

  return (
    <>
      {editing && (
        <Group align="flex-start" gap="sm" onKeyDown={addOnEnter}>
          {editing.fields}
          <Button
            variant="default"
            mt={25}
            leftSection={<IconPlus size={16} />}
            loading={editing.busy}
            onClick={editing.onAdd}
          >
            Adicionar
          </Button>
        </Group>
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
