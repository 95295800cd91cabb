import { type DataRight, groupBy, needsOf, permissionsOf, type Screen } from '@webgestor/contract';
import { allOf, type Area } from '@webgestor/server';
import { allReports } from '@webgestor/stores/server';
import type { ReportGroup } from '../users/users.contract.ts';

/** All that the product has for a profile or a user to be given. */
export interface Grantable {
  screens: readonly Screen[];
  dataRights: readonly DataRight[];
  reports: readonly ReportGroup[];
}

export function grantable(context: { areas: Area }): Grantable {
  const groups = groupBy(allReports(context), ({ group }) => group);
  return {
    screens: allOf(context, 'screens'),
    dataRights: allOf(context, 'dataRights'),
    reports: [...groups].map(([tipo, reports], index) => ({
      id: index + 1,
      tipo,
      relatorios: reports.map(({ id, name, description }) => ({
        relatorio_id: id,
        nome_relatorio: name,
        descricao: description,
      })),
    })),
  };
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
