import { basename } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { COSTS_RIGHT } from '@webgestor/catalog/contract';
import { notFound, pluck, pluralise } from '@webgestor/contract';
import { CLIENT_DATA_RIGHT } from '@webgestor/customers/contract';
import { among, countOf, paged } from '@webgestor/database';
import { handleFile } from '@webgestor/files';
import { countDoubtfulSales, listDoubtfulSales, settleDoubtfulSale } from '@webgestor/sales/server';
import { audit, handle, handleInSteps, requireRight, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { importFiles, sourcesOf } from '../import/import-files.server.ts';
import { pendingContract } from './pending.contract.ts';

function refusedFiles({ tx, actor }: Pick<Work, 'tx' | 'actor'>, storeId?: number | null) {
  return tx
    .selectFrom('arquivos_recusados as a')
    .where(among('a.filial_id', storeId ? [storeId] : actor.storeIds))
    .where('a.dispensado_em', 'is', null);
}

const gone = () => notFound('Estes arquivos já não estão na lista.');

const listFiles = handle(pendingContract.files, async ({ filial_id, ...page }, work) => {
  const matching = refusedFiles(work, filial_id);
  const rows = matching
    .innerJoin('filiais as f', 'f.filial_id', 'a.filial_id')
    .select(['a.arquivo_id', 'a.nome', 'a.motivo', 'a.recebido_em', 'f.fantasia', 'f.fuso'])
    .select(sql<boolean>`conteudo is not null`.as('guardado'))
    .orderBy('a.arquivo_id', 'desc');
  return { lista: await paged(rows, page).execute(), total: await countOf(matching) };
});

const download = handleFile(pendingContract.file, async ({ arquivo_id }, work) => {
  // The file may be a receipt with its buyer, or a supplier's invoice.
  for (const right of [CLIENT_DATA_RIGHT, COSTS_RIGHT]) requireRight(work.actor, right);
  const file = await refusedFiles(work)
    .select(['nome', 'conteudo'])
    .where('arquivo_id', '=', arquivo_id)
    .executeTakeFirst();
  if (!file?.conteudo) throw notFound('O conteúdo deste arquivo não pôde ser guardado.');
  // A store may call its file anything, and a page that it sent must not open as one of ours.
  const name = basename(file.nome.replaceAll('\\', '/')).replace(/\.xml$/i, '');
  return { name: `${name}.xml`, bytes: gunzipSync(file.conteudo) };
});

const retry = handleInSteps(pendingContract.retry, async ({ arquivos }, { runtime, actor, report }) => {
  const { database } = runtime;
  const ids = await refusedFiles({ tx: database, actor })
    .select('arquivo_id')
    .where(among('arquivo_id', arquivos))
    .execute();
  if (ids.length === 0) throw gone();
  let loaded = 0;
  for (const { arquivo_id } of ids) {
    const file = await database
      .selectFrom('arquivos_recusados')
      .select(['nome', 'conteudo'])
      .where('arquivo_id', '=', arquivo_id)
      .executeTakeFirst();
    if (!file?.conteudo) continue;
    const sources = sourcesOf([{ nome: file.nome, conteudo: gunzipSync(file.conteudo) }]);
    const refused = (await importFiles(runtime, actor, sources, { report })).find(
      ({ situacao }) => situacao === 'recusado',
    );
    const row = sql<boolean>`arquivo_id = ${arquivo_id}`;
    if (refused) await database.updateTable('arquivos_recusados').set({ motivo: refused.msg }).where(row).execute();
    else await database.deleteFrom('arquivos_recusados').where(row).execute();
    loaded += Number(!refused);
  }
  return { msg: `Carregados: ${loaded}. Continuam recusados: ${ids.length - loaded}.` };
});

const dismiss = handle(pendingContract.dismiss, async ({ arquivos }, work) => {
  const files = await refusedFiles(work).select(['arquivo_id', 'nome']).where(among('arquivo_id', arquivos)).execute();
  if (files.length === 0) throw gone();
  await work.tx
    .updateTable('arquivos_recusados')
    .set({ dispensado_em: work.now })
    .where(among('arquivo_id', pluck(files, 'arquivo_id')))
    .execute();
  const msg = `${pluralise(files.length, 'arquivo dispensado', 'arquivos dispensados')}.`;
  await audit(work, {
    action: 'alterar',
    entity: 'arquivos_recusados',
    description: msg,
    after: { arquivos: pluck(files, 'nome') },
  });
  return { msg };
});

export const pendingRoutes = [
  listFiles,
  download,
  retry,
  dismiss,
  handle(pendingContract.sales, async (filter, work) => ({
    lista: await listDoubtfulSales(work, filter),
    total: (await countDoubtfulSales(work, filter.filial_id)).quantidade,
  })),
  handle(pendingContract.settle, (answer, work) => settleDoubtfulSale(work, answer)),
];
