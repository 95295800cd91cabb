import { endpoint, field } from '@webgestor/contract';
import { z } from 'zod';
import { buyer } from '../assistant/assistant.contract.ts';

/** The days that are replayed, after a first analysed period. */
export const REPLAYED_DAYS = { least: 30, most: 180 };

const figure = field.decimalText;
const method = z.object({ estoque: figure, perdido: figure });

const replayed = z.object({
  dataI: field.date,
  dataF: field.date,
  produtos: z.int(),
  /** Products that sold and were left out, for want of a cost or a price. */
  sem_valor: z.int(),
  vendas: figure,
  estatistico: method,
  media: method,
  /** The stock with which the plain method loses as much as the statistical one. Null if it never loses so little. */
  estoque_equivalente: figure.nullable(),
});

export type Saving = z.output<typeof replayed>;

export const savingContract = {
  replay: endpoint({
    method: 'GET',
    kind: 'query',
    access: buyer(),
    path: 'pedidos/economia',
    summary: "Replays a store's last months under the statistical method and the plain one",
    input: z.object({ filial_id: field.id, dias: field.whole(1, 365) }),
    /** `simulacao` is null when the store's `dias_de_vendas` are too few, or nothing that it sold has a cost. */
    output: z.object({ dias_de_vendas: z.int(), simulacao: replayed.nullable() }),
  }),
};
