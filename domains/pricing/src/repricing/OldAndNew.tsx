import { Text } from '@mantine/core';
import { isAboveZero } from '@webgestor/catalog/contract';
import { formatDecimal } from '@webgestor/core';
import type { ReactNode } from 'react';

/** An old price, struck out, and the new one. */
export function OldAndNew({ from, to }: { from: string | null; to: string }): ReactNode {
  return (
    <>
      {isAboveZero(from) && (
        <Text component="del" td="line-through" size="xs" c="dimmed" mr={6}>
          {formatDecimal(from)}
        </Text>
      )}
      <Text component="ins" inherit fw={620} td="none">
        {formatDecimal(to)}
      </Text>
    </>
  );
}
