import { endpoint, field, screen, SIGNED_IN } from '@webgestor/contract';
import { z } from 'zod';
import { costFigure, COSTS_RIGHT } from './costs.contract.ts';

export const productsScreen = screen({
  name: 'Produtos',
  title: 'Produtos',
  path: 'produtos',
  group: 'Cadastros',
  actions: {
    gravar: 'Cadastrar e alterar',
    precos: 'Alterar preços',
    compras: 'Ver últimas compras',
    importar: 'Importar planilha',
    unificar: 'Unificar duplicados',
  },
  editors: ['Gerente', 'Compras'],
  viewers: ['Financeiro', 'Consulta'],
  actionNeeds: {
    gravar: [COSTS_RIGHT.name],
    compras: [COSTS_RIGHT.name],
    importar: [COSTS_RIGHT.name, 'Produtos.gravar'],
    unificar: [COSTS_RIGHT.name],
  },
  records: ['produtos', 'precos'],
});

export const priceType = z.enum(['M', 'L']);

const listedProduct = z.object({
  produto_id: field.id,
  produto: z.string(),
  apresentacao: z.string().nullable(),
  cod_barras: z.string().nullable(),
  categoria: z.string().nullable(),
  fornecedor: z.string().nullable(),
  pmc: field.decimalText.nullable(),
  prod_prcompra: costFigure,
  prod_prvenda: field.decimalText,
  /** Zero while it is not running. */
  prod_prpromocao: field.decimalText,
  prod_ativo: field.flag,
  revisar: field.flag,
});

export type ListedProduct = z.output<typeof listedProduct>;

export const VIEWING = { permission: productsScreen.name, scope: 'network' } as const;

export const productFilter = z.object({
  /** S sets the text search aside. */
  todos: field.flag.optional(),
  filial_id: field.optionalId,
  produto: field.text(100).optional(),
  produto_id: field.optionalId,
  fornecedor_id: field.optionalId,
  categoria_id: field.optionalId,
  prod_ativo: field.flag.optional(),
  produto_saldo: field.flag.optional(),
  /** Only those that an import registered, and nobody has looked at. */
  revisar: field.flag.optional(),
});

export type ProductFilter = z.output<typeof productFilter>;

export const productsContract = {
  list: endpoint({
    method: 'POST',
    path: 'cadastros/produtos/',
    summary: "A page of products, at one store's prices",
    kind: 'query',
    access: VIEWING,
    input: productFilter.extend({ paginacao: z.object(field.paging).optional() }),
    output: z.object({ produtos: z.array(listedProduct), total: z.int(), disabledUltCompra: z.boolean() }),
  }),
  stock: endpoint({
    method: 'GET',
    path: 'cadastros/produtos/estoque',
    summary: "A product's balance in every store",
    kind: 'query',
    access: VIEWING,
    input: z.object({ produto_id: field.id }),
    output: z.object({
      retorno: z.array(
        z.object({
          filial_id: field.id,
          fantasia: z.string(),
          prod_saldo: field.decimalText,
          prod_cmv: costFigure,
        }),
      ),
    }),
  }),
  search: endpoint({
    method: 'POST',
    path: 'cadastros/produtos/pesquisa',
    summary: 'The first products that match a name, a code or a barcode',
    kind: 'query',
    access: SIGNED_IN,
    input: z.object({ filtro: field.requiredText(100) }),
    output: field.listOf(
      listedProduct.pick({ produto_id: true, produto: true, apresentacao: true, cod_barras: true }).extend({
        /** The selling units in what was searched for, when that is a box's barcode. */
        fator: field.decimalText,
      }),
    ),
  }),
};
