import { endpoint, field, permissionFor, screen } from '@webgestor/contract';
import { CLIENT_DATA_RIGHT, clientsScreen } from '@webgestor/customers/contract';
import { z } from 'zod';
import { salesScreen } from '../look-up/look-up.contract.ts';

export const refillsScreen = screen({
  name: 'AvisosRecompra',
  title: 'Avisos de Recompra',
  path: 'avisos-de-recompra',
  group: 'Vendas',
  actions: { marcar: 'Marcar como avisado' },
  editors: ['Gerente'],
  viewers: [],
  needs: [salesScreen.name, clientsScreen.name, CLIENT_DATA_RIGHT.name],
});

export const MAY_MARK_CALLS = permissionFor(refillsScreen, 'marcar');

/** A medicine is listed from this many days before it runs out, unless its client asked for more, to so many after. */
export const [DAYS_AHEAD, DAYS_BEHIND] = [7, 30];

export const TERMS = { semana: `Acaba em até ${DAYS_AHEAD} dias`, acabou: 'Já acabou' };

const callKey = z.object({ cliente_id: field.id, filial_id: field.id });

const refill = callKey.extend({
  cliente: z.string(),
  /** The store, the product, the day and the units of the last purchase. */
  fantasia: z.string(),
  produto_id: field.id,
  produto: z.string(),
  compra_em: field.date,
  quantidade: field.decimalText,
  acaba_em: field.date,
  /** A phone or an e-mail address that the client agreed to, and a link with the message where one can work. */
  contato: z.string().nullable(),
  link: z.string().nullable(),
  avisado_em: field.date.nullable(),
  avisado_por: z.string().nullable(),
});

export type Refill = z.output<typeof refill>;

const marking = {
  method: 'POST',
  kind: 'command',
  access: { permission: MAY_MARK_CALLS, scope: 'store' },
  output: field.message,
} as const;

export const refillsContract = {
  list: endpoint({
    method: 'GET',
    path: 'recompras/',
    summary: 'A page of the continuous-use medicines that are running out, of clients who agreed to be contacted',
    kind: 'query',
    access: { permission: refillsScreen.name, scope: 'store' },
    input: z.object({ filial_id: field.optionalId, prazo: z.enum(['semana', 'acabou']).optional(), ...field.paging }),
    output: field.listOf(refill).extend({
      total: z.int(),
      /** The clients among all the rows who are still to be called. */
      por_avisar: z.int(),
      /** Active continuous-use products that cannot be listed, since they do not say how long they last. */
      sem_duracao: z.int(),
    }),
  }),
  mark: endpoint({
    ...marking,
    path: 'recompras/marcar',
    summary: 'Notes that a store called a client today',
    input: callKey,
  }),
  unmark: endpoint({
    ...marking,
    path: 'recompras/desmarcar',
    summary: "Takes back a store's calls to a client from a day on",
    input: callKey.extend({ dia: field.date }),
  }),
};
