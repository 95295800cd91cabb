import { Button, Group } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { DateField } from './DateField.tsx';
import type { FieldSource } from './field-source.ts';
import { submitting } from './submitting.ts';

interface PeriodSearchProps {
  draft: Pick<FieldSource<{ de: string; ate: string }>, 'field' | 'values'>;
  onSearch: () => void;
  /** The filters that stand before the period, and after it. */
  children?: ReactNode;
  after?: ReactNode;
}

/** A list's filters, which take effect with its button or with Enter. */
export function PeriodSearch({ draft, onSearch, children, after }: PeriodSearchProps): ReactNode {
  const { de, ate } = draft.values;
  const error = de && ate && de > ate ? 'Anterior à inicial' : undefined;
  return (
    <form {...submitting(() => error ?? onSearch())} style={{ width: '100%' }}>
      <Group gap="xs" align="flex-start">
        {children}
        <DateField label="Período inicial" w={136} {...draft.field('de')} />
        <DateField label="Período final" w={136} {...draft.field('ate')} error={error} />
        {after}
        <Button type="submit" mt={21} leftSection={<IconSearch size={16} />}>
          Buscar
        </Button>
      </Group>
    </form>
  );
}
