import { endpoint, field } from '@webgestor/contract';
import { z } from 'zod';
import { buyer } from '../assistant/assistant.contract.ts';

export const BEST_SELLERS = 100;

/** The assistant's `ver` that opens on these products. */
export const BEST_SELLERS_VIEW = 'em-falta';

const soldOut = z.object({
  produto_id: field.id,
  produto: z.string(),
  /** The stores that ran out of it, from the one that sells most. */
  lojas: z.array(z.object({ filial_id: field.id, fantasia: z.string() })),
  /** A month of its sales in those stores. */
  valor: field.decimalText,
  /** On order or on its way to them. */
  a_chegar: field.decimalText,
});

export type SoldOut = z.output<typeof soldOut>;

export const bestSellersContract = {
  list: endpoint({
    method: 'GET',
    kind: 'query',
    access: buyer(),
    path: 'pedidos/emFalta',
    summary: "The best sellers of this month and the last that one of the caller's stores has run out of",
    input: field.nothing,
    output: field.listOf(soldOut),
  }),
  order: endpoint({
    method: 'POST',
    kind: 'posting',
    access: buyer('montar'),
    path: 'pedidos/emFalta',
    summary: 'Starts a session with only these products, analysed in the stores that ran out of them',
    input: z.object({
      item: z
        .array(z.object({ produto_id: field.id, filial_id: field.id }))
        .min(1)
        .max(100 * BEST_SELLERS),
    }),
    output: z.object({ sessao_id: field.id }),
  }),
};
