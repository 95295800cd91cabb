import { productsScreen } from '@webgestor/catalog/contract';
import {
  createProducts,
  ensureSupplier,
  findByBarcodes,
  findSupplierId,
  lockCatalog,
  type NewProduct,
  rememberSupplierCodes,
} from '@webgestor/catalog/server';
import { toGtin14 } from '@webgestor/core';
import { indexBy, notFound, permissionFor, uniqueBy } from '@webgestor/platform/contract';
import { among, audit, can, type Database, handle, type Work } from '@webgestor/platform/server';
import { requireRecipient } from '../inbox/receive-invoice.server.ts';
import { launchContract, type LineCodes, type MatchedProduct } from './launch.contract.ts';

/** A line matches by its barcode, then by its taxed unit's, then by what this supplier's code meant last time. */
export async function matchProducts(
  tx: Database,
  { storeId, supplierId }: { storeId: number; supplierId: number },
  lines: readonly LineCodes[],
): Promise<(MatchedProduct | null)[]> {
  const productOf = await findByBarcodes(
    tx,
    lines.flatMap((line) => [line.cod_barras, line.cod_barras_tributavel]),
  );
  const codes = await tx
    .selectFrom('codigos_fornecedor')
    .selectAll()
    .where('fornecedor_id', '=', supplierId)
    .where(
      among(
        'codigo',
        lines.map(({ codigo }) => codigo ?? ''),
      ),
    )
    .execute();
  const remembered = indexBy(codes, ({ codigo }) => codigo);
  const ids = lines.map(
    (line) =>
      line.produto_id ??
      productOf(line.cod_barras) ??
      productOf(line.cod_barras_tributavel) ??
      remembered.get(line.codigo ?? '')?.produto_id ??
      0,
  );

  const products = await tx
    .selectFrom('produtos as p')
    .innerJoin('precos_vigentes as v', 'v.produto_id', 'p.produto_id')
    .selectAll('p')
    .select(['v.prod_prvenda', 'v.preco_matriz'])
    .where('v.filial_id', '=', storeId)
    .where(among('p.produto_id', ids))
    .execute();
  const byId = indexBy(products, ({ produto_id }) => produto_id);

  return lines.map((line, index) => {
    const product = byId.get(ids[index]!);
    if (!product) return null;
    const last = remembered.get(line.codigo ?? '');
    return {
      ...product,
      fator: last?.produto_id === product.produto_id ? last.fator : null,
      unidade_tributavel: productOf(line.cod_barras_tributavel) === product.produto_id,
    };
  });
}

type Draft = NewProduct & { codigo: string; fator: string };

/** Registers the products of some lines and remembers their codes. Gives each line's id: two lines of one product share it. */
export async function registerDrafts(work: Work, supplierId: number, drafts: readonly Draft[]): Promise<number[]> {
  const identity = ({ cod_barras, codigo, produto }: Draft): string =>
    toGtin14(cod_barras ?? '') ?? (codigo ? `code ${codigo}` : `name ${produto}`);
  const distinct = uniqueBy(drafts, identity);
  const products = distinct.map((draft) => ({
    ...draft,
    cod_barras: draft.cod_barras || null,
    fornecedor_id: supplierId,
  }));
  const created = await createProducts(work, products, 'Cadastro pela nota fiscal');
  const idOf = new Map(distinct.map((draft, index) => [identity(draft), created[index]!]));

  const codes = drafts.map((draft) => ({
    fornecedor_id: supplierId,
    codigo: draft.codigo,
    produto_id: idOf.get(identity(draft))!,
    fator: draft.fator,
  }));
  await rememberSupplierCodes(work.tx, codes);
  return codes.map(({ produto_id }) => produto_id);
}

export const matchRoutes = [
  handle(launchContract.products, async ({ cnpj_loja, produtos, dadosFornecedor }, work) => {
    const store = await requireRecipient(work, cnpj_loja);
    const supplierId = await ensureSupplier(work, dadosFornecedor);
    return {
      produtos: await matchProducts(work.tx, { storeId: store.filial_id, supplierId }, produtos),
      cadastro_produto: can(work.actor, permissionFor(productsScreen, 'gravar')),
    };
  }),

  handle(launchContract.registerProducts, async ({ forn_cnpj, produtos }, work) => {
    await lockCatalog(work.tx);
    const supplierId = await findSupplierId(work.tx, forn_cnpj);
    if (!supplierId) throw notFound('Fornecedor não cadastrado.');
    const categoryIds = [...new Set(produtos.map(({ categoria_id }) => categoria_id))];
    const categories = await work.tx
      .selectFrom('categorias')
      .select('categoria_id')
      .where(among('categoria_id', categoryIds))
      .execute();
    if (categories.length < categoryIds.length) throw notFound('A categoria escolhida não existe mais.');

    const ids = await registerDrafts(work, supplierId, produtos);
    const description =
      ids.length === 1 ? produtos[0]!.produto : `${new Set(ids).size} produtos cadastrados por uma nota fiscal`;
    await audit(work, {
      action: 'criar',
      entity: 'produtos',
      record: ids.length === 1 ? ids[0] : undefined,
      description,
      after: { produtos: ids },
    });
    return { produtos: ids };
  }),
];
