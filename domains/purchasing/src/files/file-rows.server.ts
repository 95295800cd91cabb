import { referenceCost } from '@webgestor/catalog/server';
import { notFound, refusal } from '@webgestor/contract';
import { among, rowsOf } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import type { Store } from '@webgestor/stores/server';
import { sql } from 'kysely';
import type { DraftItem } from '../assistant/assistant.contract.ts';
import { storesIn } from '../assistant/drafts.server.ts';
import { acrossStores, orderedItems } from '../assistant/list-draft.server.ts';
import type { FileRows } from './files.contract.ts';

type Product = Pick<
  DraftItem,
  'produto_id' | 'produto' | 'apresentacao' | 'cod_barras' | 'fabricante' | 'pedido_qtpedido' | 'valor_ult_compra'
> &
  Partial<DraftItem>;

/** The stores that an order is for, the head office first. */
export async function buyingStores(work: Work, storeId: number): Promise<[Store, ...Store[]]> {
  const [first, ...others] = await work.tx
    .selectFrom('filiais')
    .selectAll()
    .where(among('filial_id', storesIn(work, storeId)))
    .orderBy('is_central', 'desc')
    .orderBy('filial_id')
    .execute();
  if (!first) throw notFound('Loja não encontrada.');
  return [first, ...others];
}

async function listedProducts(
  work: Work,
  storeId: number,
  listed: NonNullable<FileRows['produtos']>,
): Promise<Product[]> {
  const [{ filial_id }] = await buyingStores(work, storeId);
  const wanted = listed.filter(({ pedido_qtpedido }) => pedido_qtpedido > 0);
  const { rows } = await sql<Product>`
    select p.produto_id, produto, apresentacao, cod_barras, fornecedor as fabricante, given.pedido_qtpedido,
           round(${referenceCost(work, filial_id)}, 2) as valor_ult_compra
    from ${rowsOf('itens_pedido', wanted)} with ordinality given
    join produtos p using (produto_id)
    left join fornecedores using (fornecedor_id)
    order by ordinality`.execute(work.tx);
  if (rows.length < wanted.length) throw notFound('Produto não encontrado.');
  if (rows.length === 0) throw refusal('empty-order', 'Informe em form a sessão, ou em produtos o que pedir.');
  return rows;
}

export async function productsOf(work: Work, { filial_id = 0, form, produtos = [] }: FileRows): Promise<Product[]> {
  return form ? acrossStores(await orderedItems(work, filial_id, form)) : listedProducts(work, filial_id, produtos);
}

export function withBarcode<Item extends Pick<DraftItem, 'cod_barras'>>(items: readonly Item[]): Item[] {
  const coded = items.filter(({ cod_barras }) => cod_barras);
  if (coded.length === 0)
    throw refusal('no-barcodes', 'Nenhum produto do pedido tem código de barras.', { status: 409 });
  return coded;
}
