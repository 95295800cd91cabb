import { Button, CloseButton, Group, TextInput } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { Fragment, type ReactNode, useRef, useState } from 'react';
import { checkFinished, unfinished } from './unfinished.ts';

interface EntryRowProps {
  label: string;
  busy?: boolean;
  onAdd: () => void;
  /** Given while the row holds something that saving its form would lose. The form then waits for it to be added or cleared. */
  onClear?: false | (() => void);
  children: ReactNode;
}

/** The fields of a new row of a list that stands inside a form. Enter adds the row, where it would save the form. */
export function EntryRow({ label, busy, onAdd, onClear, children }: EntryRowProps): ReactNode {
  const row = useRef<HTMLDivElement>(null);
  const [clearings, setClearings] = useState(0);
  const add = (): void => void (!busy && checkFinished(row.current!) && onAdd());
  return (
    <Group
      ref={row}
      align="flex-start"
      gap="sm"
      {...unfinished(
        !!onClear,
        `Há uma linha digitada que ainda não entrou na lista. Clique em ${label}, ou limpe a linha.`,
      )}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || event.defaultPrevented || !(event.target instanceof HTMLInputElement)) return;
        event.preventDefault();
        add();
      }}
    >
      <Fragment key={clearings}>{children}</Fragment>
      <Group gap={4} mt={22} wrap="nowrap">
        <Button variant="default" leftSection={<IconPlus size={16} />} loading={busy} onClick={add}>
          {label}
        </Button>
        {onClear !== undefined && (
          <CloseButton
            aria-label="Limpar a linha"
            title="Limpar a linha"
            style={{ visibility: onClear ? undefined : 'hidden' }}
            onClick={() => {
              if (onClear) onClear();
              setClearings(clearings + 1);
            }}
          />
        )}
      </Group>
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
