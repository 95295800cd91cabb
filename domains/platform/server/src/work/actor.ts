import { type DataRight, forbidden, type Screen } from '@webgestor/contract';

/** On whose behalf work is done. */
export interface Actor {
  /** Null for the command line. */
  userId: number | null;
  name: string;
  /** An administrator holds every permission, and `storeIds` lists every store. */
  administrator: boolean;
  permissions: readonly string[];
  storeIds: readonly number[];
}

export const NOBODY: Actor = { userId: null, name: 'Visitante', administrator: false, permissions: [], storeIds: [] };

export function can(actor: Actor, permission: string): boolean {
  return actor.administrator || actor.permissions.includes(permission);
}

export function requirePermission(actor: Actor, permission: string): void {
  if (!can(actor, permission)) throw forbidden();
}

export function requireAnyOf(actor: Actor, screens: readonly Pick<Screen, 'name'>[]): void {
  if (!screens.some(({ name }) => can(actor, name))) throw forbidden();
}

export function requireRight(actor: Actor, { name, title }: DataRight): void {
  if (!can(actor, name)) throw forbidden(`Seu perfil não tem a permissão “${title}”.`);
}

export function canUseStore(actor: Actor, storeId: number): boolean {
  return actor.administrator || actor.storeIds.includes(storeId);
}

export function requireStore(actor: Actor, storeId: number): void {
  if (!canUseStore(actor, storeId)) throw forbidden('Você não tem acesso a esta loja.');
}

/** The store whose key made the call, in an endpoint with `access: 'storeKey'`. */
export function callingStore({ storeIds }: Actor): number {
  return storeIds[0]!;
}
