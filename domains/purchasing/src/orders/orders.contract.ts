import { COSTS_RIGHT } from '@webgestor/catalog/contract';
import { endpoint, field, fileEndpoint, permissionFor, screen } from '@webgestor/contract';
import { z } from 'zod';
import { buyer, draftFilter } from '../assistant/assistant.contract.ts';

export const ordersScreen = screen({
  name: 'PedidosCompra',
  title: 'Pedidos de Compra',
  path: 'pedidos-de-compra',
  group: 'Compras',
  actions: { cancelar: 'Cancelar' },
  editors: ['Gerente', 'Compras'],
  viewers: ['Financeiro'],
  needs: [COSTS_RIGHT.name],
  records: ['ordens_compra'],
});

export const ORDER_STATES = ['Aberto', 'Parcial', 'Atendido', 'Vencido', 'Cancelado'] as const;

const order = z.object({
  ordem_id: field.id,
  fantasia: z.string(),
  fuso: z.string(),
  fornecedor: z.string(),
  usuario: z.string(),
  confirmada_em: field.instant,
  expira_em: field.instant,
  situacao: z.enum(ORDER_STATES),
  itens: z.int(),
  valor: field.decimalText,
  valor_recebido: field.decimalText,
  /** The products that an invoice left short, or brought in excess or at another price. */
  diferencas: z.int(),
  notas: z.string().nullable(),
});

export type PurchaseOrder = z.output<typeof order>;

const orderLine = z.object({
  produto_id: field.id,
  produto: z.string(),
  cod_barras: z.string().nullable(),
  quantidade: z.int(),
  preco: field.decimalText.nullable(),
  valor: field.decimalText.nullable(),
  recebido: field.decimalText,
  /** The landed cost of a unit. */
  preco_recebido: field.decimalText.nullable(),
});

export type PurchaseOrderLine = z.output<typeof orderLine>;

/** Which of a draft's rows a command takes: those with a quantity that these filters leave. */
export const draftChoice = z.object({ filial_id: field.whole(0), form: draftFilter.extend({ sessao_id: field.id }) });

export type DraftChoice = z.output<typeof draftChoice>;

export const confirmation = field.message.extend({ pedidos: z.array(field.id) });

const orderKey = z.object({ ordem_id: field.id });
const viewing = { permission: ordersScreen.name, scope: 'store' } as const;

export const ordersContract = {
  confirm: endpoint({
    method: 'POST',
    path: 'pedidos/confirmar',
    summary:
      'Turns a draft into one order for each supplier and store. With no supplier, each product goes to its last one, or else its own',
    kind: 'posting',
    access: buyer('confirmar'),
    input: draftChoice.extend({
      fornecedor_id: field.optionalId,
      /** Only the products that a remittance carries: those with a barcode. */
      remessa: field.flag.optional(),
      avisos_aceitos: field.acceptedWarnings,
    }),
    output: confirmation,
  }),
  list: endpoint({
    method: 'GET',
    path: 'pedidosCompra/',
    summary: 'A page of confirmed orders, from the newest',
    kind: 'query',
    access: viewing,
    input: z.object({
      filial_id: field.whole(0).optional(),
      busca: field.text(100).optional(),
      abertos: field.flag.optional(),
      ...field.paging,
    }),
    output: z.object({ lista: z.array(order), total: z.int() }),
  }),
  read: endpoint({
    method: 'GET',
    path: 'pedidosCompra/:ordem_id',
    summary: 'An order, with what its invoices brought',
    kind: 'query',
    access: viewing,
    input: orderKey,
    output: z.object({ pedido: order, lista: z.array(orderLine) }),
  }),
  print: fileEndpoint({
    path: 'pedidosCompra/pdf',
    summary: 'An order to send to its supplier, as a PDF',
    access: viewing,
    input: orderKey,
  }),
  cancel: endpoint({
    method: 'POST',
    path: 'pedidosCompra/cancelar',
    summary: 'Stops waiting for what an order still lacks',
    kind: 'command',
    access: { permission: permissionFor(ordersScreen, 'cancelar'), scope: 'store' },
    input: orderKey,
    output: field.message,
  }),
};
