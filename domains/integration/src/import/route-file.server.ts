import {
  describeDocument,
  type FiscalEvent,
  type FiscalNote,
  formatTaxId,
  isFiscalNote,
  isValidCnpj,
  limitFault,
  parseAccessKey,
  type Party,
  STATES,
  voidCancellationReason,
  type VoidedNumbers,
  voidReason,
  voidsNothingReason,
} from '@webgestor/core';
import { isOfx, type XmlReading } from '@webgestor/files';
import { cancellationXml, documentXml, isNoteEvent, type KeptXml, takenBackFrom } from '@webgestor/invoices/server';
import { type Receipt, toReceipt, type Voiding } from '@webgestor/sales/server';
import { type Actor, canUseStore } from '@webgestor/server';
import { type NewStore, storeFromParty } from '@webgestor/stores/contract';
import type { Store } from '@webgestor/stores/server';

/** Where a file goes. */
export type Routed =
  | { to: 'sales'; receipt: Receipt; cancelled: boolean }
  | { to: 'saleCancellations'; documento: string; filial_id: number; xml: KeptXml; ownKey?: string }
  | { to: 'denials'; filial_id: number; xml: KeptXml }
  | ({ to: 'voidings' } & Voiding)
  | { to: 'invoices'; issuedAt: string; keys: string[]; bytes: Uint8Array; issuer?: Store; received: boolean }
  | { to: 'invoiceCancellations'; key: string; issuer?: Store; xml: KeptXml }
  | { to: 'events'; event: FiscalEvent; bytes: Uint8Array }
  | { to: 'statements'; bytes: Uint8Array }
  | { to: 'nowhere'; reason: string; unknownStore?: NewStore };

export interface Routing {
  actor: Actor;
  storesByCnpj: Map<string | null, Store>;
  acceptTestEnvironment: boolean;
  now: Date;
}

const nowhere = (reason: string): Routed => ({ to: 'nowhere', reason });

/** The actor's store with that CNPJ, or the refusal of a document that belongs to someone else. */
function findStore(
  { actor, storesByCnpj }: Routing,
  role: string,
  party: Pick<Party, 'taxId'> | Party,
  key: string,
): Store | Routed {
  const store = storesByCnpj.get(party.taxId);
  if (store)
    return canUseStore(actor, store.filial_id)
      ? store
      : nowhere(`O documento é da loja ${store.fantasia}, à qual você não tem acesso.`);

  const who = ['name' in party && party.name, party.taxId && formatTaxId(party.taxId)].filter(Boolean).join(', ');
  const canAdd = actor.administrator && 'name' in party && isValidCnpj(party.taxId ?? '');
  const stateInKey = STATES.find(({ code }) => key.startsWith(code))?.uf ?? '';
  return {
    to: 'nowhere',
    reason: `O documento é de outra empresa: o ${role}${who && ` (${who})`} não é uma loja da rede.`,
    unknownStore: canAdd ? storeFromParty(party, stateInKey) : undefined,
  };
}

function routeReceipt(note: FiscalNote, bytes: Uint8Array, routing: Routing): Routed {
  const cancelled = note.status === 'cancelled';
  const reason =
    voidReason(cancelled ? { ...note, status: 'authorised' } : note, routing) ?? limitFault(note, routing.now);
  if (reason) return nowhere(reason.message);
  const store = findStore(routing, 'emitente', note.issuer, note.key);
  return 'to' in store ? store : { to: 'sales', receipt: toReceipt(note, bytes, store), cancelled };
}

/** The store that issued an NF-e, when it is one of the actor's. */
function ownIssuer({ actor, storesByCnpj }: Routing, taxId: string | null): Store | undefined {
  const store = storesByCnpj.get(taxId);
  return store && canUseStore(actor, store.filial_id) ? store : undefined;
}

