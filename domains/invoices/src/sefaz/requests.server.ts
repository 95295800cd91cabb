import { createHash, createSign, X509Certificate } from 'node:crypto';
import { findState } from '@webgestor/core';
import type { Store } from '@webgestor/stores/server';
import type { Identity } from './certificates.server.ts';
import { NOT_CARRIED_OUT, plainText, type RecipientEvent } from './sefaz.contract.ts';

const NFE = 'http://www.portalfiscal.inf.br/nfe';
const DSIG = 'http://www.w3.org/2000/09/xmldsig#';
const C14N = 'http://www.w3.org/TR/2001/REC-xml-c14n-20010315';
const PRODUCTION = '<tpAmb>1</tpAmb>';

export interface SoapRequest {
  service: 'distributionUrl' | 'eventsUrl';
  action: string;
  body: string;
}

export function distributionRequest({ cnpj, estado }: Store, lastNsu: number): SoapRequest {
  const wsdl = `${NFE}/wsdl/NFeDistribuicaoDFe`;
  const after = `<distNSU><ultNSU>${String(lastNsu).padStart(15, '0')}</ultNSU></distNSU>`;
  const query = `<distDFeInt xmlns="${NFE}" versao="1.01">${PRODUCTION}<cUFAutor>${findState(estado)!.code}</cUFAutor><CNPJ>${cnpj}</CNPJ>${after}</distDFeInt>`;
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

/**
 * An enveloped XMLDSig signature of an `infEvento`. Both it and `SignedInfo` are written here in canonical form, with
 * the namespace that they inherit, so their text is what is hashed.
 */
function signatureOf(id: string, content: string, { key, certificates }: Identity): string {
  const using = (name: string, algorithm: string): string => `<${name} Algorithm="${algorithm}"></${name}>`;
  const digest = createHash('sha1')
    .update(`<infEvento xmlns="${NFE}" Id="${id}">${content}</infEvento>`)
    .digest('base64');
  const info = [
    using('CanonicalizationMethod', C14N),
    using('SignatureMethod', `${DSIG}rsa-sha1`),
    `<Reference URI="#${id}"><Transforms>${using('Transform', `${DSIG}enveloped-signature`)}${using('Transform', C14N)}</Transforms>`,
    `${using('DigestMethod', `${DSIG}sha1`)}<DigestValue>${digest}</DigestValue></Reference>`,
  ].join('');
  const value = createSign('RSA-SHA1').update(`<SignedInfo xmlns="${DSIG}">${info}</SignedInfo>`).sign(key, 'base64');
  const certificate = new X509Certificate(certificates[0]!).raw.toString('base64');
  return `<Signature xmlns="${DSIG}"><SignedInfo>${info}</SignedInfo><SignatureValue>${value}</SignatureValue><KeyInfo><X509Data><X509Certificate>${certificate}</X509Certificate></X509Data></KeyInfo></Signature>`;
}

interface Manifestation {
  chave: string;
  evento: RecipientEvent;
  justificativa?: string | null;
  at: Date;
}

export function eventRequest(
  { cnpj }: Store,
  { chave, evento, justificativa, at }: Manifestation,
  identity: Identity,
): SoapRequest {
  const wsdl = `${NFE}/wsdl/NFeRecepcaoEvento4`;
  const reason = plainText(justificativa ?? '')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
  const inBrasilia = `${new Date(at.getTime() - 3 * 3_600_000).toISOString().slice(0, 19)}-03:00`;
  const id = `ID${evento}${chave}01`;
  const content = [
    `<cOrgao>91</cOrgao>${PRODUCTION}<CNPJ>${cnpj}</CNPJ><chNFe>${chave}</chNFe><dhEvento>${inBrasilia}</dhEvento>`,
    `<tpEvento>${evento}</tpEvento><nSeqEvento>1</nSeqEvento><verEvento>1.00</verEvento>`,
    `<detEvento versao="1.00"><descEvento>${DESCRIPTIONS[evento]}</descEvento>${evento === NOT_CARRIED_OUT ? `<xJust>${reason}</xJust>` : ''}</detEvento>`,
  ].join('');
  const signed = `<evento versao="1.00"><infEvento Id="${id}">${content}</infEvento>${signatureOf(id, content, identity)}</evento>`;
  return {
    service: 'eventsUrl',
    action: `${wsdl}/nfeRecepcaoEventoNF`,
    body: `<nfeDadosMsg xmlns="${wsdl}"><envEvento xmlns="${NFE}" versao="1.00"><idLote>${at.getTime()}</idLote>${signed}</envEvento></nfeDadosMsg>`,
  };
}
