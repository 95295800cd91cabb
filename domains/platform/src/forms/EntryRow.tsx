import { Button, Group, TextInput } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface EntryRowProps {
  label: string;
  busy?: boolean;
  onAdd: () => void;
  children: ReactNode;
}

/** The fields of a new row of a list that stands inside a form. Enter adds the row, where it would save the form. */
export function EntryRow({ label, busy, onAdd, children }: EntryRowProps): ReactNode {
  return (
    <Group
      align="flex-end"
      gap="sm"
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || event.defaultPrevented || !(event.target instanceof HTMLInputElement)) return;
        event.preventDefault();
        onAdd();
      }}
    >
      {children}
      <Button variant="default" leftSection={<IconPlus size={16} />} loading={busy} onClick={onAdd}>
        {label}
      </Button>
    </Group>
  );
}

/** A figure that stands among fields, and is only read. */
export function ShownFigure({
  value,
  ...input
}: {
  label: string;
  value: string | null | undefined;
  w?: number;
}): ReactNode {
  return (
    <TextInput
      {...input}
      value={value ?? '–'}
      readOnly
      tabIndex={-1}
      variant="filled"
      classNames={{ input: 'figure' }}
    />
  );
}
