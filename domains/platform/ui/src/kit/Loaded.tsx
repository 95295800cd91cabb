import { Loader } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Failure } from './Notice.tsx';

/** Draws a query's answer, and in its place that it is loading or has failed. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  if (query.error) return <Failure error={query.error} retry={query.refetch} />;
  if (query.data) return children(query.data);
  return <Loader display="block" mx="auto" my={56} size="sm" role="status" aria-label="Carregando" />;
}
