import { findBarcodes, PRODUCT_NAME } from '@webgestor/catalog/server';
import { type InputOf, notFound, pluralise, refusal } from '@webgestor/contract';
import { parseScan, sellingUnits } from '@webgestor/core';
import { audit, handle, joinAreas, type Work } from '@webgestor/server';
import { lockStores } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { documentName } from '../ledger/documents.server.ts';
import { moveStock } from '../ledger/move-stock.server.ts';
import type { StockMovement } from '../ledger/movement-rows.ts';
import { type Count, lockCount, lockOpenCount, outsideCount, setCounted, uncounted } from './count-rows.server.ts';
import { countSheetArea } from './count-sheet.server.ts';
import { countsContract, countsScreen } from './counts.contract.ts';
import { listCounts, reviewCount } from './review-count.server.ts';

export async function openCount(
  work: Work,
  { filial_id, categoria_id }: InputOf<typeof countsContract.open>,
): Promise<Count> {
  const { tx, actor, now } = work;
  await lockStores(tx, [filial_id]);
  if (categoria_id)
    await tx
      .selectFrom('categorias')
      .select('categoria_id')
      .where('categoria_id', '=', categoria_id)
      .executeTakeFirstOrThrow(() => notFound('Categoria não encontrada.'));
  return tx
    .insertInto('contagens')
    .values({ filial_id, categoria_id, usuario_id: actor.userId, aberta_em: now })
    .returningAll()
    .executeTakeFirstOrThrow();
}

async function productIn({ tx }: Work, count: Count, id: number) {
  const product = await tx
    .selectFrom('produtos as p')
    .select(['produto_id', 'categoria_id', PRODUCT_NAME.as('produto')])
    .where('produto_id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('Produto não encontrado.'));
  const outside = outsideCount(count, product);
  if (outside) throw refusal('outside-count', outside);
  return product;
}

/** A product's readings add up, and tell its balance at the first of them: what is sold later was counted already. */
const scan = handle(countsContract.scan, async ({ contagem_id, cod_barras, quantidade = '1' }, work) => {
  const { tx, now } = work;
  const count = await lockOpenCount(work, contagem_id);
  const { barcode = cod_barras } = parseScan(cod_barras) ?? {};
  const find = await findBarcodes(tx, [cod_barras, barcode]);
  const scanned = find(cod_barras) ?? find(barcode);
  if (!scanned) throw notFound(`Nenhum produto tem o código de barras ${barcode}.`);
  const { produto_id: id, produto } = await productIn(work, count, scanned.produto_id);
  const units = sellingUnits(quantidade, scanned.fator).toString();
  const line = await tx
    .insertInto('itens_contagem')
    .values({ contagem_id, linha: id, produto_id: id, quantidade: units, contado_em: now, lido_em: now })
    .onConflict((conflict) =>
      conflict
        .columns(['contagem_id', 'linha'])
        .doUpdateSet({ quantidade: sql`itens_contagem.quantidade + excluded.quantidade`, lido_em: now }),
    )
    .returning('quantidade')
    .executeTakeFirstOrThrow();
  return { produto, ...line };
});

const correct = handle(countsContract.correct, async ({ contagem_id, produto_id, quantidade }, work) => {
  const count = await lockOpenCount(work, contagem_id);
  if (quantidade) {
    await productIn(work, count, produto_id);
    await setCounted(work, count, [{ produto_id, quantidade }], work.now);
  } else
    await work.tx
      .deleteFrom('itens_contagem')
      .where((row) => row.and({ contagem_id, produto_id }))
      .execute();
  return {};
});

async function movementsOf({ tx }: Work, count: Count): Promise<StockMovement[]> {
  const lines = await tx
    .selectFrom('itens_contagem')
    .selectAll()
    .where('contagem_id', '=', count.contagem_id)
    .execute();
  return lines.map(({ linha, produto_id, quantidade, contado_em }) => ({
    kind: 'count',
    filial_id: count.filial_id,
    produto_id,
    at: contado_em.toISOString(),
    document: documentName('count', count.contagem_id),
    line: linha,
    quantity: quantidade,
  }));
}

async function close(
  work: Work,
  { contagem_id, filial_id }: Count,
  situacao: Count['situacao'],
  action: string,
): Promise<void> {
  await work.tx
    .updateTable('contagens')
    .set({ situacao, encerrada_em: work.now })
    .where('contagem_id', '=', contagem_id)
    .execute();
  await audit(work, {
    action,
    entity: 'contagens',
    record: contagem_id,
    storeId: filial_id,
    description: `Contagem ${contagem_id}`,
  });
}

export async function postCount(
  work: Work,
  { contagem_id, zerar_nao_contados }: InputOf<typeof countsContract.post>,
): Promise<{ msg: string }> {
  const count = await lockOpenCount(work, contagem_id);
  if (zerar_nao_contados) {
    const { rows } = await sql<{ produto_id: number; quantidade: string }>`
      select produto_id, '0' as quantidade from (${uncounted(count)}) shelves where not moved`.execute(work.tx);
    await setCounted(work, count, rows, count.aberta_em);
  }
  const added = await movementsOf(work, count);
  if (added.length === 0) throw refusal('nothing-counted', 'Nenhum produto foi contado.');
  await moveStock(work, { added });
  await close(work, count, 'lancada', 'lançar');
  return { msg: `Contagem lançada: ${pluralise(added.length, 'produto')}.` };
}

const cancel = handle(countsContract.cancel, async ({ contagem_id }, work) => {
  const count = await lockCount(work, contagem_id);
  const wasPosted = count.situacao === 'lancada';
  if (wasPosted) await moveStock(work, { reversed: await movementsOf(work, count) });
  if (count.situacao !== 'cancelada') await close(work, count, 'cancelada', wasPosted ? 'estornar' : 'cancelar');
  return { msg: wasPosted ? 'Contagem estornada.' : 'Contagem cancelada.' };
});

export const countsArea = joinAreas(countSheetArea, {
  screens: [countsScreen],
  routes: [
    listCounts,
    reviewCount,
    handle(countsContract.open, (input, work) => openCount(work, input)),
    scan,
    correct,
    handle(countsContract.post, (input, work) => postCount(work, input)),
    cancel,
  ],
});
