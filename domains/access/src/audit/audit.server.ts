import { addDays, toInstant } from '@webgestor/core';
import { auditScreen } from '@webgestor/platform/contract';
import { alphabetical, among, type Area, countOf, handle, hasWords, paged } from '@webgestor/platform/server';
import { headOffice } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { auditContract, type AuditEntry } from './audit.contract.ts';

const SUBJECT = sql<string>`coalesce(obj_description(to_regclass(entidade), 'pg_class'), entidade)`;

/** The trail spans stores, so its days and hours are the head office's. */
const list = handle(auditContract.list, async (filter, { tx, actor }) => {
  const { fuso } = await headOffice(tx);
  let matching = tx
    .selectFrom('auditoria as a')
    .where((row) => row.or([row('a.filial_id', 'is', null), among('a.filial_id', actor.storeIds)]));
  if (filter.usuario_id) matching = matching.where('usuario_id', '=', filter.usuario_id);
  if (filter.dataI) matching = matching.where('instante', '>=', toInstant(filter.dataI, fuso));
  if (filter.dataF) matching = matching.where('instante', '<', toInstant(addDays(filter.dataF, 1), fuso));
  if (filter.entidade) matching = matching.where('entidade', '=', filter.entidade);
  if (filter.registro) matching = matching.where('registro', '=', filter.registro);
  if (filter.texto) matching = matching.where(hasWords(sql`descricao || ' ' || coalesce(registro, '')`, filter.texto));

  const page = matching
    .leftJoin('filiais as f', 'f.filial_id', 'a.filial_id')
    .selectAll('a')
    .select(['fantasia', SUBJECT.as('assunto')])
    .orderBy('auditoria_id', 'desc')
    .$narrowType<Pick<AuditEntry, 'antes' | 'depois'>>();
  return {
    lista: (await paged(page, filter).execute()).map((entry) => ({ ...entry, fuso })),
    total: await countOf(matching),
  };
});

const filters = handle(auditContract.filters, async (_input, { tx }) => ({
  usuarios: await tx
    .selectFrom('usuarios')
    .select(['usuario_id', 'usuario'])
    .orderBy(alphabetical('usuario'))
    .execute(),
  entidades: await tx
    .selectFrom('auditoria')
    .select(['entidade', SUBJECT.as('assunto')])
    .groupBy('entidade')
    .orderBy('assunto')
    .execute(),
}));

export const auditArea: Area = { screens: [auditScreen], routes: [list, filters] };
