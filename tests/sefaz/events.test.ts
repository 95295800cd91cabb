import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inboxContract } from '@webgestor/invoices/contract';
import { beforeEach, expect, test } from 'vitest';
import { validateXML } from 'xmllint-wasm';
import { HEAD_OFFICE } from '../support/index.ts';
import { eventOf, eventReply, isSigned, summaryOf } from '../support/sefaz.ts';
import { bought, startConnected } from './connected.ts';

const CORPUS = process.env.WEBGESTOR_CORPUS;
const [AWARE, CONFIRM, DISOWN, NOT_DONE] = ['210210', '210200', '210220', '210240'];
const note = bought(1);

let sefaz, network, api, inbox, addressed, manifest, byKey, fetchIn;

beforeEach(async () => {
  ({ sefaz, network, api, inbox, addressed, manifest, byKey, fetchIn } = await startConnected());
  sefaz.documents[HEAD_OFFICE.cnpj] = [summaryOf(note)];
  await fetchIn(0);
});

const registered = () => sefaz.events.map(({ type, sequence }) => `${type}/${sequence}`);
const sentElsewhere = (...events) =>
  sefaz.events.push(...events.map(([type, sequence]) => ({ key: note.key, type, sequence })));
const shown = async () => (await addressed('todas'))[0];
const setClock = (time) => (network.clock.now = new Date(`2026-${time}-03:00`));

test('awareness does not move the 90 days, the XML follows, and confirming concludes', async () => {
  // 29 more days of March, 30 of April and 31 of May.
  const deadline = { prazo: '2026-05-31', prazo_em: new Date('2026-05-31T08:00:00-03:00') };
  expect(await addressed()).toMatchObject([{ nota_fiscal: '1', tem_xml: false, evento: null, ...deadline }]);
  await manifest(note, AWARE);
  expect(await addressed()).toMatchObject([{ evento: AWARE, ...deadline }]);
  sefaz.documents[HEAD_OFFICE.cnpj].push(note.xml);
  await fetchIn(62);
  expect([await inbox(), await addressed(), await addressed('abertas')]).toMatchObject([1, [], [deadline]]);
  await manifest(note, CONFIRM);
  expect([await addressed('abertas'), await shown()]).toMatchObject([[], { evento: CONFIRM, prazo: null }]);
});

test('the time runs from the authorisation and not from the issue, by a summary or by an XML', async () => {
  const [summarised, uploaded] = [2, 3].map((number) => {
    const { key, xml } = bought(number, { issuedAt: '2026-02-25T08:00:00-03:00' });
    return { key, xml: xml.replace(/<dhRecbto>[^<]*/, '<dhRecbto>2026-03-01T23:30:00-03:00') };
  });
  sefaz.documents[HEAD_OFFICE.cnpj].push(summaryOf(summarised));
  await fetchIn(62);
  await api(inboxContract.receive, { xml_original: Buffer.from(uploaded.xml) });
  const open = { prazo: '2026-05-30', eventos_possiveis: [AWARE, CONFIRM, DISOWN, NOT_DONE] };
  expect((await addressed('todas')).slice(1)).toMatchObject([open, open]);
});

test('an event that is out of time is neither offered nor sent', async () => {
  setClock('03-12T08:01:00');
  expect((await shown()).eventos_possiveis).toEqual([CONFIRM, DISOWN, NOT_DONE]);
  expect((await network.refusalOf(() => manifest(note, AWARE))).message).toContain('terminou em 12/03/2026 08:00');
  setClock('05-31T07:59:00');
  expect(await addressed()).toMatchObject([{ eventos_possiveis: [CONFIRM, DISOWN, NOT_DONE] }]);
  setClock('05-31T08:01:00');
  expect([await addressed(), await addressed('abertas')]).toMatchObject([[], [{ eventos_possiveis: [] }]]);
  expect((await network.refusalOf(() => manifest(note, CONFIRM))).message).toContain('terminou em 31/05/2026 08:00');
  expect(sefaz.calls).toHaveLength(1);
});

test("an event that is late only by SEFAZ's clock is not kept", async () => {
  sefaz.now = () => new Date('2026-03-13T00:00:00Z');
  expect((await network.refusalOf(() => manifest(note, AWARE))).message).toContain(
    'o prazo desta manifestação já terminou (596)',
  );
});

test('confirm, disown and confirm again leaves it confirmed, and there is no third time', async () => {
  for (const evento of [CONFIRM, DISOWN, CONFIRM]) {
    expect((await manifest(note, evento)).msg).toBe('Manifestação registrada para 1 nota.');
    expect((await shown()).evento).toBe(evento);
  }
  expect((await manifest(note, CONFIRM)).msg).toBe('1 nota já tinha esta manifestação.');
  await manifest(note, DISOWN);
  expect(await shown()).toMatchObject({ evento: DISOWN, eventos_possiveis: [NOT_DONE] });
  expect((await network.refusalOf(() => manifest(note, CONFIRM))).message).toContain('não aceita a terceira');
  expect((await network.refusalOf(() => manifest(note, AWARE))).message).toContain('a ciência não vale');
  expect(registered()).toEqual(['210200/1', '210220/1', '210200/2', '210220/2']);
  expect(sefaz.calls).toHaveLength(5);
});

