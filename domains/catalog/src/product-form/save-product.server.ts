import { type InputOf, notFound, permissionFor, refusal, refuseErrors, SAVED, type Schema } from '@webgestor/contract';
import { decimal } from '@webgestor/core';
import {
  assertCurrent,
  audit,
  handle,
  requirePermission,
  requireStore,
  type Stored,
  type Work,
} from '@webgestor/server';
import { headOffice, requireEveryStore } from '@webgestor/stores/server';
import { sql, type Updateable } from 'kysely';
import { keepCeilings, noteNewCeilings } from '../prices/given-ceilings.server.ts';
import { createProducts } from '../products/create-products.server.ts';
import { lockCatalog, lockStockAndCatalog } from '../products/lock-catalog.server.ts';
import { replaceBarcodes } from '../products/product-codes.server.ts';
import { productsScreen } from '../products/products.contract.ts';
import { setProductTerm } from '../terms/terms.server.ts';
import { productColumns, productFormContract, type ProductInput } from './product-form.contract.ts';
import { controlOf, isAboveZero, productErrors } from './product-rules.ts';
import { detailsOf, readProduct } from './read-product.server.ts';
import { saveDetails } from './save-details.server.ts';

declare module '@webgestor/server' {
  interface Callbacks {
    /** The products are new, or have other barcodes, another registration or another pack size. The catalogue is locked. */
    packagingChanged(work: Work, productIds: readonly number[]): Promise<void>;
  }
}

type Save = InputOf<typeof productFormContract.update>;
type Columns = Updateable<Schema['produtos']>;

const differ = (first: string | null | undefined, second: string | null | undefined): boolean =>
  !decimal(first || '0').eq(second || '0');

/** A field that was left out keeps its value, and a blank one is cleared. */
function columnsOf(product: ProductInput): Columns {
  const typed = productColumns.keyof().options.map((name) => [name, product[name] === '' ? null : product[name]]);
  const control = controlOf(product);
  const markup = product.markup === undefined ? product.margem_lucro : product.markup;
  return {
    ...(Object.fromEntries(typed) as Columns),
    prod_estminimo: product.prod_estminimo === undefined ? undefined : product.prod_estminimo || '0',
    hospitalar: product.hospitalar === undefined ? undefined : product.hospitalar || '1',
    ...(markup !== undefined && { margem_lucro: markup || null }),
    ...(product.tipo_preco === 'M' && { margem_lucro: null }),
    ...(product.uso_continuo === false && { duracao: null }),
    psicotropico: control === 'C',
    antimicrobiano: control === 'A',
    ...(control !== 'C' && { lista: null }),
    ...(control === '' && { sngpc_unidade: null }),
    revisar: false,
  };
}

async function saveTerms(
  work: Work,
  product: ProductInput,
  before: ProductInput & { filial_id: number },
  isNew: boolean,
): Promise<void> {
  const target = { storeId: before.filial_id, products: sql`p.produto_id = ${before.produto_id}` };
  const newPattern = product.padrao_comissao_id !== before.padrao_comissao_id;
  const newDiscount = product.desconto_maximo !== undefined && differ(product.desconto_maximo, before.desconto_maximo);
  if ((newPattern || newDiscount) && !isNew) requireStore(work.actor, before.filial_id);
  if (newPattern) await setProductTerm(work, target, 'padrao_comissao_id', product.padrao_comissao_id ?? null);
  if (newDiscount) await setProductTerm(work, target, 'desconto_maximo', product.desconto_maximo || '0');
}

function storedRow({ tx }: Work, productId: number): Promise<Stored<'produtos'>> {
  return tx
    .selectFrom('produtos')
    .selectAll()
    .where('produto_id', '=', productId)
    .executeTakeFirstOrThrow(() => notFound());
}

function packagingOf(product: ProductInput): string {
  const { cod_barras, cod_barras_hospitalar, outros_codigos, registro_ms, hospitalar } = product;
  return JSON.stringify([cod_barras, cod_barras_hospitalar, outros_codigos, registro_ms, hospitalar]);
}

