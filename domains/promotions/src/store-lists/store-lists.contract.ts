import {
  type Access,
  type Endpoint,
  endpoint,
  field,
  permissionFor,
  REGISTER_ACTIONS,
  type Screen,
} from '@webgestor/contract';
import { z } from 'zod';

// A kit and a campaign each have a list of products in every store, and the same calls to keep it.

export const PROMOTION_RIGHTS = {
  group: 'Preços',
  actions: REGISTER_ACTIONS,
  editors: ['Gerente', 'Compras'],
  viewers: ['Consulta'],
} as const;

/** The stores that have products in it, and whether the user has them all, without which it cannot be changed. */
export const storesUsing = { lojas: z.string().nullable(), alteravel: field.flag };

export const ZERO_VALUE = 'Produto com valor zerado! Por favor, informe um valor maior que zero';
export const EMPTY_LIST = 'Lista de produtos vazia! Favor, inserir produtos na lista antes de replicar.';
export const NO_STORE =
  'Loja não selecionada! Por favor, selecione pelo menos uma loja para replicar a lista de produtos.';

const figure = field.decimalText;

export const offeredProduct = z.object({
  produto_id: field.id,
  produto: z.string(),
  cod_barras: z.string().nullable(),
  fornecedor: z.string().nullable(),
  prod_prvenda: figure,
  prod_prpromocao: figure,
  prod_saldo: figure,
});

export type OfferedProduct = z.output<typeof offeredProduct>;

export const productSearch = z.object({
  filial_id: field.id,
  produto: field.requiredText(100),
  saldo: field.flag.optional(),
});

export type SearchEndpoint = Endpoint<typeof productSearch, z.ZodObject<{ lista: z.ZodArray<typeof offeredProduct> }>>;

export function searchEndpoint(path: string, { name }: Screen): SearchEndpoint {
  return endpoint({
    method: 'POST',
    path,
    summary: "The first active products that match a name or a barcode, with a store's prices and balance",
    kind: 'query',
    access: { permission: name, scope: 'store' },
    input: productSearch,
    output: field.listOf(offeredProduct),
  });
}

/** A product in one store's list. */
export const itemKey = z.object({ filial_id: field.id, produto_id: field.id });

export const itemValue = { valor: field.aboveZero(field.money, ZERO_VALUE), avisos_aceitos: field.acceptedWarnings };

/** `replicar` does the same in each of the user's stores. With no `ativo`, it flips what this store has. */
export const itemSwitch = { ativo: field.flag.optional(), replicar: field.flag.optional() };

export const replicaStores = z
  .array(z.union([field.id, z.object({ filial_id: field.id })]))
  .min(1, NO_STORE)
  .max(500);

export function changing(declared: Screen<'gravar'>): {
  kind: 'command';
  access: Access;
  output: typeof field.message;
} {
  return {
    kind: 'command',
    access: { permission: permissionFor(declared, 'gravar'), scope: 'store' },
    output: field.message,
  };
}
