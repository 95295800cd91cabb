import type { VoidedNumbers, VoidedRange } from '../fiscal/document.ts';
import { RuleError } from '../rule-error.ts';
import type { Element } from './element.ts';

const HOMOLOGATED = '102';

function readRange(stated: (name: string) => Element): VoidedRange {
  function field(name: string, form: RegExp): string {
    const text = stated(name).requiredText(name);
    if (form.test(text)) return text;
    throw new RuleError('invalid-field', `O campo ${name} da inutilização não é válido: ${text.slice(0, 40)}.`);
  }
  const range = {
    issuerTaxId: field(stated('CPF').has('CPF') ? 'CPF' : 'CNPJ', /^[\dA-Z]{11,14}$/),
    model: field('mod', /^[56]5$/),
    series: String(Number(field('serie', /^\d{1,3}$/))),
    from: Number(field('nNFIni', /^(?!0+$)\d{1,9}$/)),
    to: Number(field('nNFFin', /^\d{1,9}$/)),
  };
  if (range.to < range.from)
    throw new RuleError('invalid-field', `A inutilização vai do número ${range.from} ao ${range.to}, que é menor.`);
  return range;
}

/** Reads an inutilização from its request, its reply, or both. Null when the file holds neither. */
export function readVoidedNumbers(file: Element): VoidedNumbers | null {
  const [requests, replies] = [file.find('inutNFe'), file.find('retInutNFe')];
  if (requests.length > 1 || replies.length > 1)
    throw new RuleError('several-notes', 'O arquivo traz várias inutilizações. Envie um XML para cada uma.');
  const [request, reply] = [requests[0]?.child('infInut'), replies[0]?.child('infInut')];
  if (!request && !reply) return null;

  // The reply says what was voided. The layout lets it leave the range out, and a rejection usually does.
  const stated = (name: string): Element => (reply?.text(name) ? reply : (request ?? reply!));
  const cStat = reply?.text('cStat')?.slice(0, 10) ?? null;
  const accepted = cStat === HOMOLOGATED;
  return {
    kind: 'voiding',
    key: null,
    cStat,
    reply: reply?.text('xMotivo')?.slice(0, 255) ?? null,
    accepted,
    range: accepted ? readRange(stated) : null,
    registeredAt: reply?.stamp('dhRecbto') ?? null,
    testEnvironment: stated('tpAmb').text('tpAmb') === '2',
  };
}
