import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { expandFiles } from './expand-files.ts';

const text = strToU8('<a>conteúdo que se repete, repete, repete</a>');

async function expand(bytes, name = 'a.zip') {
  const found = [];
  for await (const file of expandFiles([{ name, size: bytes.length, read: () => bytes }], {
    maxFileBytes: 1024 * 1024,
  }))
    found.push([file.name, file.problem ?? file.bytes.length]);
  return found;
}

/** Overwrites a 32-bit field of the first entry in a ZIP's directory. */
function withDirectoryField(zip, offset, value) {
  const bytes = Buffer.from(zip);
  bytes.writeUInt32LE(value, bytes.indexOf('PK\x01\x02') + offset);
  return bytes;
}

test('folders and ZIPs inside a ZIP are opened, and what the system left there is not', async () => {
  const zip = zipSync({
    pasta: { 'x.xml': text, '.DS_Store': text },
    '__MACOSX/._x.xml': text,
    'b.zip': zipSync({ 'y.xml': text }),
  });
  expect(await expand(zip)).toEqual([
    ['a.zip/pasta/x.xml', text.length],
    ['a.zip/b.zip/y.xml', text.length],
  ]);
});

test('two entries of one name are both read', async () => {
  const zip = Buffer.from(
    Buffer.from(zipSync({ 'x1.xml': text, 'x2.xml': strToU8('<b/>') }))
      .toString('latin1')
      .replaceAll('x2.xml', 'x1.xml'),
    'latin1',
  );
  expect(await expand(zip)).toEqual([
    ['a.zip/x1.xml', text.length],
    ['a.zip/x1.xml', 4],
  ]);
});

test('a damaged or oversized entry spares the others', async () => {
  const zip = zipSync({ 'ruim.xml': text, 'enorme.xml': new Uint8Array(2 * 1024 * 1024), 'bom.xml': text });
  zip.fill(0xff, 38, 44);
  expect(Object.fromEntries(await expand(zip))).toEqual({
    'a.zip/ruim.xml': 'O arquivo está danificado dentro do ZIP.',
    'a.zip/enorme.xml': 'O arquivo passa do limite de 1 MB.',
    'a.zip/bom.xml': text.length,
  });
});

test('an entry that grows past the size that it declares is refused', async () => {
  expect(await expand(withDirectoryField(zipSync({ 'x.xml': new Uint8Array(5_000_000) }), 24, 100))).toEqual([
    ['a.zip/x.xml', 'O arquivo está danificado dentro do ZIP.'],
  ]);
});

const nested = (depth) => (depth === 0 ? text : zipSync({ 'n.zip': nested(depth - 1) }));

test.each([
  ['cut short', zipSync({ 'x.xml': text }).slice(0, 60), 'danificado ou incompleto'],
  ['empty', zipSync({}), 'está vazio'],
  ['locked', withDirectoryField(zipSync({ 'x.xml': text }).fill(1, 6, 7), 8, 1), 'protegido por senha'],
  ['nested too deep', nested(4), 'mais de 3 níveis'],
  [
    'a bomb',
    withDirectoryField(zipSync({ 'x.xml': text, 'y.xml': new Uint8Array(99) }, { level: 0 }), 24, 0xffff_fff0),
    'limite de 4 GB',
  ],
])('a ZIP that is %s is refused with the cause', async (_name, bytes, cause) => {
  expect(await expand(bytes)).toEqual([[expect.any(String), expect.stringContaining(cause)]]);
});