/** A transfer has two sides, and the actor loads those that are in their stores. */
function routeInvoice(note: FiscalNote, bytes: Uint8Array, routing: Routing): Routed {
  const recipient = findStore(routing, 'destinatário', note.recipient ?? { taxId: null }, note.key);
  const issuer = ownIssuer(routing, note.issuerTaxId);
  const isOurs = routing.storesByCnpj.has(note.issuerTaxId);
  if (!issuer && 'to' in recipient && (isOurs || !takenBackFrom(note))) {
    const store = isOurs ? findStore(routing, 'emitente', note.issuer, note.key) : recipient;
    if ('to' in store) return store;
  }
  if (note.status === 'cancelled') return routeCancellation({ ...note, accepted: true }, bytes, routing);
  const reason = (issuer && voidReason(note, routing)) ?? limitFault(note, routing.now);
  if (reason) return nowhere(reason.message);
  const received = !issuer || (!('to' in recipient) && recipient !== issuer && note.outgoing);
  return { to: 'invoices', issuedAt: note.issuedAt, keys: [note.key, ...note.references], bytes, issuer, received };
}

function routeCancellation(
  document: FiscalEvent | (FiscalNote & { accepted: true }),
  bytes: Uint8Array,
  routing: Routing,
): Routed {
  const reason = voidCancellationReason(document, routing);
  if (reason) return nowhere(reason.message);
  const { key } = document;
  const { model, issuerTaxId } = parseAccessKey(key)!;
  const xml = cancellationXml(document, bytes);
  if (model === '55') return { to: 'invoiceCancellations', key, issuer: ownIssuer(routing, issuerTaxId), xml };
  const store = findStore(routing, 'emitente', { taxId: issuerTaxId }, key);
  const ownKey = 'ownKey' in document ? document.ownKey : undefined;
  return 'to' in store ? store : { to: 'saleCancellations', documento: key, filial_id: store.filial_id, xml, ownKey };
}

/** A denied document of one of the actor's stores, whose number is spent. Null for any other. */
function routeDenial(note: FiscalNote, bytes: Uint8Array, routing: Routing): Routed | null {
  if (note.status !== 'denied' || (note.testEnvironment && !routing.acceptTestEnvironment)) return null;
  const store = ownIssuer(routing, note.issuerTaxId);
  return store ? { to: 'denials', filial_id: store.filial_id, xml: documentXml(note, bytes) } : null;
}

function routeVoiding(voided: VoidedNumbers, bytes: Uint8Array, routing: Routing): Routed {
  const reason = voidsNothingReason(voided, routing);
  if (reason) return nowhere(reason.message);
  const range = voided.range!;
  const store = findStore(routing, 'emitente', { taxId: range.issuerTaxId }, '');
  return 'to' in store ? store : { to: 'voidings', store, range, registeredAt: voided.registeredAt, bytes };
}

function routeEvent(event: FiscalEvent, bytes: Uint8Array, routing: Routing): Routed {
  const { model, issuerTaxId } = parseAccessKey(event.key)!;
  const store = model === '55' ? null : findStore(routing, 'emitente', { taxId: issuerTaxId }, event.key);
  return store && 'to' in store ? store : { to: 'events', event, bytes };
}

/** Decides what a file is to us, without touching the database. */
export function routeFile(bytes: Uint8Array, result: XmlReading, routing: Routing): Routed {
  if (!result.ok) return isOfx(bytes) ? { to: 'statements', bytes } : nowhere(result.message);
  const { document } = result;
  if (isFiscalNote(document)) {
    const route = document.kind === 'nfe' ? routeInvoice : routeReceipt;
    return routeDenial(document, bytes, routing) ?? route(document, bytes, routing);
  }
  if (document.kind === 'voiding') return routeVoiding(document, bytes, routing);
  if (document.kind === 'cancellation') return routeCancellation(document, bytes, routing);
  if (isNoteEvent(document)) return routeEvent(document, bytes, routing);
  return nowhere(
    `Este arquivo é ${describeDocument(document)}. Só são importados NF-e, NFC-e, CF-e, seus eventos e inutilizações.`,
  );
}
