import { lockCatalog } from '@webgestor/catalog/server';
import { pluck } from '@webgestor/contract';
import { isFiscalNote } from '@webgestor/core';
import { among, updateRows } from '@webgestor/database';
import { type Runtime, transact } from '@webgestor/server';
import { operator } from '@webgestor/stores/server';
import { inReadableParts } from '../launch/invoice-file.server.ts';
import { goodsClassOf, learnTaxClasses } from './tax-classes.server.ts';

/** Reads `cClassTrib` from the XML of the launches that a release made before it kept that code, some at a time. */
export async function classifyEarlierLaunches(runtime: Runtime, stop?: AbortSignal): Promise<void> {
  const { database, surroundings } = runtime;
  const waiting = database
    .selectFrom('notas_por_classificar')
    .innerJoin('notas', (join) => join.onRef('notas.cab_nota_id', '=', 'notas_por_classificar.cab_nota_id'));
  const keys = pluck(await waiting.select('chave').execute(), 'chave');

  for (const part of await inReadableParts(database, keys)) {
    if (stop?.aborted) return;
    const launches = await waiting
      .innerJoin('notas_recebidas as r', 'r.chave', 'notas.chave')
      .select(['notas.cab_nota_id', 'r.xml'])
      .where(among('r.chave', part))
      .execute();
    const readings = await surroundings.workers('readXml', { files: pluck(launches, 'xml'), checkSignatures: false });
    const lines = readings.flatMap((read, index) =>
      (read.ok && isFiscalNote(read.document) ? read.document.items : []).map((item) => ({
        cab_nota_id: launches[index]!.cab_nota_id,
        linha: item.line,
        c_class_trib: goodsClassOf(item),
      })),
    );
    const ids = pluck(launches, 'cab_nota_id');
    await transact(runtime, await operator(database, 'Leitura das notas já lançadas'), async (work) => {
      await lockCatalog(work.tx);
      await updateRows(work.tx, 'itens_nota', ['cab_nota_id', 'linha'], lines);
      await learnTaxClasses(work, ids);
      await work.tx.deleteFrom('notas_por_classificar').where(among('cab_nota_id', ids)).execute();
    });
  }
}
