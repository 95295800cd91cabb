import { createProducts } from '@webgestor/catalog/server';
import {
  barcode,
  BRANCH,
  cancellation,
  invoice,
  item,
  receipt,
  scriptedDialogs,
  startNetwork,
  STRANGER,
  SUPPLIER,
  xmlFile,
} from '@webgestor/testing';
import { zipSync } from 'fflate';
import { beforeEach, expect, test } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { referenceContract } from '../reference/reference.contract.ts';
import { statusContract } from '../status/status.contract.ts';
import { inboxContract } from './inbox.contract.ts';
import { inboxMachine } from './inbox.machine.ts';

let network, api;
beforeEach(async () => {
  network = await startNetwork();
  api = network.api;
  const products = [
    {
      produto: 'Livre',
      cod_barras: barcode(1),
      prod_prvenda: '10.00',
      tipo_preco: 'L',
      margem_lucro: '50',
      psicotropico: false,
    },
    {
      produto: 'Controlado',
      cod_barras: barcode(2),
      prod_prvenda: '10.00',
      tipo_preco: 'L',
      margem_lucro: null,
      psicotropico: true,
    },
  ];
  await network.run((work) => createProducts(work, products, 'Teste'));
  await network.load([invoice(999, [item(2, 1, '1.00')])], { lancar: true });
  await api(referenceContract.save, { cnpj: SUPPLIER.cnpj, referencia: 'Compras', estabelecimento: 1, planoContas: 1 });
});

const ready = (number, more) => invoice(number, [item(1, 2, '8.00')], more);
const waiting = async (filter = {}) => (await api(inboxContract.list, filter)).retorno;

async function run(event, dialogs = scriptedDialogs()) {
  const actor = createActor(inboxMachine, { input: { api, dialogs } }).start();
  actor.send(event);
  return (await waitFor(actor, (state) => state.matches('browsing'))).context;
}

test('dropped files and ZIPs get one outcome each, and a bad one stops nothing', async () => {
  const zipped = [ready(2), ready(1), receipt(1, [item(1, 1, '9.00')])];
  const zip = xmlFile('dia.zip', zipSync(Object.fromEntries(zipped.map(({ name, bytes }) => [name, bytes]))));
  const sources = [
    ready(1),
    xmlFile('cortada.xml', ready(3).xml.slice(0, 500)),
    ready(4, { recipient: STRANGER }),
    cancellation(ready(1), { cStat: null }),
    cancellation(ready(999)),
    zip,
  ];
  const { outcomes, total } = await run({ type: 'RECEIVE', sources });
  expect(outcomes.map(({ situacao }) => situacao)).toEqual([
    'recebida',
    'recusada',
    'recusada',
    'recusada',
    'alerta',
    'recebida',
    'repetida',
    'recusada',
  ]);
  expect([total, outcomes[7].msg]).toEqual([
    8,
    'Este arquivo é um cupom de venda (NFC-e), e não uma NF-e de fornecedor.',
  ]);
  expect(await waiting()).toMatchObject([{ situacao: 'pronta' }, { situacao: 'pronta' }]);
  expect(await network.books()).toMatchObject({ sales: 0, invoices: 1 });
});

test.each([
  ['2 itens sem produto cadastrado.', invoice(1, [item(7, 1, '1.00'), item(1, 1, '1.00'), item(8, 1, '1.00')])],
  ['A quantidade dos lotes do produto Controlado', invoice(1, [item(2, 1, '1.00')])],
  ['Fornecedor sem referência', ready(1, { issuer: STRANGER })],
  ['não traz o protocolo', ready(1, { cStat: null })],
  ['As parcelas somam', ready(1, { instalments: [{ dueDate: '2026-04-01', amount: '1.00' }] })],
])('an invoice that is not ready says why, and is not launched unseen: %s', async (reason, file) => {
  await api(inboxContract.receive, { xml_original: file.bytes });
  expect(await waiting()).toMatchObject([{ situacao: 'atencao', motivo: expect.stringContaining(reason) }]);
  expect(await network.refusalOf(() => api(inboxContract.launch, { chave: file.key }))).toMatchObject({
    code: 'not-ready',
  });
});

test('launching all that are ready shows the prices that change, and leaves the others', async () => {
  await network.load([ready(1), ready(2, { recipient: BRANCH }), ready(3, { cStat: null })]);
  const declined = scriptedDialogs(false);
  await run({ type: 'LAUNCH_READY', filter: {} }, declined);
  expect(declined.said[0]).toMatch(
    /^Lançar as 2 notas prontas\? .*R\$\s32,00.*Matriz: Livre, de R\$\s10,00 para R\$\s12,00/,
  );
  expect(await waiting()).toHaveLength(3);

  expect((await run({ type: 'LAUNCH_READY', filter: {} })).outcomes).toMatchObject([
    { situacao: 'lancada' },
    { situacao: 'lancada' },
  ]);
  expect(await network.books()).toMatchObject({ invoices: 3, stockValue: '33.00', payablesAmount: '33.00' });
  expect(await network.rows('select distinct prod_prvenda from precos_vigentes where produto_id = 1')).toEqual([
    { prod_prvenda: '12.00' },
  ]);
  expect(await network.refusalOf(() => api(inboxContract.launch, { chave: ready(1).key }))).toMatchObject({
    code: 'already-launched',
  });

  const again = scriptedDialogs();
  await run({ type: 'LAUNCH_READY', filter: {} }, again);
  expect(again.said).toEqual([expect.stringContaining('Nenhuma nota pronta')]);
});

test('an invoice whose launch was deleted waits for a person', async () => {
  await network.load([ready(1)]);
  const { cab_nota_id } = await api(inboxContract.launch, { chave: ready(1).key });
  await api(statusContract.remove, { chave_id: cab_nota_id });
  expect(await waiting()).toMatchObject([{ situacao: 'atencao', motivo: 'O lançamento anterior foi excluído.' }]);
});

test('a discarded invoice leaves the inbox, is still found, and can come back', async () => {
  const { key: chave } = ready(1);
  await network.load([ready(1)]);
  await api(inboxContract.discard, { chave, descartada: true });
  await network.load([ready(1)]);
  expect(await waiting()).toEqual([]);
  expect(await waiting({ todas: true })).toMatchObject([{ situacao: 'descartada' }, { situacao: 'lancada' }]);
  await network.refusalOf(() => api(inboxContract.launch, { chave }));
  await api(inboxContract.discard, { chave, descartada: false });
  expect(await waiting()).toMatchObject([{ situacao: 'pronta' }]);
});

test("a user cannot cancel another store's invoice", async () => {
  const { api: outsider } = await network.userWith('Compras', [2]);
  const xml_original = cancellation(ready(999)).bytes;
  expect(await network.refusalOf(() => outsider(inboxContract.receive, { xml_original }))).toMatchObject({
    status: 403,
  });
});
