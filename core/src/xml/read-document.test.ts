import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeDocument, isFiscalNote } from '../index.ts';
import { holds } from '../testing/figures.ts';
import { readSample, sample, SAMPLES } from '../testing/samples.ts';
import { MAX_XML_BYTES, readFiscalDocument } from './index.ts';

const KEY = '35260311222333000181550010000048211123456783';

describe('events', () => {
  const event = (...changes) => readSample('cancellation', ...changes);

  test('a cancellation counts once the tax office has accepted it', () => {
    expect(event()).toEqual({
      kind: 'cancellation',
      key: KEY,
      eventType: '110111',
      sequence: '1',
      cStat: '135',
      accepted: true,
      registeredAt: null,
      testEnvironment: false,
    });
    expect([event(['>135<', '>155<']).accepted, event(['>135<', '>573<']).accepted]).toEqual([true, false]);
    expect(event([/<retEvento>.*/, ''])).toMatchObject({ key: KEY, cStat: null, accepted: false });
    expect(event([/<evento>.*/, ''])).toMatchObject({ kind: 'cancellation', key: KEY, accepted: true });
    expect(event([/<retEvento>.*/, ''], ['<tpAmb>1</tpAmb>', '']).testEnvironment).toBe(false);
    expect(event(['<tpAmb>1', '<tpAmb>2']).testEnvironment).toBe(true);
  });

  test.each([
    ['110112', 'cancellation', 'um cancelamento'],
    ['110110', 'correction', 'uma carta de correção'],
    ['210200', 'other', 'um evento de nota fiscal'],
  ])('type %s is %s', (type, kind, description) => {
    const read = event(['110111', type]);
    expect([read.kind, describeDocument(read)]).toEqual([kind, description]);
  });

  test('a SAT cancellation names the receipt that it cancels', () => {
    expect(readFiscalDocument(`<CFeCanc><infCFe chCanc="CFe${KEY}"/></CFeCanc>`)).toEqual({
      ok: true,
      document: {
        kind: 'cancellation',
        key: KEY,
        eventType: null,
        sequence: '1',
        cStat: null,
        accepted: true,
        registeredAt: null,
        testEnvironment: false,
      },
    });
  });
});

describe("the tax office's replies", () => {
  test('a summary of a note, or of an event', () => {
    expect(readSample('summary')).toEqual({
      kind: 'summary',
      key: KEY,
      issuerTaxId: '11222333000181',
      issuerName: 'Distribuidora Ipê',
      issuedAt: '2026-03-09T14:20:00-03:00',
      authorisedAt: null,
      total: '125.75',
      situation: '1',
      eventType: null,
    });
    expect(
      readSample(
        'summary',
        [/resNFe/g, 'resEvento'],
        [/CNPJ/g, 'CPF'],
        ['<vNF>125.75</vNF>', '<tpEvento>110111</tpEvento>'],
      ),
    ).toMatchObject({ kind: 'summary', issuerTaxId: '11222333000181', total: null, eventType: '110111' });
  });

  test.each([
    ['2026-03-10T08:00:00-03:00', '2026-03-10T08:00:00-03:00'],
    ['2026-02-30T08:00:00-03:00', null],
    ['2026-03-10 8h', null],
  ])("the tax office's time %s is read as %s, and never refuses the document", (written, read) => {
    const within = (parent, name) => [`</${parent}>`, `<${name}>${written}</${name}></${parent}>`];
    expect([
      readSample('summary', within('resNFe', 'dhRecbto')).authorisedAt,
      readSample('invoice', within('infProt', 'dhRecbto')).authorisedAt,
      readSample('cancellation', ['<cStat>', `<dhRegEvento>${written}</dhRegEvento><cStat>`]).registeredAt,
    ]).toEqual([read, read, read]);
  });

  test('a distribution reply inside its SOAP envelope', () => {
    expect(readSample('distribution')).toEqual({
      kind: 'distribution',
      cStat: '138',
      reason: 'Documento localizado',
      ultNSU: '000000000000042',
      maxNSU: '000000000000050',
      documents: [
        { nsu: '000000000000041', schema: 'resNFe_v1.01.xsd', content: 'H4sIAAAAAAAAAwMAAAAAAAAAAAA=' },
        { nsu: '000000000000042', schema: 'procNFe_v4.00.xsd', content: '' },
      ],
    });
  });
});

describe('what a file is', () => {
  test.each([
    ['invoice', true, 'uma NF-e'],
    ['receipt', true, 'um cupom de venda (NFC-e)'],
    ['sat-receipt', true, 'um cupom de venda (CF-e)'],
    ['summary', false, 'apenas o resumo de uma nota, sem os itens'],
    ['distribution', false, 'uma resposta de consulta à SEFAZ'],
  ])('%s', (name, isNote, description) => {
    expect([isFiscalNote(readSample(name)), describeDocument(readSample(name))]).toEqual([isNote, description]);
  });

  test.each([
    ['cteProc', 'um CT-e (conhecimento de transporte)'],
    ['mdfeProc', 'um MDF-e (manifesto de carga)'],
    ['CompNfse', 'uma NFS-e (nota de serviço)'],
    ['x'.repeat(50), `um XML de outro tipo (<${'x'.repeat(40)}>)`],
  ])('<%s> is %s', (root, description) => {
    const { document } = readFiscalDocument(`<${root} a="1">text<infNFe/></${root}>`);
    expect(document).toEqual({ kind: 'other', key: null, description });
    expect(describeDocument(document)).toBe(description);
  });
});

