import { auditScreen, endpoint, field } from '@webgestor/contract';
import { z } from 'zod';

const snapshot = z.record(z.string(), z.unknown()).nullable();

const entry = z.object({
  auditoria_id: z.int(),
  instante: field.instant,
  fuso: z.string(),
  usuario: z.string(),
  acao: z.string(),
  entidade: z.string(),
  /** The entity's name, for a person. */
  assunto: z.string(),
  registro: z.string().nullable(),
  fantasia: z.string().nullable(),
  descricao: z.string(),
  antes: snapshot,
  depois: snapshot,
});

export type AuditEntry = z.output<typeof entry>;

const change = z.object({ campo: z.string(), antes: z.string(), depois: z.string() });

export type Change = z.output<typeof change>;

const reading = { method: 'GET', kind: 'query', access: { permission: auditScreen.name, scope: 'store' } } as const;

export const auditContract = {
  list: endpoint({
    ...reading,
    path: 'auditoria/',
    summary: "A page of what people did to the network and to the caller's stores, newest first",
    input: z.object({
      ...field.paging,
      usuario_id: field.optionalId,
      dataI: field.date.optional(),
      dataF: field.date.optional(),
      entidade: field.text(60).optional(),
      registro: field.text(60).optional(),
      texto: field.text(100).optional(),
    }),
    output: field.listOf(entry).extend({ total: z.int() }),
  }),
  read: endpoint({
    ...reading,
    path: 'auditoria/:auditoria_id',
    summary: 'One entry, with the fields that it changed as a person reads them',
    input: z.object({ auditoria_id: field.id }),
    output: entry.extend({ alteracoes: z.array(change) }),
  }),
  filters: endpoint({
    ...reading,
    path: 'auditoria/filtros',
    summary: 'The users and the entities that the trail can be filtered by',
    input: field.nothing,
    output: z.object({
      usuarios: z.array(z.object({ usuario_id: field.id, usuario: z.string() })),
      entidades: z.array(z.object({ entidade: z.string(), assunto: z.string() })),
    }),
  }),
};
