import { type FieldErrors, fieldErrors, type OutputOf, type Services } from '@webgestor/contract';
import { priceFaults } from '@webgestor/core';
import { type FieldSource, fieldSource } from '@webgestor/ui';
import { PRICE_FIELDS, PRICE_NAMES, type PriceField } from '../prices/prices.contract.ts';
import { productFormContract, productInput, type ShownDetails } from './product-form.contract.ts';
import { detailErrors, productErrors } from './product-rules.ts';

type ProductRecord = OutputOf<typeof productFormContract.read>;

/** What the form holds. The prices of the store that it was opened for stand in the product, and not in `detalhes`. */
export type ProductValues = Partial<ProductRecord['produto']> &
  Pick<ProductRecord, 'detalhes' | 'config_field'> & {
    produto: string;
    justificativa: string;
    avisos_aceitos?: string[];
  };

export const BLANK_PRODUCT: ProductValues = {
  produto: '',
  cod_barras: '',
  cod_barras_hospitalar: '',
  outros_codigos: [],
  prod_unidade: 'UN',
  prod_prvenda: '',
  prod_prcompra: '',
  hospitalar: '1',
  tipo_preco: 'L',
  prod_ativo: true,
  atualizar_preco: true,
  detalhes: [],
  config_field: [],
  justificativa: '',
};

export function valuesOf({ produto, detalhes, config_field }: ProductRecord): ProductValues {
  return { ...produto, detalhes, config_field, justificativa: '' };
}

const isPrice = ([name]: [string, unknown]): boolean => name in PRICE_NAMES;

/** A store's prices and promotion, as the form has them now. */
export function detailsIn(values: ProductValues): ShownDetails[] {
  const prices = Object.fromEntries(Object.entries(values).filter(isPrice));
  return values.detalhes.map((store) => (store.filial_id === values.filial_id ? { ...store, ...prices } : store));
}

/** The fields of one store's prices and promotion. */
export function storeFields(form: FieldSource<ProductValues>, store: ShownDetails): FieldSource<ShownDetails> {
  const { values, errors } = form;
  const isMain = store.filial_id === values.filial_id;
  const prefix = `detalhes.${store.filial_id}.`;
  const own = Object.entries(errors).map(([path, message]) => [
    path.startsWith(prefix) ? path.slice(prefix.length) : isMain ? path : '',
    message,
  ]);
  return fieldSource(store, Object.fromEntries(own) as FieldErrors, (changed) =>
    form.change({
      ...(isMain && Object.fromEntries(Object.entries(changed).filter(isPrice))),
      detalhes: values.detalhes.map((each) => (each.filial_id === store.filial_id ? { ...each, ...changed } : each)),
    }),
  );
}

type Priced = Partial<Record<PriceField | 'pmc', string | null>>;

export function pricesOverCeiling(prices: Priced): PriceField[] {
  return PRICE_FIELDS.filter(
    (name) => priceFaults(prices[name] || '0', { ceiling: prices.pmc || null, cost: null }).aboveCeiling,
  );
}

/** The stores whose ceilings are under a sale price that they take from this one, and this one if it is held so. */
export function cappedStores(values: ProductValues, storeId: number | undefined): ShownDetails[] {
  const stores = detailsIn(values);
  const source = stores.find(({ filial_id }) => filial_id === storeId);
  return stores.filter((store) => {
    if (store === source) return store.limitado && Number(store.prod_prvenda) === Number(store.pmc);
    const inherited = { prod_prvenda: source?.prod_prvenda, pmc: store.pmc };
    return store.herda_de.includes(storeId ?? 0) && pricesOverCeiling(inherited).length > 0;
  });
}

/** A price that was already over the ceiling does not stop a save that leaves it alone. */
function ceilingErrors(now: Priced, before: Priced | undefined): FieldErrors {
  const changed = pricesOverCeiling(now).filter((name) => Number(now[name]) !== Number(before?.[name]));
  return Object.fromEntries(changed.map((name) => [name, 'Acima do PMC']));
}

export function productFormErrors(values: ProductValues, saved: ProductValues): FieldErrors {
  const ceilings = (now: Priced, before: Priced | undefined): FieldErrors =>
    values.justificativa ? {} : ceilingErrors(now, before);
  const stores = detailsIn(values).flatMap((store, index) => {
    const before = saved.detalhes[index];
    const isMain = store.filial_id === values.filial_id;
    // A store that was left alone inherits, whatever it shows.
    if (store.seguir_central || JSON.stringify(store) === JSON.stringify(before)) return [];
    const errors = isMain
      ? detailErrors({ ...store, prod_prvenda: undefined })
      : { ...detailErrors(store), ...ceilings(store, before) };
    return Object.entries(errors).map(([name, message]) => [`detalhes.${store.filial_id}.${name}`, message]);
  });
  const rules = productErrors(values, saved);
  return {
    ...rules,
    ...fieldErrors(productInput, values),
    ...ceilings(values, saved),
    ...(Object.fromEntries(stores) as FieldErrors),
  };
}

/** It sends the prices that the form opened with too, so that only changes are stored and a stale one is caught. */
export async function saveProduct(
  { api }: Services,
  values: ProductValues,
  saved: ProductValues,
): Promise<{ msg: string; values?: ProductValues }> {
  const { justificativa, avisos_aceitos } = values;
  const save = { produto: values, justificativa, avisos_aceitos };
  if (!values.produto_id) return { msg: (await api(productFormContract.create, save)).msg };

  const { msg, produto_id } = await api(productFormContract.update, {
    ...save,
    produtoRef: saved,
    detalhes: detailsIn(values),
    detalhesRef: saved.detalhes,
  });
  return { msg, values: valuesOf(await api(productFormContract.read, { produto_id, filial_id: values.filial_id })) };
}
