import { endpoint, field, permissionFor } from '@webgestor/contract';
import { z } from 'zod';
import { productsScreen, VIEWING } from '../products/products.contract.ts';

// The lists that a product's form keeps, each row of which is saved at once.

const reading = { method: 'GET', kind: 'query', access: VIEWING } as const;
const changing = (action: 'gravar' | 'precos') =>
  ({
    kind: 'command',
    access: { permission: permissionFor(productsScreen, action), scope: 'network' },
    output: field.message,
  }) as const;

const tier = z.object({
  desconto_escalonado_id: field.id,
  produto_id: field.id,
  /** The store whose promotion it belongs to. */
  filial_id: field.id,
  quantidade: field.whole(0, 9999),
  valor_pacote: field.money,
});

/** A new period for the store's promotion, stored with the discount. */
const period = z.object({
  promocao_permanente: field.flag,
  inicio_promocao: field.date.nullable(),
  termino_promocao: field.date.nullable(),
});

export type Tier = z.output<typeof tier>;

export const tiersContract = {
  list: endpoint({
    ...reading,
    path: 'cadastros/produtos/listarEscalonado',
    summary: "A product's escalated discounts: those that hold in a store, or all",
    input: z.object({ produto_id: field.id, filial_id: field.optionalId }),
    output: field.listOf(tier),
  }),
  add: endpoint({
    ...changing('precos'),
    method: 'PUT',
    path: 'cadastros/produtos/gravarEscalonado',
    summary:
      "Sets the value of a quantity of a product in a store's promotion. By default that is the head office's, or if it has none each other store's own",
    input: tier
      .omit({ desconto_escalonado_id: true })
      .extend({ filial_id: field.optionalId, promocao: period.optional(), avisos_aceitos: field.acceptedWarnings }),
  }),
  remove: endpoint({
    ...changing('precos'),
    method: 'POST',
    path: 'cadastros/produtos/removeEscalonado',
    summary: 'Removes an escalated discount, or with `filial_id` has one store stop following it',
    input: tier
      .pick({ desconto_escalonado_id: true })
      .extend({ filial_id: field.optionalId, avisos_aceitos: field.acceptedWarnings }),
  }),
};

const substanceLink = z.object({ produto_id: field.id, substancia_id: field.id });

export const productSubstancesContract = {
  list: endpoint({
    ...reading,
    path: 'cadastros/produtos/listarSubstanciasProduto',
    summary: "A product's substances",
    input: z.object({ id: field.id }),
    output: field.listOf(z.object({ substancia_id: field.id, substancia: z.string(), lista: z.string().nullable() })),
  }),
  add: endpoint({
    ...changing('gravar'),
    method: 'PUT',
    path: 'cadastros/produtos/gravaSubstanciaProduto',
    summary: 'Adds a substance to a product',
    input: substanceLink,
  }),
  remove: endpoint({
    ...changing('gravar'),
    method: 'POST',
    path: 'cadastros/produtos/removeSubstanciaProduto',
    summary: 'Removes a substance from a product',
    input: substanceLink,
  }),
};

export const relatedContract = {
  list: endpoint({
    ...reading,
    path: 'cadastros/produtos/listarProdutosRelacionados',
    summary: 'The products that may stand in for a product',
    input: z.object({ id: field.id }),
    output: field.listOf(
      z.object({
        produto_id_relacionado: field.id,
        produto: z.string(),
        apresentacao: z.string().nullable(),
        cod_barras: z.string().nullable(),
        prod_saldo: field.decimalText,
      }),
    ),
  }),
  add: endpoint({
    ...changing('gravar'),
    method: 'POST',
    path: 'cadastros/produtos/gravaProdutoRelacionado',
    summary: 'Relates two products to each other',
    input: z.object({ produto_id: field.id, produto_relacionado: field.id }),
  }),
  remove: endpoint({
    ...changing('gravar'),
    method: 'POST',
    path: 'cadastros/produtos/removeProdutoRelacionado',
    summary: 'Undoes the relation between two products',
    input: z.object({ produto_id: field.id, produto_id_relacionado: field.id }),
  }),
};
