import { field } from '@webgestor/contract';
import { isValidAccessKey } from '@webgestor/core';
import { z } from 'zod';

// The records that a store pushes.

/** The store's own number for a record, which it never uses again. */
const ownNumber = field.whole(1, 999_999_999_999_999);

/** Higher numbers are those of the daily registers. */
const cashRegisterNumber = field.whole(1, 9_999_999);

const stamp = z.iso.datetime({
  offset: true,
  local: true,
  error: 'Informe data e hora, como 2026-03-10T14:30:00-03:00',
});
const accessKey = field.text(44).refine(isValidAccessKey, 'Chave de acesso inválida');
const amount = field.money;
const units = field.aboveZero(field.quantity);
const unitAmount = z.string().regex(/^\d{1,8}(\.\d{1,10})?$/, 'Informe um número não negativo');

const payment = z.object({
  /** A `tPag` code. */
  forma: z.string().regex(/^\d\d$/, 'Informe o código de dois dígitos da forma de pagamento'),
  valor: amount,
});

const salePayment = payment.extend({
  /** A `tBand` code. */
  bandeira: z
    .string()
    .regex(/^\d\d$/, 'Informe o código de dois dígitos da bandeira')
    .nullish(),
  autorizacao: field.optionalText(128),
  /** Of a credit card. */
  parcelas: field.whole(1, 99).nullish(),
});

/** By our id, else by barcode, else by the store's own code. */
const product = z.object({
  produto_id: field.optionalId,
  cod_barras: field.optionalText(14),
  codigo: field.optionalText(60),
  produto: field.optionalText(120),
});

export type NamedProduct = z.output<typeof product>;

const batch = z.object({ num_lote: field.requiredText(20), quantidade: units, validade: field.date.nullish() });

const saleLine = product.extend({
  itemvend_quant: units,
  /** Of one unit, before discounts. */
  itemvend_prtabela: unitAmount,
  /** After the line's discounts, subsidy included. By default, the quantity at the table price. */
  itemvend_total: amount.optional(),
  subsidio: amount.optional(),
  cfop: z
    .string()
    .regex(/^\d{4}$/, 'O CFOP tem 4 dígitos')
    .nullish(),
  kit_id: field.optionalId,
  cancelado: field.flag.optional(),
  lotes: z.array(batch).max(50).optional(),
});

export const pushedSale = z.object({
  venda_nota_id: ownNumber,
  venda_data_hora: stamp,
  caixa_id: cashRegisterNumber.nullish(),
  vendedor_id: field.optionalId,
  cliente_id: field.optionalId,
  cpf_cupom: field.optionalText(20),
  cliente_cupom: field.optionalText(60),
  convenio_id: field.optionalId,
  cupom: field.optionalText(20),
  nfce: z
    .object({
      chave: accessKey,
      /** Authorised, in contingency or cancelled. */
      status: z.enum(['A', 'T', 'C']).optional(),
      data_nfce_envio: stamp.nullish(),
    })
    .nullish(),
  item: z.array(saleLine).min(1, 'Informe ao menos um item').max(990),
  /** On the whole sale, besides those of the lines. */
  desconto: amount.optional(),
  frete: amount.optional(),
  fpagtos: z.array(salePayment).max(100),
  troco: amount.optional(),
  /** What is paid with code 05 goes on the client's account: in this many instalments, or else item by item. */
  parcelas: field.whole(1, 120).nullish(),
  primeiro_vencimento: field.date.nullish(),
  delivery: field.flag.optional(),
  farmacia_popular: field.flag.optional(),
  pbm: z.object({ programa: field.requiredText(60), autorizacao: field.optionalText(40) }).nullish(),
  assefaz: z.object({ matricula: field.optionalText(40), autorizacao: field.optionalText(40) }).nullish(),
  cancelado: field.flag.optional(),
});

export type PushedSale = z.output<typeof pushedSale>;

const saleName = z.object({ venda_nota_id: ownNumber.nullish(), chave: accessKey.nullish() });

export type SaleName = z.output<typeof saleName>;

export const pushedCancellation = saleName.refine(
  ({ venda_nota_id, chave }) => venda_nota_id ?? chave,
  'Informe venda_nota_id ou chave.',
);

export const pushedReturn = saleName.extend({
  numero: ownNumber,
  data_hora: stamp,
  caixa_id: cashRegisterNumber.nullish(),
  item: z
    .array(product.extend({ quantidade: units, valor: amount }))
    .min(1, 'Informe ao menos um item')
    .max(990),
  /** What was paid back in cash. On a credit sale, the rest comes off the client's account. */
  valor_vista: amount.optional(),
});

export const pushedCashRegister = z.object({
  caixa_id: cashRegisterNumber,
  abertura: stamp,
  fechamento: stamp.nullish(),
  operador_abertura: field.optionalText(60),
  operador_fechamento: field.optionalText(60),
  valor_abertura: amount.optional(),
  recargas: amount.optional(),
  suprimento: amount.optional(),
  sangria: amount.optional(),
  contados: z.array(payment).max(30).optional(),
});

/** A client pays what they owe, oldest first. */
export const pushedPayment = payment.extend({
  numero: ownNumber,
  data_hora: stamp,
  caixa_id: cashRegisterNumber.nullish(),
  cliente_id: field.id,
  /** Forgiven, besides `valor`. */
  desconto: amount.optional(),
  /** The part of `valor` that is interest or a fine. */
  juros: amount.optional(),
});

export const pushedCount = z.object({
  numero: ownNumber,
  data_hora: stamp,
  item: z
    .array(product.extend({ quantidade: field.quantity, custo: field.aboveZero(unitAmount).nullish() }))
    .min(1, 'Informe ao menos um item')
    .max(30_000),
});

export const pushedShortage = product.extend({
  numero: ownNumber,
  data_hora: stamp,
  quantidade: units.optional(),
  vendedor_id: field.optionalId,
});

export const pushedConfirmation = z.object({
  cab_nota_id: field.id,
  operacao: z.enum(['lancamento', 'exclusao']),
  /** Why the store could not do it. The invoice then stays pending. */
  motivo: field.optionalText(200),
});
