import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AREAS } from '@webgestor/app/server';
import { sefazContract } from '@webgestor/invoices/contract';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { pfxOf } from '../support/certificates.ts';
import { BRANCH, cancellation, HEAD_OFFICE, STRANGER } from '../support/index.ts';
import { distributionReply, summaryOf } from '../support/sefaz.ts';
import { bought, PFX, startConnected } from './connected.ts';

const CORPUS = process.env.WEBGESTOR_CORPUS;

let sefaz, network, api, upload, inbox, standing, asked, fetchIn;

beforeEach(async () => {
  ({ sefaz, network, api, upload, inbox, standing, asked, fetchIn } = await startConnected());
});

test.each(['CN', 'serialNumber', 'SAN'])('a certificate with its CNPJ only in the %s serves', async (place) => {
  expect((await upload(pfxOf(HEAD_OFFICE, { place }))).msg).toBe(
    'Certificado de FARMACIA MODELO LTDA guardado para 2 lojas.',
  );
  sefaz.documents[HEAD_OFFICE.cnpj] = [bought(1).xml];
  await fetchIn(0);
  expect(await inbox()).toBe(1);
  await expect(upload(pfxOf(STRANGER, { place }))).rejects.toThrow('77.888.999/0001');
  await expect(upload(pfxOf({ cnpj: '12345678909' }, { place }))).rejects.toThrow('não é de uma empresa');
});

test('a certificate that cannot serve is refused by its fault, and one that can is never shown again', async () => {
  for (const [attempt, message] of [
    [() => upload(PFX, 'outra'), 'A senha do certificado está errada.'],
    [
      () => upload(pfxOf(HEAD_OFFICE, { validUntil: '2026-03-01' })),
      'O certificado venceu em 01/03/2026. Envie o novo.',
    ],
    [() => upload(pfxOf(STRANGER)), expect.stringContaining('não é uma das suas lojas')],
    [() => upload(pfxOf({ cnpj: '12345678909' })), 'Este certificado não é de uma empresa (e-CNPJ).'],
    [() => upload(PFX.subarray(0, 500)), 'Este arquivo não é um certificado A1 (.pfx ou .p12).'],
  ])
    expect((await network.refusalOf(attempt)).message).toEqual(message);

  expect(await upload(pfxOf(BRANCH, { algorithm: 'aes256' }))).toEqual({
    msg: 'Certificado de FARMACIA MODELO LTDA guardado para 2 lojas.',
  });
  expect(JSON.stringify(await network.rows('select * from certificados, auditoria'))).not.toMatch(
    /PRIVATE|senha do a1/,
  );
});

