import { buffer } from 'node:stream/consumers';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { gzippedFile, writeZip } from './write-zip.ts';

const zipOf = (groups) => buffer(writeZip(groups, '2026-03-10T09:30:00'));

test('another reader gets back the names, the time and the bytes, with their checksums', async () => {
  const files = { 'loja/ação.xml': Buffer.from([0xff, 0xfe, 0, 13, 10]), 'vazio.txt': Buffer.alloc(0) };
  const groups = await Promise.all(
    Object.entries(files).map(async ([name, bytes]) => [await gzippedFile(name, bytes)]),
  );
  const zip = new Uint8Array(await zipOf([[], ...groups]));
  const read = {};
  for (const entry of await new ZipReader(new Uint8ArrayReader(zip)).getEntries()) {
    read[entry.filename] = Buffer.from(await entry.getData(new Uint8ArrayWriter(), { checkSignature: true }));
    expect(entry.lastModDate).toEqual(new Date(2026, 2, 10, 9, 30));
  }
  expect(read).toEqual(files);
});

test('it holds more than the 65,535 files of a classic ZIP', async () => {
  const { gzipped } = await gzippedFile('', 'cupom');
  const zip = await zipOf([Array.from({ length: 66_000 }, (_, index) => ({ name: `${index}.xml`, gzipped }))]);
  let count = 0;
  const last = unzipSync(zip, { filter: () => (count += 1) === 66_000 });
  expect([count, Buffer.from(last['65999.xml']).toString()]).toEqual([66_000, 'cupom']);
});
