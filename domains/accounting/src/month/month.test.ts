import { createHash } from 'node:crypto';
import { billsContract } from '@webgestor/payables/contract';
import { sql } from 'kysely';
import { afterEach, describe, expect, test } from 'vitest';
import {
  BRANCH,
  cancellation,
  HEAD_OFFICE,
  invoice,
  item,
  receipt,
  SUPPLIER,
  voiding,
  xmlFile,
} from '../../../../tests/support/documents.ts';
import { startMailbox } from '../../../../tests/support/mailbox.ts';
import { COMPANY, numbered, openPackage } from '../../../../tests/support/month.ts';
import { startNetwork } from '../../../../tests/support/network.ts';
import { openTill, pushedSale, soldItem } from '../../../../tests/support/till.ts';
import { monthContract, monthScreen } from './month.contract.ts';

const MARCH = { raiz: COMPANY, mes: '2026-03' };
const [MATRIZ, FILIAL] = [`${HEAD_OFFICE.cnpj}-matriz`, `${BRANCH.cnpj}-filial-manaus`];

let network;

const fetchPath = (url) => network.server.inject({ url });
const packageOf = async (month) =>
  openPackage((await fetchPath((await network.api(monthContract.link, month)).path)).rawPayload);
const columns = (rows, ...titles) => rows.map((row) => titles.map((title) => row[title] ?? null));
const rewritten = (file, xml) => ({ ...file, ...xmlFile(file.name, xml) });
const digestOf = (bytes) => createHash('sha256').update(bytes).digest('hex');

const SUPPLEMENT = { ncm: '21069090' };

