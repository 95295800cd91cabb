import { auditScreen, notFound, type Schema } from '@webgestor/contract';
import { addDays, toInstant } from '@webgestor/core';
import { alphabetical, among, countOf, hasWords, paged } from '@webgestor/database';
import { allOf, type Area, can, handle, type Work } from '@webgestor/server';
import { headOffice } from '@webgestor/stores/server';
import { type SelectQueryBuilder, sql } from 'kysely';
import { grantable } from '../profiles/grantable.server.ts';
import { auditContract, type AuditEntry } from './audit.contract.ts';
import { changesOf } from './changes.ts';
import { vocabularyFor } from './vocabulary.server.ts';

const SUBJECT = sql<string>`coalesce(obj_description(to_regclass(entidade), 'pg_class'), entidade)`;

type Entries = SelectQueryBuilder<Schema & { a: Schema['auditoria'] }, 'a', object>;

/** An entry that names no store, about a table whose rows each belong to one, is a command over several of them. */
const SPANS_STORES = sql`a.entidade = any(array(
  select relname::text from pg_class c join pg_attribute on attrelid = c.oid
  where relnamespace = current_schema()::regnamespace and attname = 'filial_id' and attnotnull))`;

/** The entries of the actor's stores, about the records of the screens that they may open. */
function visibleEntries({ tx, actor, areas }: Work): Entries {
  const entries = tx.selectFrom('auditoria as a');
  if (actor.administrator) return entries;
  const open = grantable({ areas }).screens.filter(({ name }) => can(actor, name));
  const hasEveryStore = sql`(select bool_and(${among('filial_id', actor.storeIds)}) from filiais)`;
  const spanning = open.flatMap(({ records = [], recordsSpanStores }) => (recordsSpanStores ? records : []));
  return entries
    .where(
      among(
        'a.entidade',
        open.flatMap(({ records = [] }) => records),
      ),
    )
    .where(sql<boolean>`(a.permissao is null or ${among('a.permissao', actor.permissions)})`).where(sql<boolean>`case
      when a.filial_id is not null then ${among('a.filial_id', actor.storeIds)}
      else a.usuario_id = ${actor.userId} or ${hasEveryStore} or not (${SPANS_STORES} or ${among('a.entidade', spanning)}) end`);
}

/** A record's state without the fields of the data rights that the actor lacks, at any depth. */
function withheld({ actor, areas }: Work, entity: string, state: AuditEntry['antes']): AuditEntry['antes'] {
  const lacking = grantable({ areas }).dataRights.filter(({ name }) => !can(actor, name));
  const hidden = lacking.flatMap(({ audited }) => audited[entity] ?? []);
  const kept = JSON.stringify(state, (name, value: unknown) => (hidden.includes(name) ? undefined : value));
  return JSON.parse(kept) as typeof state;
}

async function pageOf(
  work: Work,
  entries: Entries,
  fuso: string,
  paging: Parameters<typeof paged>[1],
): Promise<AuditEntry[]> {
  const page = entries
    .leftJoin('filiais as f', 'f.filial_id', 'a.filial_id')
    .selectAll('a')
    .select(['fantasia', SUBJECT.as('assunto')])
    .orderBy('auditoria_id', 'desc')
    .$narrowType<Pick<AuditEntry, 'antes' | 'depois'>>();
  return (await paged(page, paging).execute()).map((entry) => ({
    ...entry,
    fuso,
    antes: withheld(work, entry.entidade, entry.antes),
    depois: withheld(work, entry.entidade, entry.depois),
  }));
}

/** A record's id, and those of the duplicates that were merged into it. */
async function formerIds(work: Work, entity: string | undefined, record: string): Promise<string[]> {
  const finders = allOf(work, 'auditFields').flatMap((fields) => Object.entries(fields.formerIds ?? {}));
  const [, find] = finders.find(([table]) => table === entity) ?? [];
  return [record, ...((await find?.(work.tx, record)) ?? [])];
}

/** The trail spans stores, so its days and hours are the head office's. */
const list = handle(auditContract.list, async (filter, work) => {
  const { fuso } = await headOffice(work.tx);
  let matching = visibleEntries(work);
  if (filter.usuario_id) matching = matching.where('usuario_id', '=', filter.usuario_id);
  if (filter.dataI) matching = matching.where('instante', '>=', toInstant(filter.dataI, fuso));
  if (filter.dataF) matching = matching.where('instante', '<', toInstant(addDays(filter.dataF, 1), fuso));
  if (filter.entidade) matching = matching.where('entidade', '=', filter.entidade);
  if (filter.registro)
    matching = matching.where(among('registro', await formerIds(work, filter.entidade, filter.registro)));
  // A sheet of 30,000 products is one line of the trail, until a record is looked for.
  if (!filter.registro && !filter.texto) matching = matching.where(sql<boolean>`not parcial`);
  if (filter.texto) matching = matching.where(hasWords(sql`descricao || ' ' || coalesce(registro, '')`, filter.texto));

  return { lista: await pageOf(work, matching, fuso, filter), total: await countOf(matching) };
});

const filters = handle(auditContract.filters, async (_input, work) => ({
  usuarios: await work.tx
    .selectFrom('usuarios')
    .select(['usuario_id', 'usuario'])
    .orderBy(alphabetical('usuario'))
    .execute(),
  entidades: await visibleEntries(work)
    .select(['entidade', SUBJECT.as('assunto')])
    .groupBy('entidade')
    .orderBy('assunto')
    .execute(),
}));

const read = handle(auditContract.read, async ({ auditoria_id }, work) => {
  const { fuso } = await headOffice(work.tx);
  const [entry] = await pageOf(work, visibleEntries(work).where('auditoria_id', '=', auditoria_id), fuso, {});
  if (!entry) throw notFound();
  return { ...entry, alteracoes: changesOf(entry, await vocabularyFor(work, entry)) };
});

export const auditArea: Area = { screens: [auditScreen], routes: [list, read, filters] };
