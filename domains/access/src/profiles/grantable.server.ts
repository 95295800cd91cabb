import { type DataRight, needsOf, permissionsOf, type Screen } from '@webgestor/platform/contract';
import type { ReportGroup } from '../users/users.contract.ts';

/** All that the product has for a profile or a user to be given. */
export interface Grantable {
  screens: readonly Screen[];
  dataRights: readonly DataRight[];
  reports: readonly ReportGroup[];
}

declare module '@webgestor/platform/server' {
  interface Callbacks {
    grantable(): Grantable;
  }
}

/** Every permission that a profile may hold. */
export function allPermissions({ screens, dataRights }: Grantable): string[] {
  return [
    ...dataRights.map(({ name }) => name),
    ...screens.filter(({ forEveryone }) => !forEveryone).flatMap(permissionsOf),
  ];
}

export function allReportIds({ reports }: Grantable): number[] {
  return reports.flatMap(({ relatorios }) => relatorios.map(({ relatorio_id }) => relatorio_id));
}

/** A profile's permissions, less those that need one that it lacks. */
export function usablePermissions({ screens }: Grantable, granted: readonly string[]): string[] {
  const needs = new Map(screens.flatMap(needsOf));
  return granted.filter((permission) => (needs.get(permission) ?? []).every((needed) => granted.includes(needed)));
}
