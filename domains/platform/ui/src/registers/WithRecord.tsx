import { useQuery } from '@tanstack/react-query';
import type { Endpoint, InputOf, OutputOf } from '@webgestor/contract';
import { type ReactNode, useId } from 'react';
import { Dialog } from '../kit/Dialog.tsx';
import { Failure } from '../kit/Notice.tsx';
import { useServices } from '../kit/services-context.ts';

interface WithRecordProps<Declared extends Endpoint> {
  endpoint: Declared;
  /** Null for a new record, which has nothing to read. */
  input: InputOf<Declared> | null;
  onClose: () => void;
  children: (answer: OutputOf<Declared> | null) => ReactNode;
}

/** Reads a record afresh before its form opens, and only then: a form starts from its values once. */
export function WithRecord<Declared extends Endpoint>({
  endpoint,
  input,
  onClose,
  children,
}: WithRecordProps<Declared>): ReactNode {
  const { api } = useServices();
  const { data, error, refetch } = useQuery<OutputOf<Declared> | null>({
    queryKey: [useId(), input],
    queryFn: () => input && api(endpoint, input),
    staleTime: 'static',
    gcTime: 0,
  });
  if (data !== undefined) return children(data);
  return (
    error && (
      <Dialog title="Erro!" onClose={onClose}>
        <Failure error={error} retry={refetch} />
      </Dialog>
    )
  );
}
