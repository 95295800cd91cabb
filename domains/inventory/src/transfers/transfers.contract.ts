import { costFigure } from '@webgestor/catalog/contract';
import { endpoint, feed, field, fileEndpoint, permissionFor, screen, SIGNED_IN } from '@webgestor/contract';
import { formatDate, formatQuantity } from '@webgestor/core';
import { z } from 'zod';

export const transfersScreen = screen({
  name: 'Transferencias',
  title: 'Transferências',
  path: 'transferencias',
  group: 'Estoque',
  actions: { enviar: 'Enviar e cancelar', receber: 'Receber' },
  editors: ['Gerente', 'Compras'],
  viewers: ['Consulta'],
  records: ['transferencias'],
});

export const MAY_SEND_GOODS = permissionFor(transfersScreen, 'enviar');
export const MAY_RECEIVE_GOODS = permissionFor(transfersScreen, 'receber');

export const TRANSFER_STATES = { transito: 'Em trânsito', recebida: 'Recebida', cancelada: 'Cancelada' };

/** A store is short under this many days of its sales, and has to spare what passes twice as many. */
export const DAYS_TO_COVER = 30;

const { decimalText } = field;
const state = z.enum(['transito', 'recebida', 'cancelada']);

const route = z.object({ origem_id: field.id, origem: z.string(), destino_id: field.id, destino: z.string() });

const listedTransfer = route.extend({
  transferencia_id: field.id,
  situacao: state,
  enviada_em: field.instant,
  recebida_em: field.instant.nullable(),
  /** The sender's. */
  fuso: z.string(),
  chave: z.string().nullable(),
  observacao: z.string().nullable(),
  itens: z.int(),
  valor: costFigure,
});

export type ListedTransfer = z.output<typeof listedTransfer>;

const sentLine = z.object({
  linha: z.int(),
  produto_id: field.id,
  produto: z.string(),
  quantidade: decimalText,
  valor: costFigure,
  lotes: z.array(z.object({ num_lote: z.string(), validade: z.string().nullable(), quantidade: decimalText })),
});

const transfer = listedTransfer.extend({ item: z.array(sentLine) });

export type Transfer = z.output<typeof transfer>;

export function batchNames({ lotes }: Pick<Transfer['item'][number], 'lotes'>): string {
  return lotes
    .map(
      ({ num_lote, validade, quantidade }) =>
        `${formatQuantity(quantidade)} × ${num_lote}${validade ? ` (${formatDate(validade)})` : ''}`,
    )
    .join(', ');
}

const suggestedLine = z.object({
  produto_id: field.id,
  produto: z.string(),
  quantidade: decimalText,
  saldo_origem: decimalText,
  saldo_destino: decimalText,
});

const suggestion = route.extend({ valor: costFigure, item: z.array(suggestedLine) });

export type TransferSuggestion = z.output<typeof suggestion>;

export const MAX_TRANSFER_LINES = 990;

export const newTransfer = z.object({
  /** The store that sends. */
  filial_id: field.id,
  destino_id: field.id,
  observacao: field.optionalText(200),
  item: z
    .array(
      z.object({ produto_id: field.id, quantidade: field.aboveZero(field.quantity), num_lote: field.optionalText(40) }),
    )
    .min(1, 'Inclua ao menos um produto')
    .max(MAX_TRANSFER_LINES),
  avisos_aceitos: field.acceptedWarnings,
});

export type NewTransfer = z.output<typeof newTransfer>;

// A transfer names both its stores to the users of either, and balances are the whole network's to read.
const reading = {
  method: 'GET',
  kind: 'query',
  access: { permission: transfersScreen.name, scope: 'network' },
} as const;
const one = z.object({ transferencia_id: field.id });
const posting = { method: 'POST', kind: 'posting', input: one, output: field.message } as const;

export const transfersContract = {
  list: endpoint({
    ...reading,
    path: 'estoque/transferencias/',
    summary: "A page of the transfers from or to the caller's stores",
    input: z.object({ loja: field.optionalId, situacao: state.optional(), ...field.paging }),
    output: field.listOf(listedTransfer).extend({ total: z.int(), em_transito: costFigure }),
  }),
  read: endpoint({
    ...reading,
    path: 'estoque/transferencias/:transferencia_id',
    summary: 'A transfer and its lines',
    input: one,
    output: field.listOf(transfer),
  }),
  print: fileEndpoint({
    path: 'estoque/transferencias/pdf',
    summary: "A transfer's packing list",
    access: reading.access,
    input: one,
  }),
  suggestions: endpoint({
    ...reading,
    path: 'estoque/sugestoes',
    summary: "Where one store's excess would cover another's shortage, from or to the caller's stores",
    input: z.object({ loja: field.optionalId }),
    output: field.listOf(suggestion),
  }),
  destinations: endpoint({
    ...reading,
    path: 'estoque/lojas',
    summary: 'The name of every store',
    access: SIGNED_IN,
    input: field.nothing,
    output: field.listOf(z.object({ filial_id: field.id, fantasia: z.string() })),
  }),
  send: endpoint({
    ...posting,
    path: 'estoque/transferencias/enviar',
    summary: 'Takes goods out of a store, at their cost and with their batches, and puts them in transit',
    access: { permission: MAY_SEND_GOODS, scope: 'store' },
    input: newTransfer,
    output: field.message.extend(one.shape),
  }),
  receive: endpoint({
    ...posting,
    path: 'estoque/transferencias/receber',
    summary: 'Puts a transfer in the stock of its destination. Receiving it again changes nothing',
    access: { permission: MAY_RECEIVE_GOODS, scope: 'store' },
  }),
  cancel: endpoint({
    ...posting,
    path: 'estoque/transferencias/cancelar',
    summary: 'Gives a transfer that is in transit back to its sender',
    access: { permission: MAY_SEND_GOODS, scope: 'store' },
  }),
};

export const transfersFeed = feed({
  name: 'transferencias',
  records: 'transfers from or to the store',
  idField: 'transferencia_id',
  row: transfer,
});
