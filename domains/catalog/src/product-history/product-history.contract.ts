import { endpoint, field, permissionFor } from '@webgestor/contract';
import { z } from 'zod';
import { productsScreen, VIEWING } from '../products/products.contract.ts';

const seeingPurchases = { permission: permissionFor(productsScreen, 'compras'), scope: 'store' } as const;
const figure = field.decimalText;

const purchase = z.object({
  cab_nota_id: field.id,
  linha: z.int(),
  data_recebimento: field.date,
  nota_fiscal: z.string(),
  fornecedor: z.string(),
  item_notas_quant: figure,
  item_notas_prcompra: figure.nullable(),
  item_notas_desconto: figure,
  total_item: figure,
  total_custo: figure,
});

export type Purchase = z.output<typeof purchase>;

const batch = z.object({ num_lote: z.string(), quantidade_compra: figure, validade: z.string().nullable() });

export type PurchasedBatch = z.output<typeof batch>;

const priceChange = z.object({
  chave: z.string(),
  instante: field.instant,
  fuso: z.string(),
  fantasia: z.string(),
  campo: z.string(),
  anterior: figure,
  novo: figure,
  usuario: z.string().nullable(),
  motivo: z.string(),
});

export type PastPrice = z.output<typeof priceChange>;

export const productHistoryContract = {
  purchases: endpoint({
    method: 'POST',
    path: 'cadastros/produtos/ultCompras',
    summary: "A page of a store's purchases of a product, the latest first",
    kind: 'query',
    access: seeingPurchases,
    input: z.object({ loja_id: field.id, produto_id: field.id, ...field.paging }),
    output: z.object({ retorno: z.array(purchase), total: z.int() }),
  }),
  batches: endpoint({
    method: 'GET',
    path: 'cadastros/produtos/lotes',
    summary: 'The batches of a product that an invoice brought. `cab_nota_id` tells apart two invoices of one number',
    kind: 'query',
    access: seeingPurchases,
    input: z.object({
      nota_fiscal: field.requiredText(20),
      filial_id: field.id,
      produto_id: field.id,
      cab_nota_id: field.optionalId,
    }),
    output: z.object({ retorno: z.array(batch) }),
  }),
  prices: endpoint({
    method: 'GET',
    path: 'cadastros/produtos/historicoPrecos',
    summary: "A page of the changes to a product's prices, the latest first",
    kind: 'query',
    access: VIEWING,
    input: z.object({ produto_id: field.id, ...field.paging }),
    output: z.object({ lista: z.array(priceChange), total: z.int() }),
  }),
};