test("a month's package holds each XML as it came, and sheets that add up by hand", async () => {
  network = await startNetwork();
  const underSt = receipt(1, [
    item(1, 2, '10.00', { cfop: '5405' }),
    item(2, 1, '4.00', { cfop: '5405', ...SUPPLEMENT }),
  ]);
  const plain = receipt(2, [item(1, 3, '10.00'), item(2, 1, '15.00', SUPPLEMENT)]);
  const taxed = rewritten(plain, plain.xml.replaceAll('<CST>60</CST>', '<CST>00</CST><vICMS>1.50</vICMS>'));
  taxed.bytes = new Uint8Array(Buffer.from(`\ufeff${taxed.xml}\r\n`, 'utf16le'));
  taxed.read = () => taxed.bytes;
  const [cancelled, pushed, neverCame] = numbered([3, 7, 10]);
  const [denied] = numbered([4], { cStat: '301' });
  const [[attempt], [reissued]] = [numbered([6], { cStat: null }), numbered([6], { emissionType: '9' })];
  const [inManaus] = numbered([1], { issuer: BRANCH, issuedAt: '2026-03-01T00:30:00-04:00' });
  const loss = invoice(1, [item(1, 1, '6.00', { cfop: '5927' })], { issuer: HEAD_OFFICE });
  const returned = invoice(2, [item(2, 1, '4.00', { cfop: '1411', ...SUPPLEMENT })], {
    issuer: HEAD_OFFICE,
    recipient: undefined,
    issuedAt: '2026-03-10T10:00:00-03:00',
    entry: true,
    purpose: '4',
    references: [underSt.key],
  });
  const [bought, undone] = [50, 51].map((number) =>
    invoice(number, [item(1, 100, '3.00')], { instalments: [{ dueDate: '2026-03-20', amount: '300.00' }] }),
  );
  const letter = xmlFile('cce.xml', cancellation(bought).xml.replaceAll('110111', '110110'));
  const [cancels, cancelsNothing, cancelsInvoice] = [cancelled, neverCame, undone].map((file) => cancellation(file));
  const inFebruary = numbered([1], { series: 2, issuer: BRANCH, issuedAt: '2026-03-01T00:30:00-03:00' });
  await network.load([bought], { lancar: true });
  await network.load([undone]);
  await network.load([underSt, taxed, cancelled, denied, voiding(5, 5), attempt, reissued, inManaus, ...inFebruary]);
  await network.load([cancels, cancelsNothing, cancelsInvoice, letter, loss, returned]);
  const sale = pushedSale(900, [soldItem(1, 1, '8.00', { cfop: '5405' })], '8.00', { nfce: { chave: pushed.key } });
  await (await openTill(network)).push('sales', sale);
  await network.api(billsContract.pay, { contas: [{ contas_pagar_id: 1 }] });

  const { files, sheet, text } = await packageOf(MARCH);
  const expected = {
    [`${MATRIZ}/nfce/${underSt.key}.xml`]: underSt,
    [`${MATRIZ}/nfce/${taxed.key}.xml`]: taxed,
    [`${MATRIZ}/nfce/${cancelled.key}.xml`]: cancelled,
    [`${MATRIZ}/nfce/${reissued.key}.xml`]: reissued,
    [`${MATRIZ}/substituidas/${attempt.key}.xml`]: attempt,
    [`${MATRIZ}/denegadas/${denied.key}.xml`]: denied,
    [`${MATRIZ}/inutilizacoes/65-1-5-5.xml`]: voiding(5, 5),
    [`${MATRIZ}/cancelamentos/${cancelled.key}-110111-1.xml`]: cancels,
    [`${MATRIZ}/cancelamentos/${neverCame.key}-110111-1.xml`]: cancelsNothing,
    [`${MATRIZ}/cancelamentos/${undone.key}-110111-1.xml`]: cancelsInvoice,
    [`${MATRIZ}/eventos/${bought.key}-110110-1.xml`]: letter,
    [`${MATRIZ}/nfe-emitidas/${loss.key}.xml`]: loss,
    [`${MATRIZ}/nfe-emitidas/${returned.key}.xml`]: returned,
    [`${MATRIZ}/nfe-recebidas/${bought.key}.xml`]: bought,
    [`${MATRIZ}/nfe-recebidas/${undone.key}.xml`]: undone,
    [`${FILIAL}/nfce/${inManaus.key}.xml`]: inManaus,
  };
  expect(
    Object.fromEntries(
      Object.entries(files).flatMap(([name, bytes]) => (name.endsWith('.xml') ? [[name, digestOf(bytes)]] : [])),
    ),
  ).toEqual(Object.fromEntries(Object.entries(expected).map(([name, { bytes }]) => [name, digestOf(bytes)])));

  const documents = sheet('documentos');
  expect(columns(documents, 'Modelo', 'Número', 'Situação', 'Valor', 'Nos totais')).toEqual([
    ['NF-e', 1, 'Autorizada', 6, 'Sim'],
    ['NFC-e', 1, 'Autorizada', 24, 'Sim'],
    ['NFC-e', 2, 'Autorizada', 45, 'Sim'],
    ['NFC-e', 3, 'Cancelada', 10, 'Não'],
    ['NFC-e', 6, 'Autorizada', 10, 'Sim'],
    ['NFC-e', 7, 'Registrada sem o XML', 8, 'Sim'],
    ['NF-e', 2, 'Autorizada', 4, 'Sim'],
    ['NFC-e', 4, 'Denegada', 10, 'Não'],
    ['NFC-e', 6, 'Substituída por outra emissão', 10, 'Não'],
    ['NFC-e', 10, 'Cancelada', null, 'Não'],
    ['NF-e', 50, 'Lançada', 300, 'Sim'],
    ['NF-e', 51, 'Cancelada', 300, 'Não'],
    ['NFC-e', 1, 'Autorizada', 10, 'Sim'],
  ]);
  expect(documents.filter(({ Arquivo }) => Arquivo && !files[Arquivo])).toEqual([]);
  expect(
    columns(
      sheet('totais-por-cfop-e-cst'),
      'Loja',
      'Movimento',
      'CFOP',
      'Origem e CST ou CSOSN',
      'Valor',
      'ICMS destacado',
    ),
  ).toEqual([
    ['Matriz', 'Saída', '5102', '000', 45, 3],
    ['Matriz', 'Saída', '5102', '060', 10, 0],
    ['Matriz', 'Saída', '5405', '060', 24, 0],
    ['Matriz', 'Saída', '5927', '060', 6, 0],
    ['Matriz', 'Saída sem XML', '5405', null, 8, null],
    ['Matriz', 'Entrada de emissão própria', '1411', '060', 4, 0],
    ['Matriz', 'Recebida, com entrada no mês', '5102', '060', 300, 0],
    ['Filial Manaus', 'Saída', '5102', '060', 10, 0],
  ]);
  // The supplement sold under ST came back. Medicine under ST is 20 + 10 + 8 at the head office.
  expect(
    columns(
      sheet('receita-segregada'),
      'Tributação integral',
      'Monofásico',
      'Substituição tributária (ST)',
      'Monofásico e ST',
      'Receita',
    ),
  ).toEqual([
    [15, 30, 0, 38, 83],
    [0, 0, 0, 10, 10],
    [15, 30, 0, 48, 93],
  ]);
  expect(columns(sheet('contas-pagas'), 'Pago a', 'Pago', 'Chave da NF-e')).toEqual([
    [SUPPLIER.name, 300, bought.key],
    [null, 300, null],
  ]);
  expect(columns(sheet('numeros-faltantes'), 'Loja', 'Modelo', 'Série', 'Do número', 'Ao número')).toEqual([
    ['Matriz', 'NFC-e', 1, 8, 9],
  ]);
  expect(columns(sheet('documentos-sem-xml'), 'Chave', 'Nº da venda')).toEqual([
    [pushed.key, 900],
    [neverCame.key, null],
  ]);
  for (const line of [
    'com 16 arquivos XML',
    'O mês ainda não terminou',
    '2 números faltam',
    'Informe o regime',
    'confirmar com o contador',
  ])
    expect(text('LEIA-ME.txt')).toContain(line);

  expect(await network.api(monthContract.overview, MARCH)).toMatchObject({
    receita: { plain: '15.00', monophase: '30.00', st: '0.00', both: '48.00' },
    lojas: [
      { vendas: 5, sem_xml: 1, outros: 5, notas_recebidas: 2, inutilizacoes: 1, contas_pagas: 1, numeros_faltantes: 2 },
      { vendas: 1, sem_xml: 0, outros: 0 },
    ],
  });
  const february = await packageOf({ ...MARCH, mes: '2026-02' });
  expect(columns(february.sheet('documentos'), 'Chave')).toEqual([[inFebruary[0].key]]);
});

