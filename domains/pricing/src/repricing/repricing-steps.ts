import { isAboveZero, someOf } from '@webgestor/catalog/contract';
import { mapInTurns, pluralise, type Question, refusal, type Services } from '@webgestor/contract';
import { formatMoney } from '@webgestor/core';
import { uniqBy } from 'es-toolkit';
import { type Draft, draftOf, type NewPrices, type Summary } from './adjustment.ts';
import {
  hasFilter,
  LISTING_PAGE,
  MAX_REPRICED,
  NO_FILTER,
  type PricedProduct,
  type ProductSelection,
  repricingContract,
} from './repricing.contract.ts';

export interface Listing {
  selection: ProductSelection;
  products: PricedProduct[];
  /** Last month's units, by product. */
  sold: ReadonlyMap<number, string>;
}

export type Drafts = ReadonlyMap<number, Draft>;

/** Reads all that a selection matches, a few thousand at a time. */
export async function listProducts({ api }: Services, selection: ProductSelection): Promise<Listing> {
  const products: PricedProduct[] = [];
  for (let pagina = 1, total = 1; (pagina - 1) * LISTING_PAGE < total; pagina += 1) {
    const page = await api(repricingContract.products, { ...selection, pagina, porPagina: LISTING_PAGE });
    if (page.total > MAX_REPRICED)
      throw refusal('too-many', `O filtro traz mais de ${pluralise(MAX_REPRICED, 'produto')}. Restrinja-o.`);
    products.push(...page.retorno);
    total = page.total;
  }
  const { lista } = await api(repricingContract.volumes, { filial_id: selection.filial_id });
  return {
    selection,
    products: uniqBy(products, ({ produto_id }) => produto_id),
    sold: new Map(lista.map((row) => [row.produto_id, row.quantidade])),
  };
}

export function withDraft(
  drafts: Map<number, Draft>,
  { sold }: Listing,
  product: PricedProduct,
  prices: NewPrices,
): Drafts {
  const draft = draftOf(product, prices, sold.get(product.produto_id));
  if (draft) drafts.set(product.produto_id, draft);
  else drafts.delete(product.produto_id);
  return drafts;
}

/** Gives the checked products new prices, without holding the page up. */
export async function redraft(
  listing: Listing,
  before: Drafts,
  checked: ReadonlySet<number>,
  change: (product: PricedProduct, prices: NewPrices) => NewPrices,
): Promise<Drafts> {
  const drafts = new Map(before);
  const chosen = listing.products.filter(({ produto_id }) => checked.has(produto_id));
  await mapInTurns(chosen, (product) =>
    withDraft(drafts, listing, product, change(product, drafts.get(product.produto_id)?.prices ?? {})),
  );
  return drafts;
}

/** The draft of a product that was unticked is kept, but it is neither shown nor saved. */
export const hasChanges = (drafts: Drafts, checked: ReadonlySet<number>): boolean =>
  [...drafts.keys()].some((id) => checked.has(id));

export function filterProblem(selection: ProductSelection): string | undefined {
  if (!selection.filial_id) return 'Por favor selecione a loja!';
  return hasFilter(selection) ? undefined : NO_FILTER;
}

export function selectionProblem(listing: Listing | null, checked: ReadonlySet<number>): string | undefined {
  if (!listing?.products.length) return 'Nenhum Produto Listado!';
  return checked.size === 0 ? 'Nenhum produto selecionado' : undefined;
}

export function savingProblem({ products }: Listing, drafts: Drafts, checked: ReadonlySet<number>): string | undefined {
  const chosen = products.filter(({ produto_id }) => checked.has(produto_id));
  const zero = chosen.filter(
    ({ produto_id, prod_prvenda }) => !isAboveZero(drafts.get(produto_id)?.prices.prod_prvenda ?? prod_prvenda),
  );
  if (zero.length > 0)
    return `Existem Produtos com Preço de Venda Zero, Verifique! ${someOf(zero.map(({ produto }) => produto))}.`;
  return chosen.some(({ produto_id }) => drafts.has(produto_id))
    ? undefined
    : 'Nenhum preço foi alterado. Use Visualizar, ou digite os novos preços.';
}

export const describeCapped = (stores: readonly string[]): string =>
  `Em ${someOf(stores)} o preço fica no PMC da loja, que é menor`;

export function savingQuestion(storeName: string, { changes, keepingStores, cappedStores, effect }: Summary): Question {
  return {
    title: 'Deseja salvar ?',
    message: `${pluralise(changes.length, 'produto muda', 'produtos mudam')} de preço em ${storeName}, e nas lojas que seguem os seus preços.`,
    details: [
      `Efeito no lucro do mês passado, com as mesmas vendas: ${formatMoney(effect)}`,
      ...(keepingStores > 0
        ? [`${pluralise(keepingStores, 'loja mantém', 'lojas mantêm')} preço próprio em alguns destes produtos.`]
        : []),
      ...(cappedStores.length > 0 ? [`${describeCapped(cappedStores)}.`] : []),
    ],
    yes: 'Salvar',
  };
}