/** A ceiling that the form only copied from the CMED list must not replace the list's own in other states' stores. */
async function yieldToList({ tx }: Work, productId: number, storeId: number): Promise<void> {
  await sql`
    update produtos p set pmc_em = null from tetos_cmed t
    where p.produto_id = ${productId}
      and (t.produto_id, t.filial_id, t.pmc) = (p.produto_id, ${storeId}, p.pmc)`.execute(tx);
}

/** Writes a save over a product's row, which for a new product holds only its name. */
async function write(
  work: Work,
  save: Save,
  productId: number,
  isNew: boolean,
): Promise<{ msg: string; produto_id: number }> {
  const { tx, actor, now } = work;
  const { produto: product, produtoRef: seen } = save;
  const storeId = (!isNew && product.filial_id) || (await headOffice(tx)).filial_id;
  const shown = await readProduct(work, productId, storeId);
  if (!isNew) refuseErrors(productErrors(product, shown));
  const newCost = differ(product.prod_prcompra, seen?.prod_prcompra ?? shown.prod_prcompra);
  await (newCost && !isNew ? lockStockAndCatalog(work) : lockCatalog(tx));
  const before = await storedRow(work, productId);
  assertCurrent(before, isNew ? {} : product);
  const newCeiling = product.pmc !== undefined && differ(product.pmc, seen?.pmc === undefined ? shown.pmc : seen.pmc);
  if (newCeiling && !isNew) {
    requirePermission(actor, permissionFor(productsScreen, 'precos'));
    await requireEveryStore(work, 'alterar o PMC, que vale para a rede toda');
    const pmc = isAboveZero(product.pmc) ? product.pmc : null;
    await keepCeilings(work, [productId]);
    await noteNewCeilings(work, sql`select ${productId}::integer as produto_id, ${pmc}::numeric as pmc`);
  }
  const details = await detailsOf(work, productId);

  const after = await tx
    .updateTable('produtos')
    .set({
      ...columnsOf(product),
      ...(newCost && { custo_informado: product.prod_prcompra }),
      ...(newCeiling && { pmc: isAboveZero(product.pmc) ? product.pmc : null, pmc_em: now, pmc_estado: null }),
      versao: isNew ? 1 : before.versao + 1,
    })
    .where('produto_id', '=', productId)
    .returningAll()
    .executeTakeFirstOrThrow();
  await replaceBarcodes(tx, after, product.outros_codigos ?? shown.outros_codigos ?? []);
  if (packagingOf(await readProduct(work, productId, storeId)) !== packagingOf(shown))
    await work.callbacks.packagingChanged(work, [productId]);
  if (isNew) await yieldToList(work, productId, storeId);
  if (newCost && !isNew) await work.callbacks.typedCostsChanged(work, [productId]);
  await saveTerms(work, product, shown, isNew);
  await saveDetails(work, { id: productId, storeId, isNew, before: details }, save);

  const audited = (
    { texto_busca: _derived, pmc_estado: _state, c_class_trib: _holding, ...row }: Stored<'produtos'>,
    { padrao_comissao_id, desconto_maximo, outros_codigos }: ProductInput,
  ): object => ({
    ...row,
    padrao_comissao_id,
    desconto_maximo,
    outros_codigos,
  });
  await audit(work, {
    action: isNew ? 'criar' : 'alterar',
    entity: 'produtos',
    record: productId,
    description: after.produto,
    before: isNew ? undefined : audited(before, shown),
    after: audited(after, await readProduct(work, productId, storeId)),
  });
  return { msg: SAVED, produto_id: productId };
}

export const saveProductRoutes = [
  handle(productFormContract.create, async (save, work) => {
    refuseErrors(productErrors(save.produto));
    const [productId] = await createProducts(work, [{ produto: save.produto.produto, prod_prvenda: '0' }], '');
    return write(work, { ...save, produtoRef: null, detalhesRef: null }, productId!, true);
  }),
  handle(productFormContract.update, (save, work) => {
    const { produto_id } = save.produto;
    if (!produto_id) throw refusal('invalid-input', 'Preenchimento obrigatório (produto_id)', { field: 'produto_id' });
    return write(work, save, produto_id, false);
  }),
];