test('an inutilização made after the month ended goes with the month whose numbers it voids', async () => {
  network = await startNetwork();
  await network.load([...numbered([1, 3], { issuedAt: '2026-02-10T09:00:00-03:00' }), voiding(2, 2)]);
  const { files, sheet } = await packageOf({ ...MARCH, mes: '2026-02' });
  expect([`${MATRIZ}/inutilizacoes/65-1-2-2.xml` in files, sheet('numeros-faltantes')]).toEqual([true, []]);
});

test('a receipt that its store cancelled through the API is listed as lacking its cancellation', async () => {
  network = await startNetwork();
  const [sale] = numbered([1]);
  await network.load([sale]);
  await (await openTill(network)).push('cancellations', { chave: sale.key });
  const { sheet } = await packageOf(MARCH);
  expect(columns(sheet('documentos-sem-xml'), 'Chave', 'XML que falta')).toEqual([[sale.key, 'Cancelamento']]);
  expect(sheet('totais-por-cfop-e-cst')).toEqual([]);
});

test('a month with no documents gives no package, and one with no sales gives no revenue of zero', async () => {
  network = await startNetwork();
  const empty = await network.refusalOf(() => network.api(monthContract.link, MARCH));
  expect(empty.message).toBe('Não há documentos em 03/2026. Importe os XML do mês, ou escolha outro.');

  await network.load([invoice(1, [item(1, 1, '5.00')])]);
  const { sheet, text } = await packageOf(MARCH);
  expect(columns(sheet('receita-segregada'), 'Receita', 'Observação')).toEqual(
    Array(2).fill([null, 'Sem vendas no mês.']),
  );
  expect(text('LEIA-ME.txt')).not.toContain('R$');
  expect((await network.api(monthContract.overview, MARCH)).receita).toBeNull();
});

