import { notFound, refusal, SAVED } from '@webgestor/contract';
import { alphabetical, among, type Database } from '@webgestor/database';
import { audit, handle } from '@webgestor/server';
import { sql } from 'kysely';
import { findLastSuppliers } from '../analysis/last-suppliers.server.ts';
import { type OrderFigures, suggest } from '../analysis/suggestion.ts';
import { type AnalysisTerms, assistantContract, type Quantities } from './assistant.contract.ts';
import { lockDraft, lockSession, openDraft, storesIn } from './drafts.server.ts';
import { acrossStores, draftItems } from './list-draft.server.ts';

const list = handle(assistantContract.list, async ({ filial_id, sessao_id, ...filter }, work) => {
  const storeIds = storesIn(work, filial_id);
  const items = await draftItems(work, sessao_id, storeIds, filter);
  const analysis = await work.tx
    .selectFrom('pedidos')
    .select(['data_inicio as dataI', 'data_final as dataF', 'dias'])
    .where('sessao_id', '=', sessao_id)
    .where(among('filial_id', storeIds))
    .where('dias', 'is not', null)
    .orderBy('pedido_id', 'desc')
    .$castTo<AnalysisTerms>()
    .executeTakeFirst();
  return { lista: filial_id === 0 ? acrossStores(items) : items, analise: analysis ?? null };
});

const erase = handle(assistantContract.erase, async ({ filial_id, sessao_id }, work) => {
  await lockSession(work.tx, sessao_id);
  await work.tx
    .deleteFrom('pedidos')
    .where('sessao_id', '=', sessao_id)
    .where(among('filial_id', storesIn(work, filial_id)))
    .execute();
  await audit(work, {
    action: 'excluir',
    entity: 'pedidos',
    storeId: filial_id || undefined,
    description: `Pedido da sessão ${sessao_id}`,
  });
  return { msg: 'Pedido Removido com Sucesso!' };
});

async function typeQuantity(
  tx: Database,
  item: { pedido_id: number; produto_id: number; pedido_qtpedido: number; tipo_inclusao?: 'I' },
): Promise<void> {
  await tx
    .selectFrom('produtos')
    .select('produto_id')
    .where('produto_id', '=', item.produto_id)
    .executeTakeFirstOrThrow(() => notFound('Produto não encontrado.'));
  const typed = { ...item, digitado: true };
  await tx
    .insertInto('itens_pedido')
    .values(typed)
    .onConflict((conflict) => conflict.columns(['pedido_id', 'produto_id']).doUpdateSet(typed))
    .execute();
}

const setQuantity = handle(assistantContract.setQuantity, async ({ pedido_id, produto_id, novo_valor }, work) => {
  const { sessao_id } = await lockDraft(work, pedido_id);
  await typeQuantity(work.tx, { pedido_id, produto_id, pedido_qtpedido: novo_valor });
  await findLastSuppliers(work, sessao_id);
  return { msg: SAVED };
});

const include = handle(assistantContract.include, async ({ produto: { produto_id, qtde_pedir, ...draft } }, work) => {
  await typeQuantity(work.tx, {
    pedido_id: await openDraft(work, draft),
    produto_id,
    pedido_qtpedido: qtde_pedir,
    tipo_inclusao: 'I',
  });
  await findLastSuppliers(work, draft.sessao_id);
  return { msg: 'Produto Incluído com Sucesso!' };
});

const setPack = handle(assistantContract.setPack, async ({ pedido_id, produto_id, embalagem }, work) => {
  const { tx } = work;
  const { soma_minimo } = await lockDraft(work, pedido_id);
  const item = await tx
    .selectFrom('itens_pedido as i')
    .innerJoin('produtos as p', 'p.produto_id', 'i.produto_id')
    .select([
      'demanda',
      'limite',
      'minimo',
      'saldo',
      'em_aberto',
      'a_caminho',
      sql`coalesce(equivalentes, 0)`.as('equivalentes'),
      'digitado',
      'pedido_qtpedido',
    ])
    .select(
      sql`
        coalesce((select fornecedor_id from fornecedores where fornecedor_id = ultimo_fornecedor_id),
          p.fornecedor_id)`.as('fornecedor_id'),
    )
    .where((row) => row.and({ pedido_id, 'i.produto_id': produto_id }))
    .where('demanda', 'is not', null)
    .$castTo<OrderFigures & Pick<Quantities, 'fornecedor_id' | 'digitado' | 'pedido_qtpedido'>>()
    .executeTakeFirstOrThrow(() => notFound('Este produto não foi analisado neste pedido.'));
  if (!item.fornecedor_id) throw refusal('no-supplier', 'Informe antes o fornecedor no cadastro do produto.');
  await tx
    .insertInto('embalagens_compra')
    .values({ produto_id, fornecedor_id: item.fornecedor_id, embalagem })
    .onConflict((conflict) => conflict.columns(['produto_id', 'fornecedor_id']).doUpdateSet({ embalagem }))
    .execute();
  await tx
    .updateTable('itens_pedido')
    .set({
      embalagem,
      orcado: false,
      pedido_qtpedido: item.digitado ? item.pedido_qtpedido : suggest({ ...item, soma_minimo, embalagem }).units,
    })
    .where((row) => row.and({ pedido_id, produto_id }))
    .execute();
  return { msg: SAVED };
});

const options = handle(assistantContract.options, async (_input, { tx }) => {
  const from = async (table: string, name: string): Promise<{ id: number; nome: string }[]> =>
    (
      await sql<{
        id: number;
        nome: string;
      }>`
        select ${sql.id(`${name}_id`)} as id, ${sql.id(name)} as nome
        from ${sql.table(table)}
        order by ${alphabetical(name)}`.execute(tx)
    ).rows;
  return {
    categorias: await from('categorias', 'categoria'),
    subcategorias: await from('subcategorias', 'subcategoria'),
    fornecedores: await from('fornecedores', 'fornecedor'),
    grupos: await from('grupos_compra', 'grupo'),
    substancias: await from('substancias', 'substancia'),
  };
});

export const draftRoutes = [list, erase, setQuantity, include, setPack, options];
