import { generateKeyPairSync } from 'node:crypto';
import forge from 'node-forge';

const { asn1, pki } = forge;

function newKey() {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  return pki.privateKeyFromPem(privateKey.export({ type: 'pkcs1', format: 'pem' }));
}

const [AUTHORITY_KEY, KEY] = [newKey(), newKey()];
const AUTHORITY_NAME = [{ name: 'commonName', value: 'AC de Teste' }];

function issue(name, key, extensions, validUntil = '2099-01-01', moreSubject = []) {
  const certificate = pki.createCertificate();
  certificate.publicKey = pki.setRsaPublicKey(key.n, key.e);
  certificate.serialNumber = '01';
  Object.assign(certificate.validity, {
    notBefore: new Date('2020-01-01'),
    notAfter: new Date(`${validUntil}T15:00:00Z`),
  });
  certificate.setSubject([{ name: 'commonName', value: name }, ...moreSubject]);
  certificate.setIssuer(AUTHORITY_NAME);
  certificate.setExtensions(extensions);
  certificate.sign(AUTHORITY_KEY, forge.md.sha256.create());
  return certificate;
}

const AUTHORITY = issue('AC de Teste', AUTHORITY_KEY, [{ name: 'basicConstraints', cA: true }]);

export const PFX_PASSWORD = 'senha do a1';

/** Alternative names as ICP-Brasil writes them: the person in charge, an e-mail address and the company's CNPJ. */
function alternativeNames(cnpj) {
  const { UNIVERSAL, CONTEXT_SPECIFIC } = asn1.Class;
  const tagged = (...parts) => asn1.create(CONTEXT_SPECIFIC, 0, true, parts);
  const otherName = (oid, text) =>
    tagged(
      asn1.create(UNIVERSAL, asn1.Type.OID, false, asn1.oidToDer(oid).getBytes()),
      tagged(asn1.create(UNIVERSAL, asn1.Type.OCTETSTRING, false, text)),
    );
  const names = [
    otherName('2.16.76.1.3.2', 'DONA MODELO'),
    asn1.create(CONTEXT_SPECIFIC, 1, false, 'dona@example.com'),
    otherName('2.16.76.1.3.3', cnpj),
  ];
  return { id: '2.5.29.17', value: asn1.create(UNIVERSAL, asn1.Type.SEQUENCE, true, names) };
}

/** A company's A1 certificate, as its certifier hands it over. Its CNPJ is only in `place`: CN, serialNumber or SAN. */
export function pfxOf({ cnpj }, { validUntil, algorithm = '3des', place = 'CN' } = {}) {
  const own = issue(
    `FARMACIA MODELO LTDA${place === 'CN' ? `:${cnpj}` : ''}`,
    KEY,
    place === 'SAN' ? [alternativeNames(cnpj)] : [],
    validUntil,
    place === 'serialNumber' ? [{ name: 'serialNumber', value: cnpj }] : [],
  );
  const pfx = forge.pkcs12.toPkcs12Asn1(KEY, [AUTHORITY, own], PFX_PASSWORD, { algorithm, generateLocalKeyId: false });
  return Buffer.from(forge.asn1.toDer(pfx).getBytes(), 'binary');
}

/** For a server on loopback, with the authority that issued it and every `pfxOf`. */
export const serverCredentials = () => ({
  key: pki.privateKeyToPem(KEY),
  cert: pki.certificateToPem(
    issue('sefaz', KEY, [{ name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] }]),
  ),
  ca: pki.certificateToPem(AUTHORITY),
});
