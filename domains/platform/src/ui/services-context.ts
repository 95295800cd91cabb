import { createContext, useContext } from 'react';
import type { Services } from '../client/services.ts';

export const ServicesContext = createContext<Services | null>(null);

export function useServices(): Services {
  const services = useContext(ServicesContext);
  if (!services) throw new Error('useServices needs a UiProvider above it');
  return services;
}

/** What the signed-in user may do. It only decides what to show: the server enforces it. */
export interface Rights {
  permissoes: readonly string[];
  administrador: boolean;
  demonstracao: boolean;
  linhas_por_pagina?: number;
}

export const RightsContext = createContext<Rights>({ permissoes: [], administrador: false, demonstracao: false });

export function useRights(): Rights & { can: (permission: string) => boolean } {
  const rights = useContext(RightsContext);
  return { ...rights, can: (permission) => rights.permissoes.includes(permission) };
}

/** A list's own page size, unless the user prefers a larger one. */
export function usePageSize(usual = 10): number {
  return Math.max(usual, useContext(RightsContext).linhas_por_pagina ?? 0);
}
