import { useQueryClient } from '@tanstack/react-query';
import { type Services, withRetryKeys } from '@webgestor/contract';
import { createContext, useContext, useEffect, useMemo } from 'react';

export const ServicesContext = createContext<Services | null>(null);

/** Each component gets a client of its own, so that a posting's Idempotency-Key lasts as long as its form. */
export function useServices(): Services {
  const services = useContext(ServicesContext);
  if (!services) throw new Error('useServices needs a UiProvider above it');
  const { api, isInDoubt } = useMemo(() => withRetryKeys(services.api), [services.api]);
  const queries = useQueryClient();
  // Whoever gives up after a lost answer must see in the lists whether it was stored.
  useEffect(() => () => void (isInDoubt() && queries.invalidateQueries()), [isInDoubt, queries]);
  return useMemo(() => ({ ...services, api }), [services, api]);
}

/** What the signed-in user may do. It only decides what to show: the server enforces it. */
export interface Rights {
  permissoes: readonly string[];
  administrador: boolean;
  todas_as_lojas: boolean;
  demonstracao: boolean;
  linhas_por_pagina?: number;
}

export const RightsContext = createContext<Rights>({
  permissoes: [],
  administrador: false,
  todas_as_lojas: false,
  demonstracao: false,
});

export function useRights(): Rights & { can: (permission: string) => boolean } {
  const rights = useContext(RightsContext);
  return { ...rights, can: (permission) => rights.permissoes.includes(permission) };
}

/** A list's own page size, unless the user prefers a larger one. */
export function usePageSize(usual = 10): number {
  return Math.max(usual, useContext(RightsContext).linhas_por_pagina ?? 0);
}