test.runIf(spawnSync('openssl', ['version']).status === 0)(
  "OpenSSL's own files open, with an accent in the password",
  async () => {
    const folder = mkdtempSync(join(tmpdir(), 'pfx-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const openssl = (command, ...more) =>
      execFileSync('openssl', [...command.split(' '), ...more], { cwd: folder, stdio: 'pipe' });
    openssl(
      'req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj',
      `/CN=MODELO, FILHOS & CIA:${HEAD_OFFICE.cnpj}`,
    );
    const pfx = openssl('pkcs12 -export -inkey key -in cert -passout pass:ação');
    expect((await upload(pfx, 'ação')).msg).toContain('MODELO, FILHOS & CIA');
  },
);

test('the inbox fills itself page by page, for each store under the one certificate', async () => {
  const [whole, cancelled] = [bought(1), bought(2)];
  const summaries = Array.from({ length: 51 }, (_, index) => summaryOf(bought(index + 1)));
  sefaz.documents[HEAD_OFFICE.cnpj] = [
    ...summaries,
    '<nfeProc><NFe>',
    whole.xml,
    cancellation(cancelled).xml,
    summaryOf(bought(3), 3),
  ];
  sefaz.documents[BRANCH.cnpj] = [bought(99, { recipient: BRANCH }).xml];

  const job = AREAS.jobs.find(({ name }) => name === 'notas da SEFAZ');
  await job.run(network.runtime);
  expect(await inbox()).toBe(2);
  expect(asked()).toEqual([0, 50]);
  expect(sefaz.calls[0].peer.subject).toContain(HEAD_OFFICE.cnpj);
  expect((await api(sefazContract.invoices, {})).total).toBe(48);
  expect(await standing()).toMatchObject({
    problema: null,
    recusados: 1,
    ultima_recusa: expect.stringContaining('incompleto'),
  });
  expect(
    Buffer.from((await network.rows('select xml from notas_recebidas where filial_id = 1'))[0].xml).toString(),
  ).toBe(whole.xml);
});

test('SEFAZ is asked once an hour, however many servers start and whoever presses the button', async () => {
  sefaz.documents[HEAD_OFFICE.cnpj] = [bought(1).xml];
  await Promise.all([fetchIn(0), fetchIn(0), api(sefazContract.fetch, {})]);
  await fetchIn(59);
  expect((await network.refusalOf(() => api(sefazContract.fetch, {}))).message).toContain('10/03/2026 13:01');
  expect(asked()).toEqual([0]);
  await fetchIn(62);
  await fetchIn(120);
  expect(asked()).toEqual([0, 1]);
});

test.each([
  ['misuse', distributionReply(656, 40, 0), /Outro programa/, 40],
  ['an NSU too high', distributionReply(589, 0, 3), /589/, 3],
  ['a rejection', distributionReply(593, 0, 0), /593/, 7],
  ['an error of its own', 500, /HTTP 500/, 7],
  ['a page that is no reply', '<html></html>', /não pôde ser lida/, 7],
])('after %s it says so, waits the hour, and goes on from the right place', async (_name, reply, problem, next) => {
  sefaz.replies.push(distributionReply(138, 7, 9, [bought(1).xml]), reply);
  await fetchIn(0);
  expect((await standing()).problema).toMatch(problem);
  expect(await inbox()).toBe(1);
  sefaz.documents[HEAD_OFFICE.cnpj] = Array(next).fill(null);
  await fetchIn(59);
  await fetchIn(62);
  expect(asked()).toEqual([0, 7, next]);
  expect((await standing()).problema).toBeNull();
});

test('a server that cannot be trusted is not spoken to, and is tried again soon', async () => {
  await fetchIn(0, { ...sefaz.settings, WEBGESTOR_SEFAZ_CA: '' });
  expect((await standing()).problema).toContain('WEBGESTOR_SEFAZ_CA');
  expect(asked()).toEqual([]);
  await fetchIn(6);
  expect(asked()).toEqual([0]);
});

test('a certificate that expires in use is named, and no longer sent', async () => {
  await network.rows("update certificados set valido_ate = '2026-03-09T15:00:00Z'");
  await expect(api(sefazContract.fetch, {})).rejects.toThrow('O certificado venceu em 09/03/2026.');
  expect(sefaz.calls).toEqual([]);
});

test.runIf(CORPUS)("the service's recorded replies are understood", async () => {
  const places = [];
  for (const [hour, name] of [
    '137-nothing-new',
    '138-summary-and-invoice',
    '589-nsu-too-high',
    '138-50-documents',
  ].entries()) {
    sefaz.replies = [readFileSync(join(CORPUS, 'nfe', `distribution-${name}.xml`)), distributionReply(137, 0, 0)];
    await fetchIn(62 * hour);
    places.push((await network.rows('select ultimo_nsu from consultas_sefaz'))[0].ultimo_nsu);
  }
  expect(places).toEqual([51, 201, 0, 6811]);
  expect(
    await network.rows(
      'select (select count(*) from resumos_nfe) as summaries, (select count(*) from manifestacoes) as events',
    ),
  ).toEqual([{ summaries: 7, events: 10 }]);
  // The one whole invoice among them is addressed to another company.
  expect(await network.rows('select nsu from documentos_sefaz_recusados')).toEqual([{ nsu: 201 }]);
});