describe('the bytes decide the encoding', () => {
  const xml = sample('summary');
  const utf16 = () => Buffer.from(`\ufeff${xml}`, 'utf16le');

  test.each([
    ['UTF-8 with a mark', Buffer.from(`\ufeff${xml}`)],
    ['Latin-1', Buffer.from(xml, 'latin1')],
    ['UTF-16', utf16()],
    ['UTF-16, big-endian', utf16().swap16()],
    ['UTF-16 with no mark', Buffer.from(xml, 'utf16le')],
    ['Latin-1, with many NULs after it', Buffer.from(`${xml}${'\0'.repeat(900)}\n`, 'latin1')],
    ['padded', Buffer.from(`\n${xml}\0\0\0`)],
    ['a no-break space', Buffer.from(xml.replace(' Ipê', '\u00a0Ipê'))],
    ['a numeric entity', Buffer.from(xml.replace('ê', '&#234;'))],
  ])('%s', (_name, bytes) => {
    expect(readFiscalDocument(bytes).document.issuerName).toBe('Distribuidora Ipê');
  });
});

describe('a file that is not a sound XML names the cause', () => {
  const nested = (levels) => '<a>'.repeat(levels) + '</a>'.repeat(levels);

  test.each([
    ['empty', ' \n', 'vazio'],
    ['not-xml', '%PDF-1.7', 'não é um XML'],
    ['not-xml', '<?xml version="1.0"?>', 'não é um XML'],
    ['doctype', '<!doctype a [<!ENTITY b "c">]><a>&b;</a>', 'DOCTYPE'],
    ['truncated', sample('invoice').slice(0, 900), 'cortado'],
    ['truncated', '<a><!-- </a>', 'cortado'],
    ['truncated', '<a><![CDATA[ </a>', 'cortado'],
    ['malformed', `<a><b></${'c'.repeat(50)}></a>`, `perto de </${'c'.repeat(40)}>`],
    ['malformed', nested(41), 'níveis demais'],
    ['malformed', '<a/><b c="', 'não pôde ser lido'],
    ['too-large', ' '.repeat(MAX_XML_BYTES + 1), '10 MB'],
    ['too-large', `<a>${'<b/>'.repeat(6001)}</a>`, 'campos demais'],
    ['too-large', `<a>${`<b>${'<c d="1"/>'.repeat(1000)}</b>`.repeat(125)}</a>`, 'campos demais'],
    ['too-large', `<a>${'b'.repeat(1024 * 1024)}</a>`, 'campo longo demais'],
  ])('%#: %s', (code, source, text) => {
    expect(readFiscalDocument(source)).toEqual({ ok: false, code, message: expect.stringContaining(text) });
  });

  test('the limits themselves are allowed', () => {
    expect(readFiscalDocument(nested(40).padEnd(10 * 1024 * 1024)).ok).toBe(true);
    expect(readFiscalDocument(`<a>${`<b>${'<c/>'.repeat(6000)}</b>`.repeat(2)}</a>`).ok).toBe(true);
  });

  test('padding between tags changes nothing', () => {
    const padded = sample('invoice').replace('</ide>', `${' '.repeat(5_000_000)}</ide>`);
    expect(readFiscalDocument(padded)).toEqual(readFiscalDocument(sample('invoice')));
  });
});

describe('properties', () => {
  const junk = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 8 }),
    fc.constantFrom(
      '<',
      '>',
      '&',
      '"',
      '<!--',
      '<![CDATA[',
      '&#0;',
      '-1',
      '1e999',
      '9'.repeat(60),
      '<det/>',
      '<prod>1</prod>',
      '<__proto__>1</__proto__>',
      '<constructor/>',
    ),
  );
  const edit = fc.record({ place: fc.nat(), length: fc.nat(6), copies: fc.nat(2), junk });

  /** Edits whole tags and texts, which reaches further into the reader than edits of single bytes. */
  function mutate(xml, { place, length, copies, junk: inserted }) {
    const tokens = xml.split(/(?=<)|(?<=>)/);
    const start = place % tokens.length;
    tokens.splice(
      start,
      length,
      tokens
        .slice(start, start + length)
        .join('')
        .repeat(copies) + inserted,
    );
    return tokens.join('');
  }

  test('a damaged file gives a document of exact figures or a refusal, and nothing is thrown', () => {
    holds(fc.constantFrom(...SAMPLES), fc.array(edit, { minLength: 1, maxLength: 3 }), (name, edits) => {
      const result = readFiscalDocument(Buffer.from(edits.reduce(mutate, sample(name))));
      if (!result.ok) expect(result.message).toMatch(/^\p{Lu}[^]+\.$/u);
      else if (isFiscalNote(result.document)) expect(result.document.computedTotal).toMatch(/^-?\d+\.\d\d$/);
      else expect(describeDocument(result.document)).toBeTypeOf('string');
    });
  });

  test('any one value may be replaced by junk', () => {
    holds(fc.constantFrom(...SAMPLES), fc.nat(), junk, (name, place, value) => {
      const parts = sample(name).split(/(?<=>)([^<\s][^<]*)(?=<\/)/);
      parts[2 * (place % (parts.length >> 1)) + 1] = value;
      expect(readFiscalDocument(parts.join('')).ok).toBeTypeOf('boolean');
    });
  });

  test('a file cut anywhere is never read as a document', () => {
    holds(fc.constantFrom(...SAMPLES), fc.nat(), (name, place) => {
      const xml = sample(name).trim();
      expect(readFiscalDocument(xml.slice(0, place % xml.length)).ok).toBe(false);
    });
  });
});
