import { endpoint, field } from '@webgestor/contract';
import { z } from 'zod';
import { buyer, draftFilter, draftKey, MAX_QUANTITY } from '../assistant/assistant.contract.ts';

const move = z.object({
  produto_id: field.id,
  origem_id: field.id,
  destino_id: field.id,
  quantidade: field.whole(1, MAX_QUANTITY),
});

const offer = move.extend({
  produto: z.string(),
  origem: z.string(),
  destino: z.string(),
  /** What buying those units would cost. */
  valor: field.decimalText.nullable(),
  /** Whether the caller may send goods from that store. */
  pode_enviar: field.flag,
});

export type SpareOffer = z.output<typeof offer>;

export const spareContract = {
  list: endpoint({
    method: 'GET',
    kind: 'query',
    // Balances are readable across the network, so an offer names its store. The draft must be of the caller's.
    access: buyer(undefined, 'network'),
    path: 'pedidos/sobras',
    summary: 'What other stores could send of what a draft asks for, so that it need not be bought',
    input: draftKey.extend(draftFilter.shape),
    output: field.listOf(offer),
  }),
  transfer: endpoint({
    method: 'POST',
    kind: 'posting',
    access: buyer('montar'),
    path: 'pedidos/sobras',
    summary:
      'Sends those of the offers that still stand, as one transfer for each pair of stores, and takes them off the draft',
    input: draftKey.extend({
      ...draftFilter.shape,
      item: z.array(move).min(1, 'Marque ao menos um produto').max(20_000),
      avisos_aceitos: field.acceptedWarnings,
    }),
    output: z.object({ msg: z.string(), transferencias: z.array(field.id) }),
  }),
};
