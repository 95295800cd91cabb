import { createHash } from 'node:crypto';
import { decodeText } from '@webgestor/core/xml';
import { DOMParser } from '@xmldom/xmldom';
import { C14nCanonicalization } from 'xml-crypto';

const SIGNATURE = 'http://www.w3.org/2000/09/xmldsig#';
const HASHES: Record<string, string> = { sha1: 'sha1', sha256: 'sha256' };

/**
 * Whether a signed NF-e differs from what its issuer signed, by the signature's digest. It finds damage and editing, not
 * forgery: the certificate is not verified. A file with no signature is not altered.
 */
export function isAltered(xml: Uint8Array): boolean {
  const text = decodeText(xml);
  if (!text.includes('DigestValue')) return false;
  const file = new DOMParser({ errorHandler: () => undefined }).parseFromString(text.trim(), 'text/xml');
  const info = file.getElementsByTagNameNS('*', 'infNFe')[0];
  const reference = Array.from(file.getElementsByTagNameNS(SIGNATURE, 'Reference')).find(
    (each) => each.parentNode?.parentNode?.parentNode === info?.parentNode,
  );
  const part = (name: string) => reference?.getElementsByTagNameNS(SIGNATURE, name)[0];
  const stated = part('DigestValue')?.textContent?.trim();
  if (!info || !stated) return false;
  const hash = HASHES[part('DigestMethod')?.getAttribute('Algorithm')?.split('#')[1] ?? ''] ?? 'sha1';
  return createHash(hash).update(new C14nCanonicalization().process(info, {})).digest('base64') !== stated;
}
