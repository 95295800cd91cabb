import { forbidden, refusal } from '@webgestor/contract';
import type { Database } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { sql } from 'kysely';
import { allReportIds, grantable } from '../profiles/grantable.server.ts';

/** All that someone may do. */
export interface Rights {
  administrador: boolean;
  permissoes: readonly string[];
  lojas: readonly number[];
  relatorios_liberados: readonly number[];
}

/** The form names the reports that are switched off, and a user's row the others, so that a new one starts off. */
export function otherReports({ areas }: Work, reportIds: readonly number[]): number[] {
  return allReportIds(grantable({ areas })).filter((reportId) => !reportIds.includes(reportId));
}

export const STORES_OF_USER = sql<
  number[]
>`array(select filial_id from usuario_filiais where usuario_id = u.usuario_id order by 1)`;

export function rightsOfUsers(tx: Database, by: 'usuario_id' | 'perfil_id', id: number | null): Promise<Rights[]> {
  return tx
    .selectFrom('usuarios as u')
    .innerJoin('perfis as p', 'p.perfil_id', 'u.perfil_id')
    .select(['administrador', 'permissoes', 'relatorios_liberados', STORES_OF_USER.as('lojas')])
    .where(`u.${by}`, '=', id)
    .execute();
}

function isWithin(rights: Partial<Rights>, own: Rights): boolean {
  const { administrador, permissoes = [], lojas = [], relatorios_liberados = [] } = rights;
  return (
    !administrador &&
    permissoes.every((permission) => own.permissoes.includes(permission)) &&
    lojas.every((storeId) => own.lojas.includes(storeId)) &&
    relatorios_liberados.every((reportId) => own.relatorios_liberados.includes(reportId))
  );
}

/** Changes to rights run one at a time, so that two of them cannot each leave the other's check untrue. */
export async function lockRights(tx: Database): Promise<void> {
  await tx.selectFrom('rede').select('rede_id').forUpdate().execute();
}

export async function holdsAll({ tx, actor }: Work, others: readonly Partial<Rights>[]): Promise<boolean> {
  if (actor.userId === null) return actor.administrator;
  const [own] = await rightsOfUsers(tx, 'usuario_id', actor.userId);
  return own !== undefined && (own.administrador || others.every((rights) => isWithin(rights, own)));
}

/** No one grants more than they hold. */
export async function requireMayGrant(work: Work, rights: Partial<Rights>): Promise<void> {
  if (!(await holdsAll(work, [rights])))
    throw forbidden('Você não pode conceder permissões, lojas ou relatórios que você mesmo não tem.');
}

/** No one changes, or gets a way into, an account that holds more than theirs. */
export async function requireMayManage(work: Work, rights: readonly Partial<Rights>[]): Promise<void> {
  if (!(await holdsAll(work, rights)))
    throw forbidden('Você não pode alterar quem tem permissões, lojas ou relatórios que você não tem.');
}

export async function requireAnAdministrator(tx: Database): Promise<void> {
  const found = await tx
    .selectFrom('usuarios as u')
    .innerJoin('perfis as p', 'p.perfil_id', 'u.perfil_id')
    .select('usuario_id')
    .where('administrador', '=', true)
    .where('ativo', '=', true)
    .executeTakeFirst();
  if (!found)
    throw refusal('last-administrator', 'A rede precisa de ao menos um administrador ativo.', { status: 409 });
}
