import { Center, Loader } from '@mantine/core';
import type { ReactNode } from 'react';

export function Loading(): ReactNode {
  return (
    <Center h="60vh">
      <Loader size="sm" role="status" aria-label="Carregando" />
    </Center>
  );
}
