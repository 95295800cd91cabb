import { endpoint, field, type FieldErrors, permissionFor } from '@webgestor/contract';
import {
  cleanTaxId,
  isValidAccessKey,
  parseAccessKey,
  RECIPIENT_EVENT_TYPES,
  type RecipientEvent,
} from '@webgestor/core';
import { storesScreen } from '@webgestor/stores/contract';
import { z } from 'zod';
import { inboxScreen, MAY_RECEIVE } from '../inbox/inbox.contract.ts';

export const MAY_MANIFEST = permissionFor(inboxScreen, 'manifestar');
export const MAY_SET_CERTIFICATE = permissionFor(storesScreen, 'certificado');

/** The recipient's events. All but the first are conclusive. */
export const RECIPIENT_EVENTS: Record<RecipientEvent, string> = {
  '210210': 'Ciência da operação',
  '210200': 'Confirmação da operação',
  '210220': 'Desconhecimento da operação',
  '210240': 'Operação não realizada',
};

export const CONFIRMATION = '210200';
export const NOT_CARRIED_OUT = '210240';

/** Of SEFAZ's 20 single queries an hour, those that fill gaps. The rest are left for people's keys. */
export const GAP_QUERIES_AN_HOUR = 15;

const event = z.enum(RECIPIENT_EVENT_TYPES, 'Escolha a manifestação');

/** A key as a DANFE prints it, or as an XML or a file name spells it. */
export const cleanKey = (text: string): string => cleanTaxId(text).replace(/^NFE/, '');

function keyFault(key: string): string | null {
  if (key.length !== 44) return `A chave tem 44 caracteres, e esta tem ${key.length}`;
  if (!isValidAccessKey(key)) return 'Esta chave não é válida. Confira os dígitos';
  return parseAccessKey(key)?.model === '55' ? null : 'Esta chave não é de uma NF-e (modelo 55)';
}

const typedKey = field.text(100).superRefine((text, context) => {
  const fault = text ? keyFault(cleanKey(text)) : field.REQUIRED;
  if (fault) context.addIssue(fault);
});

const storeStanding = z.object({
  filial_id: field.id,
  fantasia: z.string(),
  fuso: z.string(),
  titular: z.string().nullable(),
  valido_ate: field.instant.nullable(),
  consultada_em: field.instant.nullable(),
  proxima_em: field.instant.nullable(),
  /** What keeps its invoices from coming. */
  problema: z.string().nullable(),
  /** The documents that came and could not be used, and why the last could not. */
  recusados: z.int(),
  ultima_recusa: z.string().nullable(),
  /** The documents that other software took, and that are still to be fetched. */
  faltam: z.int(),
});

export type SefazStanding = z.output<typeof storeStanding>;

const addressedInvoice = z.object({
  chave: z.string(),
  fantasia: z.string(),
  fuso: z.string(),
  nota_fiscal: z.string(),
  emitente: z.string(),
  emissao: field.instant,
  valor_total: field.decimalText,
  tem_xml: field.flag,
  /** The one that counts: the last conclusive event, else awareness. */
  evento: event.nullable(),
  /** The end of the time for a conclusive event, while there is none: its day and its instant. */
  prazo: z.string().nullable(),
  prazo_em: field.instant.nullable(),
  /** Those that SEFAZ would take now. */
  eventos_possiveis: z.array(event),
});

export type AddressedInvoice = z.output<typeof addressedInvoice>;

export const MAX_EVENTS = 20;

export const manifestation = z.object({
  chaves: z.array(field.requiredText(44)).min(1).max(MAX_EVENTS),
  evento: event,
  justificativa: field.optionalText(255),
});

export function justificationErrors({
  evento,
  justificativa,
}: {
  evento?: string;
  justificativa?: string | null;
}): FieldErrors {
  return evento === NOT_CARRIED_OUT && plainText(justificativa ?? '').length < 15
    ? { justificativa: 'Explique em ao menos 15 caracteres' }
    : {};
}

/** SEFAZ takes one line of Latin-1. */
export function plainText(text: string): string {
  return text.replace(/[^!-~¡-ÿ]+/g, ' ').trim();
}

const reading = { method: 'GET', kind: 'query', access: { permission: inboxScreen.name, scope: 'store' } } as const;
const certifying = {
  path: 'sefaz/certificado',
  kind: 'command',
  access: { permission: MAY_SET_CERTIFICATE, scope: 'store' },
  output: field.message,
} as const;

export const sefazContract = {
  standing: endpoint({
    ...reading,
    path: 'sefaz/',
    summary: "Each store's certificate, and when SEFAZ was and will next be asked for its invoices",
    input: field.nothing,
    output: field.listOf(storeStanding),
  }),
  invoices: endpoint({
    ...reading,
    path: 'sefaz/notas',
    summary:
      'The invoices of the last 180 days: those whose XML an event can still release, those with no conclusive event, or all',
    input: z.object({ ver: z.enum(['resumos', 'abertas', 'todas']).optional(), ...field.paging }),
    output: field.listOf(addressedInvoice).extend({ total: z.int() }),
  }),
  setCertificate: endpoint({
    ...certifying,
    method: 'PUT',
    summary: 'Keeps an A1 certificate, encrypted, for every store of its company',
    input: z.object({ arquivo: field.bytes, senha: field.password }),
  }),
  removeCertificate: endpoint({
    ...certifying,
    method: 'DELETE',
    summary: "Removes the certificate of a store's company",
    input: z.object({ filial_id: field.id }),
  }),
  fetch: endpoint({
    method: 'POST',
    path: 'sefaz/consultar',
    summary: "Asks SEFAZ for the invoices of those of the caller's stores whose wait is over",
    kind: 'command',
    access: { permission: MAY_RECEIVE, scope: 'store' },
    input: field.nothing,
    output: field.message,
  }),
  fetchByKey: endpoint({
    method: 'POST',
    path: 'sefaz/chave',
    summary: 'Asks SEFAZ for one invoice of the last 90 days. The store is needed unless its summary has come',
    kind: 'command',
    access: { permission: MAY_RECEIVE, scope: 'store' },
    input: z.object({ chave: typedKey, filial_id: field.optionalId }),
    output: field.message.extend({ tem_xml: field.flag }),
  }),
  manifest: endpoint({
    method: 'POST',
    path: 'sefaz/manifestar',
    summary: "Signs and sends a recipient's event for some invoices. The one that already counts is not sent again",
    kind: 'command',
    access: { permission: MAY_MANIFEST, scope: 'store' },
    input: manifestation,
    output: field.message,
  }),
};
