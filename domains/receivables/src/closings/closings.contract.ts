import { endpoint, field, permissionFor, screen } from '@webgestor/contract';
import { clientTaxId } from '@webgestor/customers/contract';
import { z } from 'zod';
import { paymentMethod } from '../payments/payments.contract.ts';

export const closingsScreen = screen({
  name: 'FechaConvenio',
  title: 'Fechamento de Convênio',
  path: 'fechamento-de-convenio',
  group: 'Financeiro',
  actions: { fechar: 'Fechar, retirar itens e cancelar', receber: 'Receber e estornar' },
  editors: ['Gerente', 'Financeiro'],
  viewers: ['Consulta'],
  records: ['fechamentos_convenio'],
});

const billedAgreement = z.object({
  convenio_id: field.id,
  convenio: z.string(),
  conv_cnpj: z.string().nullable(),
  conv_uf: z.string().nullable(),
  /** The agreement's last closing day, or today when it has none. */
  fechamento_sugerido: field.date,
  /** Bought and not yet in a closing. */
  a_faturar: field.decimalText,
  /** In closings that are still open. */
  a_receber: field.decimalText,
});

export type BilledAgreement = z.output<typeof billedAgreement>;

const closing = z.object({
  fechamento_conv_id: field.id,
  convenio_id: field.id,
  data_fechamento: field.date,
  vencimento: field.date,
  valor_fechamento: field.decimalText,
  data_pagamento: field.date.nullable(),
});

export type Closing = z.output<typeof closing>;

const ofSale = { venda_nota_id: z.int().nullable(), descricao: z.string(), fantasia: z.string() };

const billedClient = z.object({
  cliente_id: field.id,
  cliente: z.string(),
  cli_cpf: clientTaxId,
  cli_chapa: z.string().nullable(),
  total: field.decimalText,
  /** A return that came after its sale was billed or paid is here too, with a negative value. */
  itens: z.array(
    z.object({
      ...ofSale,
      fichario_id: field.id,
      item_venda_id: z.int().nullable(),
      produto_id: field.id.nullable(),
      fichario_datacompra: field.date,
      fichario_vencimento: field.date,
      fichario_quantidade: field.decimalText.nullable(),
      fichario_valor: field.decimalText,
    }),
  ),
  parcelamento: z.array(
    z.object({
      ...ofSale,
      crediario_id: field.id,
      crediario_datacompra: field.date,
      crediario_parcela: z.int(),
      crediario_vencimento: field.date,
      crediario_valor: field.decimalText,
    }),
  ),
});

export type BilledClient = z.output<typeof billedClient>;

export const CLOSINGS_PATH = 'fechaConvenio/';

export const viewingClosings = { permission: closingsScreen.name, scope: 'network' } as const;

const posting = (action: keyof typeof closingsScreen.actions) =>
  ({
    method: 'POST',
    kind: 'posting',
    access: { permission: permissionFor(closingsScreen, action), scope: 'network' },
  }) as const;

/** `fechamento` is the closing's id everywhere but here, where it is its date. */
const newClosing = z.object({
  convenio_id: field.id,
  fechamento: field.date,
  vencimento: field.date,
  avisos_aceitos: field.acceptedWarnings,
});
const chosen = z.object({ fechamento: field.id });

export function closingDateErrors({ fechamento, vencimento }: { fechamento: string; vencimento: string }): {
  vencimento?: string;
} {
  return vencimento && vencimento < fechamento
    ? { vencimento: 'O vencimento não pode ser anterior ao fechamento.' }
    : {};
}

export const closingsContract = {
  agreements: endpoint({
    method: 'GET',
    path: CLOSINGS_PATH,
    summary: 'The agreements, with what each has to be billed and to pay',
    kind: 'query',
    access: viewingClosings,
    input: field.nothing,
    output: field.listOf(billedAgreement),
  }),
  list: endpoint({
    method: 'GET',
    path: `${CLOSINGS_PATH}fechamento/:convenio_id`,
    summary: "An agreement's closings, from the newest",
    kind: 'query',
    access: viewingClosings,
    input: z.object({ convenio_id: field.id }),
    output: field.listOf(closing),
  }),
  details: endpoint({
    method: 'POST',
    path: `${CLOSINGS_PATH}fechamento/detalhes.php`,
    summary: "A closing's items by client: all clients, or with `porPagina` a page of them",
    kind: 'query',
    access: viewingClosings,
    input: chosen.extend({ ...field.paging, busca: field.text(100).optional() }),
    output: z.object({ fechamento: closing, lista: z.array(billedClient), total: z.int() }),
  }),
  close: endpoint({
    ...posting('fechar'),
    path: `${CLOSINGS_PATH}fechaConv.php`,
    summary: "Bills an agreement's open debts up to a day. With none, the value is zero and no closing is made",
    input: newClosing,
    output: field.message.extend({ valor_fechamento: field.decimalText, fechamento_conv_id: field.id.nullable() }),
  }),
  removeItems: endpoint({
    ...posting('fechar'),
    path: `${CLOSINGS_PATH}removerItens.php`,
    summary: 'Returns items of an open closing to their clients’ accounts',
    input: chosen.extend({
      selecionados: z
        .array(z.object({ fichario_id: field.optionalId, crediario_id: field.optionalId }))
        .min(1, 'Selecione ao menos um item'),
    }),
    output: field.message.extend({ valor_fechamento: field.decimalText, cancelado: field.flag }),
  }),
  cancel: endpoint({
    ...posting('fechar'),
    path: `${CLOSINGS_PATH}excluirFechamento.php`,
    summary: 'Cancels an open closing, and reopens its debts',
    input: chosen,
    output: field.message,
  }),
  receive: endpoint({
    ...posting('receber'),
    path: `${CLOSINGS_PATH}recebeConv.php`,
    summary: 'Receives a whole closing: by default today, by transfer, at the head office',
    input: chosen.extend({
      convenio_id: field.optionalId,
      data_pagamento: field.date.optional(),
      forma: paymentMethod.optional(),
      conta_financeira_id: field.optionalId,
      filial_id: field.optionalId,
      /** The total that the user saw. Another total refuses the call. */
      valor_fechamento: field.money.optional(),
      avisos_aceitos: field.acceptedWarnings,
    }),
    output: field.message,
  }),
  undoReceipt: endpoint({
    ...posting('receber'),
    path: `${CLOSINGS_PATH}estornarRecebimento`,
    summary: 'Makes a paid closing open again',
    input: chosen,
    output: field.message,
  }),
};
