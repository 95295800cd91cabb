import { COSTS_RIGHT } from '@webgestor/catalog/contract';
import { endpoint, field, permissionFor, screen } from '@webgestor/contract';
import { z } from 'zod';
import { MAY_LAUNCH } from '../launch/launch.contract.ts';
import { byKey, invoiceFilter, invoicePage } from '../status/status.contract.ts';

export const inboxScreen = screen({
  name: 'BuscarNFe',
  title: 'Buscar NFe',
  path: 'buscar-nfe',
  group: 'Compras',
  actions: { receber: 'Receber e descartar notas', manifestar: 'Manifestar-se na SEFAZ' },
  editors: ['Gerente', 'Compras'],
  viewers: ['Financeiro'],
  needs: [COSTS_RIGHT.name],
  records: ['notas_recebidas', 'manifestacoes'],
});

export const MAY_RECEIVE = permissionFor(inboxScreen, 'receber');

const receiving = { method: 'POST', kind: 'command', access: { permission: MAY_RECEIVE, scope: 'store' } } as const;

export const inboxContract = {
  list: endpoint({
    method: 'GET',
    path: 'nfe/recebidas',
    summary: 'The invoices that wait to be launched, each ready or with what holds it back; or every stored invoice',
    kind: 'query',
    access: { permission: inboxScreen.name, scope: 'store' },
    input: invoiceFilter.extend({ todas: field.flag.optional() }),
    output: invoicePage,
  }),
  receive: endpoint({
    ...receiving,
    path: 'nfe/recebidas',
    summary: 'Stores a supplier invoice, or its cancellation. Sending it again changes nothing',
    bodyLimit: 14 * 1024 * 1024,
    input: z.object({ xml_original: field.bytes }),
    output: field.message.extend({ situacao: z.enum(['recebida', 'repetida', 'alerta']) }),
  }),
  discard: endpoint({
    ...receiving,
    path: 'nfe/recebidas/descartar',
    summary: 'Takes an invoice out of the inbox, or puts it back',
    input: byKey.extend({ descartada: field.flag }),
    output: field.message,
  }),
  launch: endpoint({
    method: 'POST',
    path: 'nfe/recebidas/lancar',
    summary: 'Launches an invoice that is ready, as its review would propose',
    kind: 'posting',
    access: { permission: MAY_LAUNCH, scope: 'store' },
    input: byKey,
    output: field.message.extend({ cab_nota_id: field.id, precos_alterados: z.int() }),
  }),
};
