import { createHash, verify, X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { serverCredentials } from './certificates.ts';

const NFE = 'xmlns="http://www.portalfiscal.inf.br/nfe"';
const DSIG = 'http://www.w3.org/2000/09/xmldsig#';
const C14N = 'http://www.w3.org/TR/2001/REC-xml-c14n-20010315';
const [HOUR, DAY] = [3_600_000, 86_400_000];
const AWARENESS = '210210';

const nsu = (number) => String(number).padStart(15, '0');
const tag = (xml, name) => new RegExp(`<${name}>([^<]*)`).exec(xml)?.[1];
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

const eventAnswer = (cStat, at) =>
  `<retEvento><infEvento><cStat>${cStat}</cStat><xMotivo>Motivo ${cStat}</xMotivo><dhRegEvento>${at.toISOString().slice(0, 19)}+00:00</dhRegEvento><nProt>891000000000001</nProt></infEvento></retEvento>`;

export function eventReply(cStat, at = new Date()) {
  return enveloped(
    `<retEnvEvento ${NFE}><cStat>128</cStat><xMotivo>Lote processado</xMotivo>${eventAnswer(cStat, at)}</retEnvEvento>`,
  );
}

/** A recipient's event, as the distribution hands it over. */
export function eventOf({ key }, type, sequence, at) {
  const stated = `<chNFe>${key}</chNFe><tpEvento>${type}</tpEvento><nSeqEvento>${sequence}</nSeqEvento>`;
  return `<procEventoNFe ${NFE}><evento><infEvento>${stated}</infEvento></evento>${eventAnswer(135, new Date(at))}</procEventoNFe>`;
}

/** The summary of one of our made-up invoices. */
export function summaryOf({ key, xml }, situation = 1) {
  const stated = ['CNPJ', 'xNome', 'dhEmi', 'vNF', 'dhRecbto'].map((name) => `<${name}>${tag(xml, name)}</${name}>`);
  return `<resNFe ${NFE}><chNFe>${key}</chNFe>${stated.join('')}<cSitNFe>${situation}</cSitNFe></resNFe>`;
}

const serves = (certificate, cnpj) => certificate.raw.includes(cnpj.slice(0, 8));

/** Checks an event's signature without the library that made it. Its shape is fixed, so it is canonicalised as text. */
export function isSigned(body) {
  const canonical = (name, namespace) =>
    new RegExp(`<${name}[ >].*</${name}>`)
      .exec(body)?.[0]
      .replace(`<${name}`, `<${name} ${namespace}`)
      .replace(/<(\w+)([^<>]*)\/>/g, '<$1$2></$1>');
  const [event, info] = [canonical('infEvento', NFE), canonical('SignedInfo', `xmlns="${DSIG}"`)];
  if (
    !info ||
    !body.includes(`</infEvento><Signature xmlns="${DSIG}">`) ||
    body.split('<X509Certificate>').length !== 2
  )
    return false;
  const certificate = new X509Certificate(Buffer.from(tag(body, 'X509Certificate'), 'base64'));
  const algorithms = [...info.matchAll(/Algorithm="([^"]*)"/g)].map(([, name]) => name);
  return (
    serves(certificate, tag(body, 'CNPJ')) &&
    algorithms.join() === [C14N, `${DSIG}rsa-sha1`, `${DSIG}enveloped-signature`, C14N, `${DSIG}sha1`].join() &&
    info.includes(`URI="#${/ Id="(\w+)"/.exec(event)[1]}"`) &&
    tag(info, 'DigestValue') === createHash('sha1').update(event).digest('base64') &&
    verify('sha1', Buffer.from(info), certificate.publicKey, Buffer.from(tag(body, 'SignatureValue'), 'base64'))
  );
}

/** The invoice with that key and its recipient, whether it was given to the mock whole or as a summary. */
function findInvoice({ documents, invoices }, key) {
  const whole = invoices.find((invoice) => invoice.key === key);
  if (whole) return { xml: whole.xml, whole, cnpj: /<dest>.*?<CNPJ>(\w+)/s.exec(whole.xml)[1] };
  return Object.entries(documents)
    .flatMap(([cnpj, all]) => all.map((xml) => ({ xml, cnpj })))
    .find(({ xml }) => xml && tag(xml, 'chNFe') === key && tag(xml, 'dhRecbto'));
}

const ageOf = (sefaz, { xml }) => sefaz.now() - new Date(tag(xml, 'dhRecbto'));

function registerEvent(sefaz, { body, cnpj }) {
  const [key, type, sequence] = [tag(body, 'chNFe'), tag(body, 'tpEvento'), Number(tag(body, 'nSeqEvento'))];
  const invoice = findInvoice(sefaz, key);
  const earlier = sefaz.events.filter((event) => event.key === key);
  const same = earlier.filter((event) => event.type === type);
  if (!isSigned(body)) return 297;
  if (!body.includes(`Id="ID${type}${key}0${sequence}"`)) return 572;
  if (tag(body, 'cOrgao') !== '91') return 657;
  if (invoice && invoice.cnpj !== cnpj) return 575;
  if (same.some((event) => event.sequence === sequence)) return 573;
  if (sequence !== same.length + 1 || sequence > (type === AWARENESS ? 1 : 2)) return 594;
  if (invoice && ageOf(sefaz, invoice) > (type === AWARENESS ? 10 : 90) * DAY) return 596;
  if (type === AWARENESS && earlier.length > 0) return 655;
  sefaz.events.push({ key, type, sequence });
  return invoice ? 135 : 136;
}

function answerByKey(sefaz, { cnpj, key }) {
  const invoice = findInvoice(sefaz, key);
  if (!invoice) return distributionReply(217, 0, 0);
  if (invoice.cnpj !== cnpj) return distributionReply(640, 0, 0);
  if (ageOf(sefaz, invoice) > 90 * DAY) return distributionReply(632, 0, 0);
  const isReleased = sefaz.events.some((event) => event.key === key);
  return distributionReply(138, 0, 0, [invoice.whole && !isReleased ? summaryOf(invoice.whole) : invoice.xml]);
}

function answerQuery(sefaz, call) {
  const [all, now] = [sefaz.documents[call.cnpj] ?? [], Number(sefaz.now())];
  const state = sefaz.stateOf(call.cnpj);
  function misuse() {
    state.blockedUntil = now + HOUR;
    sefaz.misuses += 1;
    return distributionReply(656, state.place, 0);
  }
  if (now < state.blockedUntil) return misuse();

  if (call.after === undefined) {
    state.singles = [...state.singles.filter((time) => time > now - HOUR), now];
    if (state.singles.length > 20) return misuse();
    if (call.key) return answerByKey(sefaz, call);
    if (call.nsu > all.length) return distributionReply(589, 0, all.length);
    const document = all[call.nsu - 1];
    return distributionReply(document ? 138 : 137, call.nsu, all.length, document ? [document] : []);
  }
  if (call.after > all.length) return distributionReply(589, 0, all.length);
  if (call.after < state.place || now < state.quietUntil) return misuse();
  const page = all.slice(call.after, call.after + 50);
  state.place = call.after + page.length;
  if (state.place === all.length) state.quietUntil = now + HOUR;
  return distributionReply(page.length > 0 ? 138 : 137, state.place, all.length, page);
}

function answer(sefaz, call) {
  const isOwn = serves(call.peer, call.cnpj);
  if (call.path === '/eventos') return eventReply(isOwn ? registerEvent(sefaz, call) : 213, sefaz.now());
  return isOwn ? answerQuery(sefaz, call) : distributionReply(593, 0, 0);
}

/**
 * A stand-in for SEFAZ on loopback, which only talks to certificates of its own authority, and keeps to the service's
 * waits, limits and deadlines on the clock `now`. An answer that waits in `replies` goes before all of that.
 */
export async function startSefaz() {
  const states = {};
  const sefaz = {
    now: () => new Date(),
    /** Each CNPJ's sequence. A null is a document that SEFAZ no longer has. */
    documents: {},
    /** Those that it hands over by key: the summary, and the XML once there is an event. */
    invoices: [],
    events: [],
    replies: [],
    calls: [],
    /** How many times it answered 656. */
    misuses: 0,
    /** `place` is the last NSU that it handed to anyone, so moving it stands for other software. */
    stateOf: (cnpj) => (states[cnpj] ??= { place: 0, quietUntil: 0, blockedUntil: 0, singles: [] }),
  };
  const credentials = serverCredentials();
  const server = createServer({ ...credentials, requestCert: true }, async (request, response) => {
    const body = await text(request);
    const [after, single] = ['ultNSU', 'NSU'].map((name) => tag(body, name) && Number(tag(body, name)));
    const peer = request.socket.getPeerX509Certificate();
    const call = {
      path: request.url,
      body,
      peer,
      cnpj: tag(body, 'CNPJ'),
      after,
      nsu: single,
      key: tag(body, 'chNFe'),
    };
    sefaz.calls.push(call);
    const reply = request.headers['user-agent'] ? (sefaz.replies.shift() ?? answer(sefaz, call)) : 403;
    if (typeof reply === 'number') response.writeHead(reply).end();
    else response.end(reply);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `https://127.0.0.1:${server.address().port}`;
  const folder = mkdtempSync(join(tmpdir(), 'sefaz-'));
  writeFileSync(join(folder, 'ca.pem'), credentials.ca);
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