test('after other software confirmed and disowned, our confirmation is sent again to be the last', async () => {
  sentElsewhere([CONFIRM, 1], [DISOWN, 1]);
  await manifest(note, CONFIRM);
  expect([registered().at(-1), (await shown()).evento]).toEqual(['210200/2', CONFIRM]);
});

test('a duplicate that cannot be made the last is not reported as registered', async () => {
  sentElsewhere([CONFIRM, 1], [CONFIRM, 2], [DISOWN, 1]);
  await expect(manifest(note, CONFIRM)).rejects.toThrow(/^Não foi registrada para 1 nota.*duas vezes/);
  expect(await shown()).toMatchObject({ evento: null, eventos_possiveis: [DISOWN, NOT_DONE] });
});

test('awareness that other software gave stands', async () => {
  sentElsewhere([AWARE, 1]);
  expect((await manifest(note, AWARE)).msg).toBe('1 nota já tinha esta manifestação.');
  expect((await shown()).evento).toBe(AWARE);
});

test("other software's events count by when SEFAZ registered them, in whatever order they come", async () => {
  await manifest(note, NOT_DONE, 'A mercadoria não chegou à loja');
  sefaz.documents[HEAD_OFFICE.cnpj].push(
    eventOf(note, CONFIRM, 2, '2026-03-10T15:30:00Z'),
    eventOf(note, CONFIRM, 1, '2026-03-03T12:00:00Z'),
    eventOf(note, DISOWN, 1, '2026-03-04T12:00:00Z'),
  );
  await fetchIn(62);
  expect(await shown()).toMatchObject({ evento: CONFIRM, eventos_possiveis: [DISOWN, NOT_DONE] });
});

test('of several invoices, each that is not registered is named', async () => {
  const old = bought(2, { issuedAt: '2026-02-01T08:00:00-03:00' });
  sefaz.documents[HEAD_OFFICE.cnpj].push(summaryOf(old));
  await fetchIn(62);
  await expect(manifest([note, old], AWARE)).rejects.toThrow(
    'Manifestação registrada para 1 nota. Não foi registrada para 1 nota. Nota 2 de Distribuidora Horizonte: o prazo desta manifestação terminou em 11/02/2026 08:00.',
  );
});

test('the signature covers the reason, whatever it holds', async () => {
  await manifest(note, NOT_DONE, 'Caixas <molhadas> & "sem nota"\n— devolução');
  const { body } = sefaz.calls.at(-1);
  expect([isSigned(body), isSigned(body.replace('molhadas', 'secas'))]).toEqual([true, false]);
});

test('an event is not kept when SEFAZ rejects it, nor sent without its reason', async () => {
  expect((await network.refusalOf(() => manifest(note, NOT_DONE, 'curta'))).field).toBe('justificativa');
  sefaz.replies.push(eventReply(650));
  expect((await network.refusalOf(() => manifest(note, DISOWN))).message).toContain(
    'Nota 1 de Distribuidora Horizonte: Motivo 650',
  );
});

test.runIf(CORPUS)('events and queries are valid by the official schemas', async () => {
  for (const evento of [AWARE, CONFIRM, DISOWN, NOT_DONE, CONFIRM])
    await manifest(note, evento, 'A mercadoria não chegou à loja');
  await byKey(note.key);
  sefaz.documents[HEAD_OFFICE.cnpj].push(note.xml);
  sefaz.stateOf(HEAD_OFFICE.cnpj).place = 2;
  for (const minutes of [62, 124]) await fetchIn(minutes);

  async function errorsOf(root, bodies, folder, main) {
    const path = join(CORPUS, 'nfe-xsd', folder);
    const files = readdirSync(path).map((fileName) => ({ fileName, contents: readFileSync(join(path, fileName)) }));
    const xml = bodies.map((body, index) => ({
      fileName: `${index}.xml`,
      contents: new RegExp(`<${root}.*</${root}>`)
        .exec(body)[0]
        .replace(/^<detEvento/, '$& xmlns="http://www.portalfiscal.inf.br/nfe"'),
    }));
    const isMain = ({ fileName }) => fileName.startsWith(main);
    return (await validateXML({ xml, schema: files.filter(isMain), preload: files.filter((file) => !isMain(file)) }))
      .errors;
  }
  const [queries, events] = ['/distribuicao', '/eventos'].map((service) =>
    sefaz.calls.flatMap(({ path, body }) => (path === service ? body : [])),
  );
  expect(queries.join()).toMatch(/<distNSU>.*<consChNFe>.*<consNSU>/);
  expect(await errorsOf('distDFeInt', queries, 'distribution', 'distDFeInt')).toEqual([]);
  expect(await errorsOf('envEvento', events, 'events', 'envEvento')).toEqual([]);
  for (const body of events)
    expect(await errorsOf('detEvento', [body], 'events', `e${/<tpEvento>(\d+)/.exec(body)[1]}`)).toEqual([]);
});
