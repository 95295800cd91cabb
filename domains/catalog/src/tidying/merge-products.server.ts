import { notFound, refusal } from '@webgestor/platform/contract';
import { audit, type Database, handle, repoint, type Stored, type Work } from '@webgestor/platform/server';
import { sql } from 'kysely';
import { lockStockAndCatalog } from '../products/lock-catalog.server.ts';
import { mergeProducts } from './tidying.contract.ts';

declare module '@webgestor/platform/server' {
  interface Callbacks {
    /** Every row that names the product `fromId` must name `toId`, or go. Every store is locked. */
    productsMerged(work: Work, fromId: number, toId: number): Promise<void>;
  }
}

/** What the twin lacks, it takes from the duplicate. */
const FILLED_IN = [
  'cod_barras',
  'categoria_id',
  'fornecedor_id',
  'custo_informado',
  'pmc',
  'pmc_em',
  'ncm',
  'cest',
  'registro_ms',
] as const;

/** The twin keeps its own prices and promotions, so the duplicate's, and their history, go with it. */
const DROPPED = ['precos', 'historico_precos', 'promocoes', 'descontos_escalonados'] as const;

async function mergeRelations(tx: Database, fromId: number, toId: number): Promise<void> {
  await sql`
    with gone as (
      delete from produtos_relacionados where ${fromId} in (produto_id, produto_id_relacionado)
      returning case produto_id when ${fromId} then ${toId}::integer else produto_id end as first,
                case produto_id_relacionado when ${fromId} then ${toId}::integer else produto_id_relacionado end as second)
    insert into produtos_relacionados select first, second from gone where first <> second on conflict do nothing`.execute(
    tx,
  );
}

export const mergeRoute = handle(mergeProducts, async ({ duplicado_id: fromId, produto_id: toId }, work) => {
  const { tx } = work;
  if (fromId === toId) throw refusal('same-product', 'Escolha dois produtos diferentes.', { field: 'produto_id' });
  await lockStockAndCatalog(work);
  const read = (id: number): Promise<Stored<'produtos'>> =>
    tx
      .selectFrom('produtos')
      .selectAll()
      .where('produto_id', '=', id)
      .forUpdate()
      .executeTakeFirstOrThrow(() => notFound());
  const [duplicate, twin] = [await read(fromId), await read(toId)];

  await tx
    .updateTable('produtos')
    .set({
      ...Object.fromEntries(FILLED_IN.map((name) => [name, twin[name] ?? duplicate[name]])),
      versao: twin.versao + 1,
    })
    .where('produto_id', '=', toId)
    .execute();
  for (const table of ['codigos_barras', 'codigos_fornecedor', 'codigos_loja', 'fusoes_produtos'] as const)
    await repoint(tx, table, fromId, toId);
  await repoint(tx, 'produto_substancias', fromId, toId, { uniqueWith: ['substancia_id'] });
  await mergeRelations(tx, fromId, toId);
  for (const table of DROPPED) await tx.deleteFrom(table).where('produto_id', '=', fromId).execute();
  await work.callbacks.productsMerged(work, fromId, toId);

  await tx.deleteFrom('produtos').where('produto_id', '=', fromId).execute();
  await tx.insertInto('fusoes_produtos').values({ antigo_id: fromId, produto_id: toId }).execute();
  const description = `${duplicate.produto} (${fromId}) foi unificado a ${twin.produto} (${toId}).`;
  await audit(work, { action: 'unificar', entity: 'produtos', record: toId, description, before: duplicate });
  return { msg: description };
});
