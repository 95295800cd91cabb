import { permissionFor } from '@webgestor/contract';
import { among } from '@webgestor/database';
import { allOf, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { type Grantable, grantable } from '../profiles/grantable.server.ts';
import type { AuditEntry } from './audit.contract.ts';
import type { ValueNames, Vocabulary } from './changes.ts';

/** The names of permissions and reports, which the program itself knows. */
function grantNames({ screens, dataRights, reports }: Grantable): ValueNames {
  const reportNames = Object.fromEntries(
    reports.flatMap(({ relatorios }) => relatorios.map((report) => [report.relatorio_id, report.nome_relatorio])),
  );
  const permissions = screens.flatMap((screen) => [
    [screen.name, screen.title] as const,
    ...Object.entries(screen.actions).map(
      ([action, label]) => [permissionFor(screen, action), `${screen.title}: ${label}`] as const,
    ),
  ]);
  return {
    permissoes: Object.fromEntries([...permissions, ...dataRights.map(({ name, title }) => [name, title] as const)]),
    relatorios: reportNames,
    relatorios_liberados: reportNames,
  };
}

/** Today's names of the records that an entry refers to. One that was deleted since has none, and shows as its id. */
async function referredNames(work: Work, { antes, depois }: AuditEntry): Promise<ValueNames> {
  const names: ValueNames = {};
  const references = allOf(work, 'auditFields').flatMap((fields) => Object.entries(fields.references ?? {}));
  for (const [field, [table, name, id = field]] of references) {
    const ids = [antes?.[field], depois?.[field]].flat().filter((value) => typeof value === 'number');
    if (ids.length === 0) continue;
    const { rows } = await sql<{ id: number; name: string }>`
      select ${sql.id(id)} as id, ${sql.id(name)} as name
      from ${sql.table(table)}
      where ${among(id, ids)}`.execute(work.tx);
    names[field] = Object.fromEntries(rows.map((row) => [row.id, row.name]));
  }
  return names;
}

export async function vocabularyFor(work: Work, entry: AuditEntry): Promise<Vocabulary> {
  const declared = allOf(work, 'auditFields');
  return {
    labels: new Map(declared.flatMap(({ labels }) => Object.entries(labels))),
    hidden: new Set(['versao', ...declared.flatMap(({ hidden = [] }) => hidden)]),
    names: {
      ...Object.fromEntries(declared.flatMap(({ choices = {} }) => Object.entries(choices))),
      ...grantNames(grantable(work)),
      ...(await referredNames(work, entry)),
    },
  };
}
