import { useApi } from '@webgestor/ui';
import { useEffect, useEffectEvent, useMemo } from 'react';
import { draftKeyOf, type Scope } from '../assistant/assistant-steps.ts';
import type { DraftItem } from '../assistant/assistant.contract.ts';
import { spareContract, type SpareOffer } from './spare.contract.ts';

/** What other stores could send of the rows on screen. It is read with the draft, and not at every quantity that is typed. */
export function useSpare(scope: Scope, isLoading: boolean, ordered: readonly DraftItem[]): SpareOffer[] {
  const input = scope.sessao_id ? { ...scope, ...draftKeyOf(scope) } : null;
  const { data, refetch } = useApi(spareContract.list, input, { once: true });
  const refresh = useEffectEvent(() => input && void refetch({ cancelRefetch: false }));
  useEffect(() => void (isLoading && refresh()), [isLoading]);
  return useMemo(() => {
    const ids = new Set(ordered.map(({ produto_id }) => produto_id));
    return data?.lista.filter(({ produto_id }) => ids.has(produto_id)) ?? [];
  }, [data, ordered]);
}
