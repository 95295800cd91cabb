import { endpoint, field, type FieldErrors, permissionFor } from '@webgestor/platform/contract';
import { storesScreen } from '@webgestor/stores/contract';
import { z } from 'zod';
import { inboxScreen, MAY_RECEIVE } from '../inbox/inbox.contract.ts';

export const MAY_MANIFEST = permissionFor(inboxScreen, 'manifestar');
export const MAY_SET_CERTIFICATE = permissionFor(storesScreen, 'certificado');

/** The recipient's events. All but the first are conclusive. */
export const RECIPIENT_EVENTS = {
  '210210': 'Ciência da operação',
  '210200': 'Confirmação da operação',
  '210220': 'Desconhecimento da operação',
  '210240': 'Operação não realizada',
};

export type RecipientEvent = keyof typeof RECIPIENT_EVENTS;

export const AWARENESS = '210210';
export const NOT_CARRIED_OUT = '210240';

/** Awareness obliges a conclusive event within this many days. */
export const DAYS_TO_CONCLUDE = 90;

const event = z.enum(Object.keys(RECIPIENT_EVENTS) as RecipientEvent[], 'Escolha a manifestação');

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
  /** The last one that was registered. */
  evento: event.nullable(),
  /** For the conclusive event, after awareness. */
  prazo: z.string().nullable(),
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
      'The invoices of the last 180 days: those known only by their summary, those with no conclusive event, or all',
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
  manifest: endpoint({
    method: 'POST',
    path: 'sefaz/manifestar',
    summary: "Signs and sends a recipient's event for some invoices. One that SEFAZ already has counts as sent",
    kind: 'command',
    access: { permission: MAY_MANIFEST, scope: 'store' },
    input: manifestation,
    output: field.message,
  }),
};
