import { Text } from '@mantine/core';
import type { ReactNode } from 'react';

/** A labelled value that is only read. */
export function Fact({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <Text size="xs" c="dimmed">
        {label}
      </Text>
      <Text size="sm" component="div" className="tabular">
        {children || '–'}
      </Text>
    </div>
  );
}
