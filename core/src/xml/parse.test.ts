import { expect, test } from 'vitest';
import { glanceAtNote } from './glance.ts';
import { parseXml } from './parse.ts';

test('signatures are left unread, and all around them is read', () => {
  const signature = '<Signature xmlns="x"><a>1</a><Signature><a>2</a></Signature></Signature>';
  const root = parseXml(`<r><a>antes</a>${signature}<b><![CDATA[<Signature>]]></b>${signature}<a>depois</a></r>`);
  expect(root.find('Signature')).toEqual([]);
  expect(root.find('a').map((each) => each.ownText())).toEqual(['antes', 'depois']);
  expect(root.child('r').text('b')).toBe('<Signature>');
});

test('damage inside a signature is still damage', () => {
  expect(() => parseXml('<r><Signature><a></Signature></r>')).toThrow('danificado');
});

test.each([
  ['<mod>55</mod><dhEmi>2026-03-10T09:00:00-03:00</dhEmi>', { isReceipt: false, issued: '202603100900000300' }],
  ['<n:mod>65</n:mod><n:dhEmi>2026-03-10T09:00:00</n:dhEmi>', { isReceipt: true, issued: '20260310090000' }],
  ['<mod>59</mod><dEmi>20260310</dEmi>', { isReceipt: true, issued: '20260310' }],
  ['<mod>57</mod><dhEmi>2026-03-10T09:00:00</dhEmi>', null],
])('a glance at %s', (xml, expected) => {
  expect(glanceAtNote(new TextEncoder().encode(xml))).toEqual(expected);
});
