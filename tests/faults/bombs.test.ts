import { gzipSync } from 'node:zlib';
import { productSheet } from '@webgestor/catalog/contract';
import { importContract } from '@webgestor/integration/contract';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { SERVER_URL } from '../support/postgres.ts';
import { workbook } from '../support/sheets.ts';
import { IS_FULL, LONG } from './depth.ts';
import { HEAVY_REQUESTS, prepare, SMALL_HEAP } from './heavy-requests.ts';
import { health, installed, signedIn, uploadOf } from './served.ts';

const MB = 1024 * 1024;

/** Makes a ZIP claim that its large entries are small. */
function understated(zip) {
  const bytes = Buffer.from(zip);
  for (const [signature, offset] of [
    ['PK\x03\x04', 22],
    ['PK\x01\x02', 24],
  ])
    for (let at = bytes.indexOf(signature); at >= 0; at = bytes.indexOf(signature, at + 1))
      if (bytes.readUInt32LE(at + offset) > MB) bytes.writeUInt32LE(1000, at + offset);
  return bytes;
}

test.skipIf(SERVER_URL)(
  'oversized bodies and bombs are refused by a server with a small heap, which goes on',
  LONG,
  async () => {
    const program = await (await installed()).setUp();
    const { api, origin, token } = await signedIn(
      (await program.serve(['serve'], { NODE_OPTIONS: '--max-old-space-size=192' })).url,
    );
    const spaces = Buffer.alloc(320 * MB, ' ');
    const sheetBomb = zipSync(
      { ...unzipSync(workbook([['Produto']])), 'xl/worksheets/sheet1.xml': spaces },
      { level: 1 },
    );
    const gzipBomb = gzipSync(spaces, { level: 1 });

    const post = (body, headers) =>
      fetch(`${origin}/webgestor/api/cadastros/produtos/`, {
        method: 'POST',
        body,
        headers: { authentication: token, 'content-type': 'application/json', ...headers },
      });
    expect((await post(`"${'x'.repeat(1.2 * MB)}"`)).status).toBe(413);
    expect((await post(gzipBomb.subarray(0, MB / 2), { 'content-encoding': 'gzip' })).status).toBe(400);

    for (const arquivo of [sheetBomb, understated(sheetBomb)])
      expect(await api(productSheet.load, { arquivo }).catch((error) => error)).toMatchObject({
        message: expect.stringContaining('grande demais'),
      });

    const reply = `<retDistDFeInt><cStat>138</cStat><loteDistDFeInt><docZip NSU="1" schema="procNFe">${gzipBomb.toString('base64')}</docZip></loteDistDFeInt></retDistDFeInt>`;
    const files = {
      'bomba.zip': sheetBomb,
      'mentirosa.zip': understated(sheetBomb),
      'bomba.xml.gz': gzipBomb,
      'resposta.xml': Buffer.from(reply),
    };
    const { lista } = await api(
      importContract.load,
      uploadOf(...Object.entries(files).map(([name, bytes]) => ({ name, bytes }))),
    );
    expect(new Set(lista.map(({ situacao }) => situacao))).toEqual(new Set(['recusado']));
    expect(await health(origin)).toBe(200);
  },
);

async function expectAnswered(requests) {
  const program = await (await installed()).setUp();
  const served = await signedIn((await program.serve(['serve'], SMALL_HEAP)).url);
  for (const heavy of requests) expect(await (await prepare(heavy, served))(), heavy.name).toContain(heavy.says);
  expect(await health(served.origin)).toBe(200);
}

test.skipIf(SERVER_URL)('small requests that would take much memory are answered under a 400 MB heap', LONG, () =>
  expectAnswered(HEAVY_REQUESTS.filter(({ quick }) => quick)),
);

test.runIf(IS_FULL).each(HEAVY_REQUESTS.filter(({ quick }) => !quick))('under a 400 MB heap: $name', LONG, (heavy) =>
  expectAnswered([heavy]),
);
