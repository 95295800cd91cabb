import { endpoint, field, permissionFor, screen } from '@webgestor/contract';
import { z } from 'zod';
import { buyer, draftKey } from '../assistant/assistant.contract.ts';

export const shortagesScreen = screen({
  name: 'CadernoFaltas',
  title: 'Caderno de Faltas',
  path: 'caderno-de-faltas',
  group: 'Compras',
  actions: { anotar: 'Anotar e descartar' },
  editors: ['Gerente', 'Compras'],
  viewers: ['Consulta'],
});

const shortage = z.object({
  falta_id: field.id,
  fantasia: z.string(),
  fuso: z.string(),
  anotada_em: field.instant,
  produto_id: field.id.nullable(),
  /** The product's name, or what was written when it is not registered. */
  descricao: z.string(),
  quantidade: field.decimalText,
  vendedor: z.string().nullable(),
  situacao: z.enum(['Pendente', 'No pedido', 'Descartada']),
});

export type ListedShortage = z.output<typeof shortage>;

const noting = {
  method: 'POST',
  kind: 'command',
  access: { permission: permissionFor(shortagesScreen, 'anotar'), scope: 'store' },
  output: field.message,
} as const;

export const shortagesContract = {
  list: endpoint({
    method: 'GET',
    path: 'faltas/',
    summary: "A page of the shortage notebook's pending entries, or with `todas` of them all",
    kind: 'query',
    access: { permission: shortagesScreen.name, scope: 'store' },
    input: z.object({ filial_id: field.whole(0).optional(), todas: field.flag.optional(), ...field.paging }),
    output: z.object({ lista: z.array(shortage), total: z.int() }),
  }),
  note: endpoint({
    ...noting,
    kind: 'posting',
    path: 'faltas/',
    summary: 'Writes down a product that a customer asked for, or the description of one that is not registered',
    input: z.object({
      filial_id: field.id,
      produto_id: field.optionalId,
      descricao: field.optionalText(120),
      quantidade: field.aboveZero(field.quantity),
    }),
  }),
  discard: endpoint({
    ...noting,
    path: 'faltas/descartar',
    summary: 'Sets a pending entry aside',
    input: z.object({ falta_id: field.id }),
  }),
  import: endpoint({
    method: 'GET',
    path: 'pedidos/importarFaltas',
    summary: "Brings the notebook's pending entries into a session's drafts",
    kind: 'command',
    access: buyer('montar'),
    input: draftKey,
    output: field.message,
  }),
};
