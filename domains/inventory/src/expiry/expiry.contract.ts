import { costFigure, productsScreen } from '@webgestor/catalog/contract';
import { endpoint, field, permissionFor, screen } from '@webgestor/contract';
import { z } from 'zod';

export const expiryScreen = screen({
  name: 'Validades',
  title: 'Validades',
  path: 'validades',
  group: 'Estoque',
  actions: {},
  editors: ['Gerente', 'Compras', 'Consulta'],
  viewers: [],
});

/** In days from today. Each holds the batches that have expired too, and 0 holds those alone. */
export const HORIZONS = [0, 30, 60, 90, 180] as const;

export const MAY_MARK_DOWN = permissionFor(productsScreen, 'precos');

const { decimalText } = field;

const heldBatch = z.object({
  filial_id: field.id,
  fantasia: z.string(),
  produto_id: field.id,
  produto: z.string(),
  num_lote: z.string(),
  validade: z.string().nullable(),
  quantidade: decimalText,
});

export type HeldBatch = z.output<typeof heldBatch>;

const expiringBatch = heldBatch.extend({
  validade: z.string(),
  /** Negative once it has expired. */
  dias: z.int(),
  /** Units in 30 days. */
  venda_mensal: decimalText,
  /** The units that will not be sold in time, and their cost. */
  em_risco: decimalText,
  valor_em_risco: costFigure,
  custo_medio: costFigure,
});

export type ExpiringBatch = z.output<typeof expiringBatch>;

const tracedBatch = heldBatch.extend({ em_transito: field.flag });

export type TracedBatch = z.output<typeof tracedBatch>;

export const markDown = z.object({
  filial_id: field.id,
  produto_id: field.id,
  prod_prpromocao: field.aboveZero(field.money),
  termino_promocao: field.date,
  avisos_aceitos: field.acceptedWarnings,
});

const reading = { method: 'GET', kind: 'query' } as const;

export const expiryContract = {
  list: endpoint({
    ...reading,
    path: 'estoque/validades',
    summary: 'The batches in stock that expire within some days, the earliest first, and the money at risk',
    access: { permission: expiryScreen.name, scope: 'store' },
    input: z.object({
      filial_id: field.optionalId,
      dias: field.whole(0, 180).optional(),
      busca: field.text(100).optional(),
      /** Only those that will not be sold out in time. */
      com_sobra: field.flag.optional(),
      ...field.paging,
    }),
    output: field.listOf(expiringBatch).extend({
      total: z.int(),
      prazos: z.array(z.object({ dias: z.int(), lotes: z.int(), valor_em_risco: costFigure })),
    }),
  }),
  trace: endpoint({
    ...reading,
    path: 'estoque/lotes',
    summary: 'Every store that holds a batch, or is about to receive it',
    access: { permission: expiryScreen.name, scope: 'network' },
    input: z.object({ num_lote: field.requiredText(40) }),
    output: field.listOf(tracedBatch),
  }),
  prices: endpoint({
    ...reading,
    path: 'estoque/validades/precos',
    summary: "A product's present prices in a store",
    access: { permission: MAY_MARK_DOWN, scope: 'store' },
    input: markDown.pick({ filial_id: true, produto_id: true }),
    output: z.object({ prod_prvenda: decimalText, prod_prpromocao: decimalText }),
  }),
  markDown: endpoint({
    method: 'POST',
    path: 'estoque/validades/remarcar',
    summary: 'Puts a product on promotion in a store, from today until a day',
    kind: 'command',
    access: { permission: MAY_MARK_DOWN, scope: 'store' },
    input: markDown,
    output: field.message,
  }),
};
