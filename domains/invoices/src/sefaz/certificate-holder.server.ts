import type { X509Certificate } from 'node:crypto';
import { cleanTaxId, formatTaxId, isValidCnpj } from '@webgestor/core';
import type { asn1 as Asn1 } from 'node-forge';

/** ICP-Brasil's field for a company's CNPJ, among a certificate's alternative names. */
const CNPJ_OID = '2.16.76.1.3.3';

const partsOf = ({ value }: Asn1.Asn1): Asn1.Asn1[] => (Array.isArray(value) ? value : []);

/** Node shows these names only as "unsupported". */
async function alternativeCnpj(certificate: X509Certificate): Promise<string | undefined> {
  const { asn1, pki } = (await import('node-forge')).default;
  const names: { value?: string } | undefined = pki
    .certificateFromPem(certificate.toString())
    .getExtension('subjectAltName');
  if (!names?.value) return undefined;
  const [, wrapped] =
    partsOf(asn1.fromDer(names.value))
      .map(partsOf)
      .find(([oid]) => typeof oid?.value === 'string' && oid.value === asn1.oidToDer(CNPJ_OID).getBytes()) ?? [];
  const text = wrapped && partsOf(wrapped)[0]?.value;
  return typeof text === 'string' ? text : undefined;
}

/** A company's CNPJ is among the alternative names, in the subject's serial number, or after the colon of its name. */
export async function holderOf(certificate: X509Certificate): Promise<{ titular: string; cnpj: string } | null> {
  const field = (name: string): string | undefined =>
    new RegExp(`^${name}=(.+)$`, 'm').exec(certificate.subject)?.[1]?.replaceAll('\\', '');
  const [, name, afterColon] = /^(.*?)(?::([\dA-Z]{14}))?$/.exec(field('CN') ?? '') ?? [];
  const cnpj = [await alternativeCnpj(certificate), field('serialNumber'), afterColon]
    .map((text) => cleanTaxId(text ?? ''))
    .find(isValidCnpj);
  return cnpj ? { titular: name || formatTaxId(cnpj), cnpj } : null;
}
