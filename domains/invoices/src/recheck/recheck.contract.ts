import { COSTS_RIGHT } from '@webgestor/catalog/contract';
import { endpoint, field, permissionFor, screen } from '@webgestor/contract';
import { z } from 'zod';

export const recheckScreen = screen({
  name: 'ConferirNotas',
  title: 'Notas a Conferir',
  path: 'notas-a-conferir',
  group: 'Compras',
  actions: { conferir: 'Dar por conferidas', relancar: 'Relançar notas' },
  editors: ['Gerente', 'Compras'],
  viewers: ['Financeiro'],
  needs: [COSTS_RIGHT.name],
});

export const MAY_CLEAR = permissionFor(recheckScreen, 'conferir');
export const MAY_RELAUNCH = permissionFor(recheckScreen, 'relancar');

const recheckRow = z.object({
  chave_id: field.id,
  chave: z.string(),
  fantasia: z.string(),
  nota_fiscal: z.string(),
  emitente: z.string(),
  data_recebimento: field.date,
  valor_total: field.decimalText,
  /** What its launch as history would have warned a person of. */
  duvidas: z.array(z.string()),
  /** What relaunching it would change, when an earlier release launched it. */
  diferencas: z.array(z.string()),
  /** Both, as one text. */
  texto: z.string(),
});

export type RecheckRow = z.output<typeof recheckRow>;

/** What to look at in a launch, in at most so many sentences. */
export function recheckText(
  { diferencas, duvidas }: Pick<RecheckRow, 'diferencas' | 'duvidas'>,
  most = Infinity,
): string {
  const all = [...diferencas, ...duvidas];
  const more = all.length > most && `E mais ${all.length - most}.`;
  return [diferencas.length > 0 && 'Se relançada:', ...all.slice(0, most), more].filter(Boolean).join(' ');
}

const viewing = { permission: recheckScreen.name, scope: 'store' } as const;

export const recheckContract = {
  list: endpoint({
    method: 'GET',
    path: 'nfe/conferencia',
    summary: 'The launches with doubts that no one has looked at, and those that would now give other figures',
    kind: 'query',
    access: viewing,
    input: z.object({ ...field.paging, filial_id: field.optionalId }),
    output: field.listOf(recheckRow).extend({
      total: z.int(),
      /** The launches of an earlier release that have yet to be compared with their XML. */
      por_comparar: z.int(),
    }),
  }),
  compare: endpoint({
    method: 'POST',
    path: 'nfe/conferencia/comparar',
    summary: "Compares some more of an earlier release's launches with their XML. It changes no figure",
    kind: 'command',
    access: viewing,
    input: field.nothing,
    output: z.object({ comparadas: z.int(), por_comparar: z.int() }),
  }),
  clear: endpoint({
    method: 'POST',
    path: 'nfe/conferencia/conferir',
    summary: 'Takes launches off the list, as they are',
    kind: 'command',
    access: { permission: MAY_CLEAR, scope: 'store' },
    input: z.object({ notas: z.array(field.id).min(1).max(500) }),
    output: field.message,
  }),
  relaunch: endpoint({
    method: 'POST',
    path: 'nfe/conferencia/relancar',
    summary: "Launches again, by today's rules and at the same instant, an invoice that an earlier release launched",
    kind: 'posting',
    access: { permission: MAY_RELAUNCH, scope: 'store' },
    input: z.object({ chave_id: field.id }),
    output: field.message,
  }),
};
