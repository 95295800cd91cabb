import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { request } from 'node:https';
import { buffer } from 'node:stream/consumers';
import { rootCertificates } from 'node:tls';
import { Refusal, refusal } from '@webgestor/contract';
import { type Surroundings, USER_AGENT } from '@webgestor/server';
import type { Identity } from './certificates.server.ts';
import type { SoapRequest } from './requests.server.ts';
import { sefazSettings } from './sefaz-settings.server.ts';

const TIMEOUT_MS = 60_000;

/** The code of a failure that came before the service could hear the request. */
export const NOT_HEARD = 'sefaz-not-reached';

export const OFFLINE = 'Esta instalação não chama serviços externos (WEBGESTOR_OFFLINE).';

function connectionFailure(error: unknown, connected: boolean): Refusal {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  if (connected) return refusal('sefaz-failed', `A SEFAZ não respondeu até o fim (${code}).`);
  const untrusted = /CERT|UNABLE_TO/.test(code) && !code.startsWith('ERR_SSL');
  const advice = untrusted ? ' O certificado do servidor dela não foi reconhecido: veja WEBGESTOR_SEFAZ_CA.' : '';
  return refusal(NOT_HEARD, `Não foi possível conectar à SEFAZ (${code}).${advice}`);
}

/** One SOAP call over mutual TLS. Gives the reply's text. */
export async function callSefaz(
  surroundings: Surroundings,
  identity: Identity,
  { service, action, body }: SoapRequest,
  stop?: AbortSignal,
): Promise<Buffer> {
  const sefaz = sefazSettings.of({ surroundings });
  const url = sefaz[service];
  if (!url) throw refusal(NOT_HEARD, OFFLINE);
  const authorities = sefaz.authorities();
  const call = request(url, {
    method: 'POST',
    agent: false,
    key: identity.key,
    cert: identity.certificates.join(''),
    ca: authorities && [...rootCertificates, authorities],
    headers: { ...USER_AGENT, 'content-type': `application/soap+xml; charset=utf-8; action="${action}"` },
    signal: stop,
    timeout: TIMEOUT_MS,
  });
  let connected = false;
  call.on('socket', (socket) => socket.once('secureConnect', () => (connected = true)));
  call.on('timeout', () => call.destroy(Object.assign(new Error('timed out'), { code: 'ETIMEDOUT' })));
  call.end(
    `<?xml version="1.0" encoding="utf-8"?><soap:Envelope xmlns:soap="http://www.w3.org/2003/05/soap-envelope"><soap:Body>${body}</soap:Body></soap:Envelope>`,
  );
  // A failure in the middle of the reply also ends its stream, which is where it is caught.
  call.on('error', () => undefined);

  const fail = (error: unknown): never => {
    throw connectionFailure(error, connected);
  };
  const [reply] = (await once(call, 'response').catch(fail)) as [IncomingMessage];
  const bytes = await buffer(reply).catch(fail);
  if (reply.statusCode === 401 || reply.statusCode === 403)
    throw refusal(NOT_HEARD, 'A SEFAZ não aceitou o certificado digital.');
  if (reply.statusCode !== 200) throw refusal('sefaz-failed', `A SEFAZ respondeu com o erro HTTP ${reply.statusCode}.`);
  return bytes;
}
