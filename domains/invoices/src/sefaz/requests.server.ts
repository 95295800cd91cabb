import { findState, type RecipientEvent } from '@webgestor/core';
import type { Store } from '@webgestor/stores/server';
import { SignedXml } from 'xml-crypto';
import type { Identity } from './certificates.server.ts';
import { NOT_CARRIED_OUT, plainText } from './sefaz.contract.ts';

const NFE = 'http://www.portalfiscal.inf.br/nfe';
const DSIG = 'http://www.w3.org/2000/09/xmldsig#';
const C14N = 'http://www.w3.org/TR/2001/REC-xml-c14n-20010315';
const PRODUCTION = '<tpAmb>1</tpAmb>';

export interface SoapRequest {
  service: 'distributionUrl' | 'eventsUrl';
  action: string;
  body: string;
}

/** The documents after an NSU, the one with an NSU, or the invoice with a key. */
export type Query = { after: number } | { nsu: number } | { key: string };

function queryXml(query: Query): string {
  const padded = (nsu: number): string => String(nsu).padStart(15, '0');
  if ('after' in query) return `<distNSU><ultNSU>${padded(query.after)}</ultNSU></distNSU>`;
  if ('nsu' in query) return `<consNSU><NSU>${padded(query.nsu)}</NSU></consNSU>`;
  return `<consChNFe><chNFe>${query.key}</chNFe></consChNFe>`;
}

export function distributionRequest({ cnpj, estado }: Store, asked: Query): SoapRequest {
  const wsdl = `${NFE}/wsdl/NFeDistribuicaoDFe`;
  const query = `<distDFeInt xmlns="${NFE}" versao="1.01">${PRODUCTION}<cUFAutor>${findState(estado)!.code}</cUFAutor><CNPJ>${cnpj}</CNPJ>${queryXml(asked)}</distDFeInt>`;
  return {
    service: 'distributionUrl',
    action: `${wsdl}/nfeDistDFeInteresse`,
    body: `<nfeDistDFeInteresse xmlns="${wsdl}"><nfeDadosMsg>${query}</nfeDadosMsg></nfeDistDFeInteresse>`,
  };
}

const DESCRIPTIONS: Record<RecipientEvent, string> = {
  '210210': 'Ciencia da Operacao',
  '210200': 'Confirmacao da Operacao',
  '210220': 'Desconhecimento da Operacao',
  '210240': 'Operacao nao Realizada',
};

/** Adds an enveloped signature of the event's `infEvento`, by the only algorithms that SEFAZ takes. */
function signed(event: string, { key, certificates }: Identity): string {
  const signer = new SignedXml({
    privateKey: key,
    publicCert: certificates[0],
    canonicalizationAlgorithm: C14N,
    signatureAlgorithm: `${DSIG}rsa-sha1`,
  });
  signer.addReference({
    xpath: "/*/*[local-name()='infEvento']",
    transforms: [`${DSIG}enveloped-signature`, C14N],
    digestAlgorithm: `${DSIG}sha1`,
  });
  signer.computeSignature(event);
  return signer.getSignedXml();
}

interface Manifestation {
  chave: string;
  evento: RecipientEvent;
  sequencia: number;
  justificativa?: string | null;
  at: Date;
}

export function eventRequest(
  { cnpj }: Store,
  { chave, evento, sequencia, justificativa, at }: Manifestation,
  identity: Identity,
): SoapRequest {
  const wsdl = `${NFE}/wsdl/NFeRecepcaoEvento4`;
  const reason = plainText(justificativa ?? '')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
  const inBrasilia = `${new Date(at.getTime() - 3 * 3_600_000).toISOString().slice(0, 19)}-03:00`;
  const id = `ID${evento}${chave}${String(sequencia).padStart(2, '0')}`;
  const content = [
    `<cOrgao>91</cOrgao>${PRODUCTION}<CNPJ>${cnpj}</CNPJ><chNFe>${chave}</chNFe><dhEvento>${inBrasilia}</dhEvento>`,
    `<tpEvento>${evento}</tpEvento><nSeqEvento>${sequencia}</nSeqEvento><verEvento>1.00</verEvento>`,
    `<detEvento versao="1.00"><descEvento>${DESCRIPTIONS[evento]}</descEvento>${evento === NOT_CARRIED_OUT ? `<xJust>${reason}</xJust>` : ''}</detEvento>`,
  ].join('');
  const event = `<evento xmlns="${NFE}" versao="1.00"><infEvento Id="${id}">${content}</infEvento></evento>`;
  return {
    service: 'eventsUrl',
    action: `${wsdl}/nfeRecepcaoEventoNF`,
    body: `<nfeDadosMsg xmlns="${wsdl}"><envEvento xmlns="${NFE}" versao="1.00"><idLote>${at.getTime()}</idLote>${signed(event, identity)}</envEvento></nfeDadosMsg>`,
  };
}
