import { costFigure } from '@webgestor/catalog/contract';
import { endpoint, field, permissionFor, screen } from '@webgestor/contract';
import { z } from 'zod';

export const receivingScreen = screen({
  name: 'Recebimento',
  title: 'Recebimento',
  path: 'recebimento',
  group: 'Estoque',
  actions: { conferir: 'Conferir e concluir', estornar: 'Estornar' },
  editors: ['Gerente', 'Compras'],
  viewers: ['Consulta'],
  records: ['conferencias'],
});

export const MAY_CHECK_GOODS = permissionFor(receivingScreen, 'conferir');
export const MAY_REVERSE_RECEIVING = permissionFor(receivingScreen, 'estornar');

export const RECEIVING_STATES = {
  aberta: 'Contando',
  contada: 'A concluir',
  concluida: 'Concluído',
  cancelada: 'Descartado',
};

export const MOST_READINGS_AT_ONCE = 100;
export const LONGEST_CODE = 200;

const { decimalText } = field;

const listedReceiving = z.object({
  conferencia_id: field.id,
  fantasia: z.string(),
  fuso: z.string(),
  /** As "NF-e 12" or "Transferência 3". */
  documento: z.string(),
  remetente: z.string(),
  chave: z.string().nullable(),
  situacao: z.enum(['aberta', 'contada', 'concluida', 'cancelada']),
  aberta_em: field.instant,
});

export type ListedReceiving = z.output<typeof listedReceiving>;

const reading = z.object({
  /** Any text that no other reading of this receiving has. */
  leitura: field.requiredText(64),
  /** As the reader typed it, perhaps after a quantity: `12*789…`. With `linha`, only the quantity. */
  codigo: z.string().min(1).max(LONGEST_CODE),
  linha: field.optionalId,
  avariada: field.flag.optional(),
});

export type Reading = z.output<typeof reading>;

const shownReading = z.object({
  leitura: z.string(),
  produto: z.string(),
  unidades: decimalText,
  /** All that was read of its product. */
  total: decimalText,
  num_lote: z.string().nullable(),
  validade: field.date.nullable(),
  avariada: field.flag,
  vencida: field.flag,
  /** The document has its product. */
  consta: field.flag,
});

export type ShownReading = z.output<typeof shownReading>;

const finding = z.object({
  produto: z.string(),
  esperado: decimalText,
  recebido: decimalText,
  falta: decimalText,
  avaria: decimalText,
  sobra: decimalText,
  /** Extras of a product that is not registered cannot enter the stock. */
  cadastrado: field.flag,
  /** Its batches that are near their expiry, or past it. */
  vencendo: z.array(z.object({ num_lote: z.string(), validade: field.date, dias: z.int() })),
  mais_caro: field.flag,
  custo: costFigure,
  preco_pedido: costFigure,
});

export type Finding = z.output<typeof finding>;

const outcome = z.object({
  produtos: z.array(finding),
  /** It came from another store: what is missing is a loss, and no one's debt. */
  entre_lojas: field.flag,
  /** Its invoice is not launched, so nothing has moved yet. */
  aguarda_nota: field.flag,
  devolve_sobras: field.flag,
  /** The credit with the supplier, or a transfer's loss. */
  valor: costFigure,
});

export type Outcome = z.output<typeof outcome>;

const receiving = listedReceiving.extend({
  /** The document's products, with no quantity, for goods whose barcode cannot be read. */
  linhas: z.array(z.object({ linha: z.int(), produto: z.string() })),
  /** The latest first. */
  leituras: z.array(shownReading),
  unidades: decimalText,
  /** Null while it is counted, since the count is blind. */
  resultado: outcome.nullable(),
});

export type Receiving = z.output<typeof receiving>;

const one = z.object({ conferencia_id: field.id });
const looking = { method: 'GET', kind: 'query', access: { permission: receivingScreen.name, scope: 'store' } } as const;
const checking = {
  method: 'POST',
  kind: 'posting',
  access: { permission: MAY_CHECK_GOODS, scope: 'store' },
  output: receiving,
} as const;

export const receivingContract = {
  list: endpoint({
    ...looking,
    path: 'recebimentos/',
    summary: 'A page of receivings, the latest first, and the transfers that are on their way',
    input: z.object(field.paging),
    output: field.listOf(listedReceiving).extend({
      total: z.int(),
      a_caminho: z.array(z.object({ transferencia_id: field.id, destino: z.string() })),
    }),
  }),
  read: endpoint({
    ...looking,
    path: 'recebimentos/:conferencia_id',
    summary: "A receiving's latest readings, and once its count has ended, its differences",
    input: one,
    output: receiving,
  }),
  open: endpoint({
    ...checking,
    path: 'recebimentos/abrir',
    summary: "Starts the receiving of an invoice's key or a transfer's number, or finds the one that it has",
    input: z.object({ codigo: field.requiredText(LONGEST_CODE) }),
    output: one,
  }),
  scan: endpoint({
    ...checking,
    path: 'recebimentos/ler',
    summary: 'Adds readings. One that is sent again counts once',
    input: one.extend({ leituras: z.array(reading).min(1).max(MOST_READINGS_AT_ONCE) }),
    output: receiving.extend({ recusadas: z.array(z.string()) }),
  }),
  unscan: endpoint({
    ...checking,
    path: 'recebimentos/desfazer',
    summary: 'Takes a reading out',
    input: one.extend({ leitura: field.requiredText(64) }),
  }),
  end: endpoint({
    ...checking,
    path: 'recebimentos/terminar',
    summary: 'Ends the count and shows its differences. Nothing moves yet',
    input: one,
  }),
  resume: endpoint({
    ...checking,
    path: 'recebimentos/recontar',
    summary: 'Goes back to counting',
    input: one,
  }),
  conclude: endpoint({
    ...checking,
    path: 'recebimentos/concluir',
    summary: 'Has the stock take what arrived, and records the credit or the loss',
    input: one.extend({ devolve_sobras: field.flag.optional() }),
  }),
  discard: endpoint({
    ...checking,
    path: 'recebimentos/descartar',
    summary: 'Gives up a receiving that is not concluded',
    input: one,
  }),
  reverse: endpoint({
    ...checking,
    access: { permission: MAY_REVERSE_RECEIVING, scope: 'store' },
    path: 'recebimentos/estornar',
    summary: 'Undoes what concluding did, and goes back to counting with the same readings',
    input: one,
  }),
};
