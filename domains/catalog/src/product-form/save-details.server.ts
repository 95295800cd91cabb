import { type InputOf, notFound, permissionFor, refusal, refuseErrors } from '@webgestor/contract';
import { decimal } from '@webgestor/core';
import { audit, requirePermission, requireStore, type Work } from '@webgestor/server';
import { dropPromotions, storePromotions, TERMS, type Terms } from '../offers/promotion-terms.server.ts';
import { changePrices, maySetOwnPrice, type PriceChange } from '../prices/change-prices.server.ts';
import { guardPrices } from '../prices/guard-prices.server.ts';
import { PRICE_FIELDS, type PriceField } from '../prices/prices.contract.ts';
import { productName } from '../products/product-name.server.ts';
import { productsScreen } from '../products/products.contract.ts';
import { type productFormContract, type ShownDetails, type StoreDetails } from './product-form.contract.ts';
import { detailErrors } from './product-rules.ts';
import { detailsOf } from './read-product.server.ts';

type Save = InputOf<typeof productFormContract.update>;

/** A product in one store: as it is, as the user saw it, and as they want it. */
interface Edit {
  stored: ShownDetails;
  seen: Partial<StoreDetails>;
  wanted: Partial<StoreDetails>;
}

function given<Fields extends object>(fields: Fields): Partial<Fields> {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Partial<Fields>;
}

function editsOf(
  { produto, produtoRef, detalhes, detalhesRef }: Save,
  storeId: number,
  stores: ShownDetails[],
): Edit[] {
  const [wanted, seen] = [[detalhes ?? []].flat(), [detalhesRef ?? []].flat()];
  if (wanted.some(({ filial_id }) => !stores.some((store) => store.filial_id === filial_id)))
    throw notFound('Produto não localizado nesta loja!');
  return stores.map((stored) => {
    const of = (list: StoreDetails[]): Partial<StoreDetails> =>
      given(list.find(({ filial_id }) => filial_id === stored.filial_id) ?? {});
    const isMain = stored.filial_id === storeId;
    const main = Object.fromEntries(PRICE_FIELDS.map((name) => [name, produto[name]]));
    return {
      stored,
      wanted: { ...(isMain && given(main)), ...of(wanted) },
      seen: { ...(isMain && produtoRef), ...of(seen) },
    };
  });
}

/** The same save may have moved the ceiling, and with it a capped price, which is then not stale. */
function priceChange(produto_id: number, field: PriceField, edit: Edit, before: ShownDetails[]): PriceChange[] {
  const { stored, seen, wanted } = edit;
  const { filial_id } = stored;
  if (wanted.seguir_central && stored.proprio) return [{ produto_id, filial_id, price: null }];
  if (wanted[field] === undefined) return [];
  const price = wanted[field] || '0';
  const saw = seen[field] === undefined ? undefined : seen[field] || '0';
  if (decimal(price).eq(saw ?? stored[field] ?? '0')) return [];
  const wasCurrent = before.some((store) => store.filial_id === filial_id && decimal(store[field]!).eq(saw ?? '0'));
  return [{ produto_id, filial_id, price, seen: wasCurrent ? undefined : saw }];
}

function termsOf(details: Partial<StoreDetails>): Terms {
  const terms = Object.fromEntries(TERMS.map((name) => [name, details[name] === '' ? null : details[name]]));
  return terms as Terms;
}

async function savePromotion(
  work: Work,
  produto_id: number,
  { stored, seen, wanted }: Edit,
  allow: (storeId: number) => void,
): Promise<void> {
  const { tx } = work;
  const { filial_id } = stored;
  const before = termsOf({ ...stored, ...seen });
  // Giving a period, and not saying that the promotion is permanent, means that it is not.
  const after = termsOf({ ...stored, ...(wanted.inicio_promocao && { promocao_permanente: false }), ...wanted });
  const drops = wanted.seguir_central && stored.proprio;
  if (!drops && !TERMS.some((name) => wanted[name] !== undefined && after[name] !== before[name])) return;
  allow(filial_id);
  if (drops) return dropPromotions(work, filial_id, produto_id);
  refuseErrors(detailErrors(after));
  if (!(await maySetOwnPrice(tx, filial_id, 'prod_prpromocao')))
    throw refusal('price-follows-central', `${stored.fantasia} segue as promoções da central e não pode ter a sua.`);
  await storePromotions(work, [{ produto_id, filial_id, ...after }]);
  const description = `${await productName(tx, produto_id)}: promoção`;
  await audit(work, {
    action: 'alterar',
    entity: 'produtos',
    record: produto_id,
    storeId: filial_id,
    description,
    before: termsOf(stored),
    after,
  });
}

/** Stores the prices and promotions that a save changes. A new product's first ones need no further right. */
export async function saveDetails(
  work: Work,
  product: { id: number; storeId: number; isNew: boolean; before: ShownDetails[] },
  save: Save,
): Promise<void> {
  const edits = editsOf(save, product.storeId, await detailsOf(work, product.id));
  function allow(storeId: number): void {
    if (product.isNew && storeId === product.storeId) return;
    requirePermission(work.actor, permissionFor(productsScreen, 'precos'));
    requireStore(work.actor, storeId);
  }

  for (const field of PRICE_FIELDS) {
    const changes = edits.flatMap((edit) => priceChange(product.id, field, edit, product.before));
    if (changes.length === 0) continue;
    for (const { filial_id, price } of changes) {
      allow(filial_id);
      if (field === 'prod_prvenda' && price !== null) refuseErrors(detailErrors({ prod_prvenda: price }));
    }
    const isMain = changes.every(({ filial_id }) => filial_id === product.storeId);
    const excuse = await guardPrices(work, changes, save, isMain ? field : undefined);
    await changePrices(work, { field, reason: `Cadastro do produto${excuse}` }, changes);
  }
  for (const edit of edits) await savePromotion(work, product.id, edit, allow);
}
