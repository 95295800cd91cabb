import { productsScreen } from '@webgestor/catalog/contract';
import {
  barcodeKey,
  createProducts,
  ensureSupplier,
  findByBarcodes,
  findSupplierId,
  learnLessons,
  loadKnownPacks,
  lockCatalog,
  type NewProduct,
  referenceCost,
  supplierCodesOf,
} from '@webgestor/catalog/server';
import { groupBy, indexBy, notFound, permissionFor } from '@webgestor/contract';
import { arePlainlyDifferent, isCaseBarcode, isProductCode } from '@webgestor/core';
import { among, type Database } from '@webgestor/database';
import { audit, can, handle, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { findRecipient } from '../inbox/receive-invoice.server.ts';
import { launchContract, type LineCodes, type MatchedProduct, type ProductDraft } from './launch.contract.ts';
import { foreignRecipient } from './unlaunchable.ts';

export interface Parties {
  storeId: number;
  supplierId: number;
}

const namingOf = (line: LineCodes) => ({
  code: line.codigo ?? '',
  description: line.descricao ?? '',
  barcode: line.cod_barras ?? null,
  unitBarcode: line.cod_barras_tributavel ?? null,
  unit: line.unidade ?? 'UN',
});

type Naming = ReturnType<typeof namingOf>;

/** Gives a function for what this supplier's code meant last time. Suppliers reuse codes, so other goods do not inherit one. */
async function loadCodes(
  tx: Database,
  supplierId: number,
  lines: readonly Naming[],
): Promise<(line: Naming) => number | undefined> {
  const codes = await tx
    .selectFrom('codigos_fornecedor as c')
    .innerJoin('produtos as p', 'p.produto_id', 'c.produto_id')
    .select(['c.codigo', 'c.produto_id', 'c.descricao', 'p.cod_barras'])
    .where('c.fornecedor_id', '=', supplierId)
    .where(among('c.codigo', lines.flatMap(supplierCodesOf)))
    .execute();
  const remembered = indexBy(codes, ({ codigo }) => codigo);
  const isRetail = (barcode: string | null): boolean => (barcode?.length ?? 0) >= 8 && !isCaseBarcode(barcode);

  return (line) =>
    supplierCodesOf(line)
      .flatMap((code) => remembered.get(code) ?? [])
      .find(({ descricao, cod_barras }) => {
        const hasAnotherBarcode = isRetail(cod_barras) && [line.barcode, line.unitBarcode].some(isRetail);
        return (
          !hasAnotherBarcode && !(descricao && line.description && arePlainlyDifferent(descricao, line.description))
        );
      })?.produto_id;
}

/** A line matches by its barcode, then by its taxed unit's, then by what this supplier's code meant last time. */
export async function matchProducts(
  work: Work,
  { storeId, supplierId }: Parties,
  given: readonly LineCodes[],
): Promise<(MatchedProduct | null)[]> {
  const { tx } = work;
  const named = given.map(namingOf);
  const productOf = await findByBarcodes(
    tx,
    named.flatMap(({ barcode, unitBarcode }) => [barcode, unitBarcode]),
  );
  const byCode = await loadCodes(tx, supplierId, named);
  const lines = named.map((line, index) => ({
    ...line,
    produto_id: given[index]!.produto_id ?? productOf(line.barcode) ?? productOf(line.unitBarcode) ?? byCode(line) ?? 0,
  }));

  const products = await tx
    .selectFrom('produtos as p')
    .innerJoin('precos_vigentes as v', 'v.produto_id', 'p.produto_id')
    .selectAll('p')
    .select(['v.prod_prvenda', 'v.preco_matriz', 'v.pmc as pmc_vigente'])
    .select([
      sql<Date | null>`greatest(p.pmc_em, (
        select t.pmc_em from tetos_cmed t where (t.produto_id, t.filial_id) = (p.produto_id, v.filial_id)))`.as(
        'pmc_desde',
      ),
      referenceCost(work, storeId).as('ultimo_custo'),
      sql<boolean>`exists (
        select from fornecedores s join filiais f on f.cnpj = s.forn_cnpj where s.fornecedor_id = ${supplierId})`.as(
        'fromStore',
      ),
    ])
    .where('v.filial_id', '=', storeId)
    .where(
      among(
        'p.produto_id',
        lines.map(({ produto_id }) => produto_id),
      ),
    )
    .execute();
  const byId = indexBy(products, ({ produto_id }) => produto_id);
  const packsOf = await loadKnownPacks(work, lines);

  return lines.map((line) => {
    const product = byId.get(line.produto_id);
    if (!product) return null;
    const { unit, ...packs } = packsOf(line, supplierId);
    return {
      ...product,
      pmc: product.pmc_vigente,
      pmc_em: product.pmc_desde,
      fator: unit ?? null,
      unidade_tributavel: productOf(line.unitBarcode) === product.produto_id,
      // One of our own stores counts in selling units.
      embalagens: product.fromStore ? { ...packs, hospitalPack: null } : packs,
    };
  });
}

type Draft = NewProduct & Pick<ProductDraft, 'codigo' | 'fator' | 'embalagem'>;

/** For a draft that does not bring the rest of its line. */
const PLAIN_LINE = { barcode: null, unitBarcode: null, unit: '', taxedUnit: '', quantity: '1', taxedQuantity: '1' };

const describe = ({ produto, apresentacao }: Draft): string => `${produto} ${apresentacao ?? ''}`;

/** For each draft, the first that is of the same goods: by barcode, else by code, else by name. */
function firstOfEach(drafts: readonly Draft[]): Draft[] {
  const identity = (draft: Draft): string =>
    barcodeKey(draft.cod_barras) ?? (isProductCode(draft.codigo) ? `code ${draft.codigo}` : `name ${describe(draft)}`);
  const groups = groupBy(drafts, identity);
  return drafts.map((draft) =>
    groups
      .get(identity(draft))!
      .find((other) => other === draft || draft.cod_barras || !arePlainlyDifferent(describe(other), describe(draft)))!,
  );
}

/** Registers the products of some lines and remembers their codes. Gives each line's id: two lines of one product share it. */
export async function registerDrafts(work: Work, supplierId: number, drafts: readonly Draft[]): Promise<number[]> {
  const firsts = firstOfEach(drafts);
  const distinct = [...new Set(firsts)];
  const products = distinct.map((draft) => ({
    ...draft,
    cod_barras: draft.cod_barras || null,
    fornecedor_id: supplierId,
  }));
  const created = await createProducts(work, products, 'Cadastro pela nota fiscal');
  const idOf = new Map(distinct.map((draft, index) => [draft, created[index]!]));
  const ids = firsts.map((first) => idOf.get(first)!);

  const lessons = drafts.map((draft, index) => ({
    fornecedor_id: supplierId,
    produto_id: ids[index]!,
    documento: null,
    line: { ...PLAIN_LINE, description: describe(draft), ...draft.embalagem, code: draft.codigo },
    factor: (draft.embalagem?.confirmada ?? draft.fator !== '1') ? draft.fator : null,
  }));
  await learnLessons(work.tx, lessons);
  return ids;
}

export const matchRoutes = [
  handle(launchContract.products, async ({ cnpj_loja, produtos, dadosFornecedor }, work) => {
    const store = await findRecipient(work, cnpj_loja);
    if (!store) throw foreignRecipient(cnpj_loja);
    const supplierId = await ensureSupplier(work, dadosFornecedor);
    return {
      produtos: await matchProducts(work, { storeId: store.filial_id, supplierId }, produtos),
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
