import { endpoint, field, fileEndpoint, screen } from '@webgestor/contract';
import { clientTaxId } from '@webgestor/customers/contract';
import { z } from 'zod';

export const salesScreen = screen({
  name: 'Vendas',
  title: 'Vendas',
  path: 'vendas',
  group: 'Vendas',
  actions: {},
  editors: ['Gerente', 'Financeiro', 'Consulta'],
  viewers: [],
  records: ['vendas'],
});

const { decimalText } = field;

/** A sale's or a receipt's number, where blank means any. */
const typedNumber = z
  .union([
    z
      .string()
      .trim()
      .regex(/^\d{0,15}$/, 'Use somente números'),
    z.int().min(0),
  ])
  .nullish();

export const optionalDay = z.union([field.date, z.literal('')]).nullish();

const saleFilter = z.object({
  venda_nota_id: typedNumber,
  nf_id: typedNumber,
  produto_id: field.optionalId,
  vendedor_id: field.optionalId,
  filial_id: field.optionalId,
  caixa_id: field.optionalId,
  data_inicio: optionalDay,
  data_final: optionalDay,
  /** `fantasia` sorts by store, and anything else by date. */
  order_field: field.optionalText(30),
  /** Descending, unless it is `asc`. */
  order_sort: field.optionalText(4),
});

export type SaleFilter = z.output<typeof saleFilter>;

const yesOrNo = z.enum(['Sim', 'Não']);

const listedSale = z.object({
  /** Receipts of different series may share a `venda_nota_id`. No two sales share this. */
  venda_id: z.int(),
  venda_nota_id: z.int(),
  nf_id: z.string().nullable(),
  vendedor: z.string(),
  venda_data_hora: field.instant,
  /** Its revenue: after discounts, with the subsidy and without freight. */
  venda_total: decimalText,
  /** What the customer paid: without the subsidy, and with freight. */
  venda_recebido: decimalText,
  filial_id: field.id,
  fantasia: z.string(),
  fuso: z.string(),
  cancelado: yesOrNo,
});

export type ListedSale = z.output<typeof listedSale>;

const soldLine = z.object({
  item_venda_id: z.int(),
  produto_id: field.id,
  produto: z.string(),
  itemvend_quant: decimalText,
  itemvend_prtabela: decimalText.nullable(),
  itemvend_prvenda: decimalText.nullable(),
  itemvend_total: decimalText,
  cancelado: yesOrNo,
});

const authorisation = z.string().nullish();

export const paymentLine = z.object({ forma: z.string(), tipo_pagamento: z.string(), valor: decimalText });

const saleDetail = listedSale.extend({
  cnpj: z.string(),
  cupom: z.string().nullable(),
  caixa_id: field.id,
  cliente_id: field.id.nullable(),
  cliente_cupom: z.string().nullable(),
  cpf_cupom: clientTaxId,
  convenio: z.string().nullable(),
  delivery: field.flag,
  farmacia_popular: field.flag,
  nfce: z.array(
    z.object({
      status: z.enum(['A', 'T', 'C']),
      nf_id: z.string().nullable(),
      serie_id: z.string().nullable(),
      chave: z.string(),
      data_nfce_envio: field.instant.nullable(),
    }),
  ),
  item: z.array(soldLine),
  /** Before discounts. */
  total_tabela: decimalText,
  desconto: decimalText,
  subsidio: decimalText,
  frete: decimalText,
  valor_devolucao: decimalText,
  /** What was paid, less what was returned. */
  total_liquido: decimalText,
  pbm: z.object({ programa: z.string(), autorizacao: authorisation }).nullable(),
  assefaz: z.object({ matricula: z.string().nullish(), autorizacao: authorisation }).nullable(),
  fpagtos: z.array(paymentLine),
  /** Whether its receipt's XML is kept. */
  tem_xml: field.flag,
});

export type SaleDetail = z.output<typeof saleDetail>;

const viewing = { method: 'POST', kind: 'query', access: { permission: salesScreen.name, scope: 'store' } } as const;

export const salesContract = {
  list: endpoint({
    ...viewing,
    path: 'vendas/lista/:pagina',
    summary: 'A page of sales, and the totals of all that match',
    input: saleFilter.extend(field.paging),
    output: field.listOf(listedSale).extend({
      total: z.int(),
      totais: z.object({
        /** Of the sales that are not cancelled. */
        venda_total: decimalText,
        /** Made in the period, whatever the day of their sales. Null under a filter other than store and period. */
        devolucoes: decimalText.nullable(),
        receita: decimalText.nullable(),
      }),
    }),
  }),
  read: endpoint({
    ...viewing,
    path: 'vendas/venda.php',
    summary: 'One sale, by its store and number or by its `venda_id`',
    input: z.object({
      venda_nota_id: typedNumber,
      filial_id: field.optionalId,
      venda_id: field.whole(1, Number.MAX_SAFE_INTEGER).optional(),
    }),
    output: field.listOf(saleDetail),
  }),
  xmlFile: fileEndpoint({
    path: 'vendas/xml',
    summary: "The XML of a sale's receipt, byte for byte",
    access: viewing.access,
    input: z.object({ venda_id: field.whole(1, Number.MAX_SAFE_INTEGER) }),
  }),
  sellers: endpoint({
    method: 'GET',
    path: 'vendas/vendedores',
    summary: "The names of the sellers of the caller's stores",
    kind: 'query',
    access: { permission: null, scope: 'store' },
    input: field.nothing,
    output: field.listOf(z.object({ vendedor_id: field.id, vendedor: z.string() })),
  }),
};
