import type { DistributionReply, FiscalEvent, FiscalSummary } from '../fiscal/document.ts';
import { looksLikeAccessKey } from '../identifiers/access-key.ts';
import { RuleError } from '../rule-error.ts';
import type { Element } from './element.ts';

const EVENT_KINDS = new Map<string | null, FiscalEvent['kind']>([
  ['110111', 'cancellation'],
  ['110112', 'cancellation'],
  ['110110', 'correction'],
]);

export function readKey(element: Element, name: string): string {
  const key = element.requiredText(name).replace(/^[NC]Fe/, '');
  if (!looksLikeAccessKey(key))
    throw new RuleError('invalid-key', `A chave de acesso não é válida: ${key.slice(0, 60)}.`);
  return key;
}

/** Reads an event from its request, its reply, or both. Each is an `infEvento`. */
export function readEvent(request: Element | undefined, reply: Element | undefined): FiscalEvent {
  const stated = (name: string): Element => (request?.text(name) ? request : (reply ?? request!));
  const eventType = stated('tpEvento').text('tpEvento');
  const cStat = reply?.text('cStat') ?? null;
  return {
    kind: EVENT_KINDS.get(eventType) ?? 'other',
    key: readKey(stated('chNFe'), 'chNFe'),
    eventType,
    sequence: stated('nSeqEvento').text('nSeqEvento') ?? '1',
    cStat,
    accepted: cStat === '135' || cStat === '155',
    registeredAt: reply?.stamp('dhRegEvento') ?? null,
    testEnvironment: stated('tpAmb').text('tpAmb') === '2',
  };
}

/** A SAT device only writes a cancellation once it has carried it out. */
export function readSatCancellation(info: Element): FiscalEvent {
  const key = readKey(info, '@chCanc');
  const ownKey = info.text('@Id')?.replace(/^CFe/, '') ?? '';
  return {
    kind: 'cancellation',
    key,
    eventType: null,
    sequence: '1',
    cStat: null,
    accepted: true,
    registeredAt: null,
    testEnvironment: false,
    ...(looksLikeAccessKey(ownKey) && ownKey.slice(6, 31) === key.slice(6, 31) && { ownKey }),
  };
}

export function readSummary(summary: Element): FiscalSummary {
  return {
    kind: 'summary',
    key: readKey(summary, 'chNFe'),
    issuerTaxId: summary.text('CNPJ') ?? summary.text('CPF'),
    issuerName: summary.text('xNome'),
    issuedAt: summary.text('dhEmi'),
    authorisedAt: summary.stamp('dhRecbto'),
    total: summary.optionalMoney('vNF'),
    situation: summary.text('cSitNFe'),
    eventType: summary.text('tpEvento'),
  };
}

export function readDistribution(reply: Element): DistributionReply {
  return {
    kind: 'distribution',
    cStat: reply.text('cStat'),
    reason: reply.text('xMotivo'),
    ultNSU: reply.text('ultNSU'),
    maxNSU: reply.text('maxNSU'),
    documents: reply.find('docZip').map((zipped) => ({
      nsu: zipped.text('@NSU'),
      schema: zipped.text('@schema'),
      content: zipped.ownText() ?? '',
    })),
  };
}
