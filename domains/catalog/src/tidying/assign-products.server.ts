import { counted, pluck, refusal } from '@webgestor/platform/contract';
import { among, audit, handle } from '@webgestor/platform/server';
import { sql } from 'kysely';
import { lockCatalog } from '../products/lock-catalog.server.ts';
import { matchingProducts } from '../products/products.server.ts';
import { assignProducts } from './tidying.contract.ts';

export const assignRoute = handle(
  assignProducts,
  async ({ produtos, form, categoria_id, fornecedor_id, revisado }, work) => {
    const { tx } = work;
    if (!produtos?.length && !form) throw refusal('invalid-input', 'Nenhum produto selecionado');
    if (!categoria_id && !fornecedor_id && !revisado)
      throw refusal('invalid-input', 'Escolha uma categoria ou um fornecedor.', { field: 'categoria_id' });
    await lockCatalog(tx);
    const chosen = produtos?.length
      ? tx.selectFrom('produtos as p').where(among('produto_id', produtos))
      : matchingProducts(tx, form!);
    const changed = await tx
      .updateTable('produtos')
      .set({
        categoria_id: categoria_id ?? undefined,
        // A subcategory of another category no longer fits.
        subcategoria_id: categoria_id
          ? sql`(select s.subcategoria_id from subcategorias s where s.subcategoria_id = produtos.subcategoria_id and coalesce(s.categoria_id = ${categoria_id}, true))`
          : undefined,
        fornecedor_id: fornecedor_id ?? undefined,
        revisar: revisado ? false : undefined,
        versao: sql`versao + 1`,
      })
      .where('produto_id', 'in', chosen.select('p.produto_id'))
      .returning('produto_id')
      .execute();

    // A product with no commission yet takes its category's, as a new one would.
    await sql`
    insert into precos (produto_id, filial_id, padrao_comissao_id, desconto_maximo)
    select produto_id, filial_id, padrao_comissao_id, desconto_maximo from produtos join condicoes_categoria using (categoria_id)
    where ${among('produto_id', pluck(changed, 'produto_id'))}
      and not exists (select from precos o where o.produto_id = produtos.produto_id and o.padrao_comissao_id is not null)
    on conflict (produto_id, filial_id) do update
    set padrao_comissao_id = excluded.padrao_comissao_id, desconto_maximo = coalesce(precos.desconto_maximo, excluded.desconto_maximo)`.execute(
      tx,
    );

    const msg = `${counted(changed.length, 'produto alterado', 'produtos alterados')}.`;
    await audit(work, {
      action: 'alterar',
      entity: 'produtos',
      description: `Alteração em lote: ${msg}`,
      after: { categoria_id, fornecedor_id, revisado },
    });
    return { msg };
  },
);
