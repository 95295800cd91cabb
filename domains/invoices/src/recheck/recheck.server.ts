import { type InputOf, notFound, type OutputOf, pluck, pluralise, refusalOrThrow } from '@webgestor/contract';
import { among, countOf, paged, updateRows } from '@webgestor/database';
import { audit, handle, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { compareLaunch } from './compare-launch.server.ts';
import { recheckContract, recheckText } from './recheck.contract.ts';
import { relaunch } from './relaunch.server.ts';

const LAUNCHES_AT_A_TIME = 25;

function standing({ tx, actor }: Work) {
  return tx.selectFrom('notas_vigentes as n').where(among('n.filial_id', actor.storeIds));
}

const uncompared = (work: Work) =>
  standing(work).where('n.regras_antigas', '=', true).where('n.diferencas', 'is', null);

const toRecheck = (work: Work) => standing(work).where(sql<boolean>`(n.duvidas <> '{}' or n.diferencas <> '{}')`);

export async function listRecheck(
  work: Work,
  { filial_id, pagina, porPagina = 20 }: InputOf<typeof recheckContract.list>,
): Promise<OutputOf<typeof recheckContract.list>> {
  const matching = toRecheck(work).$if(Boolean(filial_id), (query) => query.where('n.filial_id', '=', filial_id!));
  const rows = matching
    .innerJoin('notas_recebidas as r', 'r.chave', 'n.chave')
    .innerJoin('filiais as f', 'f.filial_id', 'n.filial_id')
    .select(['n.cab_nota_id as chave_id', 'n.chave', 'n.data_recebimento', 'n.duvidas', 'f.fantasia'])
    .select([
      'r.nota_fiscal',
      'r.emitente',
      'r.valor_total',
      sql<string[]>`coalesce(n.diferencas, '{}')`.as('diferencas'),
    ])
    .orderBy('n.entrada')
    .orderBy('n.cab_nota_id');
  return {
    lista: (await paged(rows, { pagina, porPagina }).execute()).map((row) => ({ ...row, texto: recheckText(row) })),
    total: await countOf(matching),
    por_comparar: await countOf(uncompared(work)),
  };
}

/** One step of the comparison, short enough to let other users in between. */
export async function compareOldLaunches(work: Work): Promise<OutputOf<typeof recheckContract.compare>> {
  const launches = await uncompared(work).selectAll().orderBy('n.cab_nota_id').limit(LAUNCHES_AT_A_TIME).execute();
  const rows = [];
  for (const launch of launches) {
    const diferencas = await compareLaunch(work, launch).then(
      ({ differences }) => differences,
      (error: unknown) => [`O XML não pôde ser lido de novo: ${refusalOrThrow(error).message}`],
    );
    rows.push({ cab_nota_id: launch.cab_nota_id, diferencas });
  }
  await updateRows(work.tx, 'notas', ['cab_nota_id'], rows);
  return { comparadas: rows.length, por_comparar: await countOf(uncompared(work)) };
}

const clear = handle(recheckContract.clear, async ({ notas }, work) => {
  const launches = await toRecheck(work)
    .select(['n.cab_nota_id', 'n.chave', 'n.duvidas', 'n.diferencas'])
    .where(among('n.cab_nota_id', notas))
    .execute();
  if (launches.length === 0) throw notFound('Estas notas já foram conferidas.');
  await work.tx
    .updateTable('notas')
    .set({ duvidas: [], diferencas: sql`case when diferencas is not null then '{}'::text[] end` })
    .where(among('cab_nota_id', pluck(launches, 'cab_nota_id')))
    .execute();
  const msg = `${pluralise(launches.length, 'nota conferida', 'notas conferidas')}.`;
  await audit(work, {
    action: 'alterar',
    entity: 'notas',
    description: msg,
    after: { notas: pluck(launches, 'chave') },
  });
  return { msg };
});

export const recheckRoutes = [
  handle(recheckContract.list, (filter, work) => listRecheck(work, filter)),
  handle(recheckContract.compare, (_input, work) => compareOldLaunches(work)),
  handle(recheckContract.relaunch, ({ chave_id }, work) => relaunch(work, chave_id)),
  clear,
];
