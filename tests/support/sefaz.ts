import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import forge from 'node-forge';

const { pki } = forge;

function newKey() {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  return pki.privateKeyFromPem(privateKey.export({ type: 'pkcs1', format: 'pem' }));
}

const [AUTHORITY_KEY, KEY] = [newKey(), newKey()];
const AUTHORITY_NAME = [{ name: 'commonName', value: 'AC de Teste' }];

function issue(name, key, extensions, validUntil = '2099-01-01') {
  const certificate = pki.createCertificate();
  certificate.publicKey = pki.setRsaPublicKey(key.n, key.e);
  certificate.serialNumber = '01';
  Object.assign(certificate.validity, {
    notBefore: new Date('2020-01-01'),
    notAfter: new Date(`${validUntil}T15:00:00Z`),
  });
  certificate.setSubject([{ name: 'commonName', value: name }]);
  certificate.setIssuer(AUTHORITY_NAME);
  certificate.setExtensions(extensions);
  certificate.sign(AUTHORITY_KEY, forge.md.sha256.create());
  return certificate;
}

const AUTHORITY = issue('AC de Teste', AUTHORITY_KEY, [{ name: 'basicConstraints', cA: true }]);

export const PFX_PASSWORD = 'senha do a1';

/** A company's A1 certificate, as its certifier hands it over. */
export function pfxOf({ cnpj }, { validUntil, algorithm = '3des' } = {}) {
  const own = issue(`FARMACIA MODELO LTDA:${cnpj}`, KEY, [], validUntil);
  const pfx = forge.pkcs12.toPkcs12Asn1(KEY, [AUTHORITY, own], PFX_PASSWORD, { algorithm, generateLocalKeyId: false });
  return Buffer.from(forge.asn1.toDer(pfx).getBytes(), 'binary');
}

const NFE = 'xmlns="http://www.portalfiscal.inf.br/nfe"';
const nsu = (number) => String(number).padStart(15, '0');
const enveloped = (body) =>
  `<s:Envelope xmlns:s="http://www.w3.org/2003/05/soap-envelope"><s:Body>${body}</s:Body></s:Envelope>`;

export function distributionReply(cStat, last, max, documents = []) {
  const zipped = documents.map(
    (xml, index) =>
      `<docZip NSU="${nsu(last - documents.length + index + 1)}" schema="x">${gzipSync(xml).toString('base64')}</docZip>`,
  );
  const place = `<ultNSU>${nsu(last)}</ultNSU><maxNSU>${nsu(max)}</maxNSU>`;
  return enveloped(
    `<retDistDFeInt ${NFE}><cStat>${cStat}</cStat><xMotivo>Motivo ${cStat}</xMotivo>${place}<loteDistDFeInt>${zipped.join('')}</loteDistDFeInt></retDistDFeInt>`,
  );
}

export function eventReply(cStat) {
  const own = `<cStat>${cStat}</cStat><xMotivo>Motivo ${cStat}</xMotivo><nProt>891000000000001</nProt>`;
  return enveloped(
    `<retEnvEvento ${NFE}><cStat>128</cStat><xMotivo>Lote processado</xMotivo><retEvento><infEvento>${own}</infEvento></retEvento></retEnvEvento>`,
  );
}

/** The summary of one of our made-up invoices. */
export function summaryOf({ key, xml }, situation = 1) {
  const from = (name) => new RegExp(`<${name}>[^<]*</${name}>`).exec(xml)[0];
  return `<resNFe ${NFE}><chNFe>${key}</chNFe>${['CNPJ', 'xNome', 'dhEmi', 'vNF'].map(from).join('')}<cSitNFe>${situation}</cSitNFe></resNFe>`;
}

/**
 * A stand-in for SEFAZ on loopback, which only talks to certificates of its own authority. It hands over `documents`, by
 * CNPJ and 50 at a time, unless `replies` has an answer waiting, and keeps every request in `calls`.
 */
export async function startSefaz() {
  const sefaz = { documents: {}, replies: [], calls: [] };
  function answer({ path, cnpj, after }) {
    if (path === '/eventos') return eventReply(135);
    const all = sefaz.documents[cnpj] ?? [];
    const page = all.slice(after, after + 50);
    return distributionReply(page.length > 0 ? 138 : 137, after + page.length, all.length, page);
  }
  const ca = pki.certificateToPem(AUTHORITY);
  const cert = pki.certificateToPem(
    issue('sefaz', KEY, [{ name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] }]),
  );
  const server = createServer(
    { key: pki.privateKeyToPem(KEY), cert, ca, requestCert: true },
    async (request, response) => {
      const body = await text(request);
      const call = {
        path: request.url,
        body,
        peer: request.socket.getPeerX509Certificate(),
        cnpj: /<CNPJ>(\w+)/.exec(body)[1],
        after: Number(/<ultNSU>(\d+)/.exec(body)?.[1]),
      };
      sefaz.calls.push(call);
      const reply = sefaz.replies.shift() ?? answer(call);
      if (typeof reply === 'number') response.writeHead(reply).end();
      else response.end(reply);
    },
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `https://127.0.0.1:${server.address().port}`;
  const folder = mkdtempSync(join(tmpdir(), 'sefaz-'));
  writeFileSync(join(folder, 'ca.pem'), ca);
  return Object.assign(sefaz, {
    settings: {
      WEBGESTOR_SEFAZ_URL: `${origin}/distribuicao`,
      WEBGESTOR_SEFAZ_EVENTS_URL: `${origin}/eventos`,
      WEBGESTOR_SEFAZ_CA: join(folder, 'ca.pem'),
    },
    stop() {
      server.close();
      rmSync(folder, { recursive: true });
    },
  });
}