test('it is for those who have every store of the company and every right over what it holds', async () => {
  network = await startNetwork();
  await network.load(numbered([1]));
  const oneStore = await network.userWith('Gerente', [1]);
  expect((await oneStore.api(monthContract.companies, {})).lista).toEqual([]);
  const lacking = [oneStore];
  for (const right of monthScreen.needs)
    lacking.push(await network.userWith([monthScreen.name, ...monthScreen.needs.filter((each) => each !== right)]));
  for (const { api } of lacking) await expect(api(monthContract.link, MARCH)).rejects.toMatchObject({ status: 403 });

  const { path } = await (await network.userWith('Financeiro')).api(monthContract.link, MARCH);
  expect((await fetchPath(path)).headers['content-type']).toBe('application/zip');
  network.clock.pass(10);
  expect((await fetchPath(path)).statusCode).toBe(404);
});

describe('mailing', () => {
  const PUBLIC = 'https://painel.example.com';
  let mailbox;
  afterEach(() => mailbox.close());

  const setAccountant = (email) =>
    sql`update filiais set contador = json_build_object('email', ${email}::text)`.execute(network.database);

  async function start(
    settings = () => ({ SMTP_URL: mailbox.url, WEBGESTOR_PUBLIC_URL: PUBLIC }),
    email = 'ana@example.com',
  ) {
    mailbox = await startMailbox();
    network = await startNetwork({ settings: settings() });
    await network.load(numbered([1]));
    await setAccountant(email);
  }

  async function mailedPath() {
    await network.api(monthContract.send, MARCH);
    const { to, text } = await mailbox.next();
    expect([to, mailbox.mails]).toEqual([['ana@example.com'], []]);
    return /https:\S+/.exec(text)[0].replace(PUBLIC, '');
  }

  test("the stores' accountant gets one link, which lasts seven days", async () => {
    await start();
    const path = await mailedPath();
    expect((await network.api(monthContract.overview, MARCH)).envios).toMatchObject([{ email: 'ana@example.com' }]);
    network.clock.pass(7 * 24 * 60 - 1);
    expect(openPackage((await fetchPath(path)).rawPayload).sheet('documentos')).toHaveLength(1);
    network.clock.pass(1);
    expect((await fetchPath(path)).statusCode).toBe(404);
  });

  test('a link ends when its reader is no longer the accountant', async () => {
    await start();
    const path = await mailedPath();
    await setAccountant('outro@example.com');
    expect((await fetchPath(path)).statusCode).toBe(404);
  });

  test.each([
    ['SMTP_URL', () => ({ WEBGESTOR_PUBLIC_URL: PUBLIC }), undefined],
    ['WEBGESTOR_PUBLIC_URL', () => ({ SMTP_URL: mailbox.url }), undefined],
    ['e-mail do contador', undefined, null],
  ])('with no %s it says so, and sends nothing', async (cause, settings, email) => {
    await start(settings, email);
    const { impedimento } = await network.api(monthContract.overview, MARCH);
    expect(impedimento).toContain(cause);
    expect((await network.refusalOf(() => network.api(monthContract.send, MARCH))).message).toBe(impedimento);
    expect(mailbox.mails).toEqual([]);
  });

  test('when the mail server is away, nothing is recorded as sent', async () => {
    await start();
    await mailbox.close();
    expect((await network.refusalOf(() => network.api(monthContract.send, MARCH))).message).toContain(
      'Nada foi enviado',
    );
  });
});
