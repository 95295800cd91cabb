import {
  BRANCH,
  invoice,
  item,
  receipt,
  scriptedDialogs,
  startNetwork,
  STRANGER,
  SUPPLIER,
  xmlFile,
} from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { referenceContract } from '../reference/reference.contract.ts';
import { batchErrors, toBatches, withRoomForMore } from './batch-rows.ts';
import { launchContract } from './launch.contract.ts';
import { launchMachine } from './launch.machine.ts';
import { draftProduct, priceOf } from './review-lines.ts';

let network;
beforeEach(async () => {
  network = await startNetwork();
});

const RESTING = ['choosingFile', 'reviewing', { checking: 'reference' }, { launched: 'done' }];
const REFERENCE = { referencia: 'Compras', estabelecimento: 1, planoContas: 1 };

async function open(source, ...answers) {
  const dialogs = scriptedDialogs(...answers);
  const actor = createActor(launchMachine, {
    input: { api: network.api, dialogs, acceptTestEnvironment: false },
  }).start();
  const act = (event) => (
    actor.send(event),
    waitFor(actor, (snapshot) => RESTING.some((state) => snapshot.matches(state)))
  );
  return { act, said: dialogs.said, opened: await act({ type: 'OPEN_FILE', source }) };
}

/** Opens an invoice whose products and reference are already there. */
async function openKnown(items, more, ...answers) {
  await network.load(
    [
      invoice(
        900,
        items.map((each) => ({ ...each, pmc: '20.00' })),
      ),
    ],
    { lancar: true },
  );
  await network.api(referenceContract.save, { ...REFERENCE, cnpj: SUPPLIER.cnpj });
  return open(invoice(1, items, more), ...answers);
}

test("a supplier's first invoice goes through its products and its reference to the launch", async () => {
  const { act, opened } = await open(
    invoice(1, [
      item(1, 2, '5.00', { pmc: '9.99' }),
      item(2, 4, '10.00', { barcode: undefined }),
      item(3, 1, '1.00', { barcode: undefined }),
    ]),
  );
  expect(opened.can({ type: 'LAUNCH' })).toBe(false);
  expect(await network.rows('select fornecedor from fornecedores')).toEqual([{ fornecedor: SUPPLIER.name }]);

  const { draft } = opened.context;
  const drafts = draft.lines.map((line) => ({ ...draftProduct(line, draft, '45'), categoria_id: 1 }));
  const { produtos } = await network.api(launchContract.registerProducts, {
    forn_cnpj: SUPPLIER.cnpj,
    produtos: drafts,
  });
  const matched = (await act({ type: 'PICK_PRODUCTS', picked: { 1: produtos[0] } })).context.draft;
  expect(matched.lines.map((line) => priceOf(line, matched))).toEqual(['9.99', '14.50', '1.45']);

  expect((await act({ type: 'LAUNCH' })).context.form).toEqual({ name: 'reference' });
  await network.api(referenceContract.save, { ...REFERENCE, cnpj: SUPPLIER.cnpj });
  expect((await act({ type: 'SET_REFERENCE', reference: REFERENCE })).value).toEqual({ launched: 'done' });
  expect(await network.books()).toMatchObject({ invoices: 1, stockValue: '51.00' });
});

test.each([
  [xmlFile('a.xml', 'olá'), 'O arquivo não é um XML.'],
  [receipt(1, [item(1, 1, '1.00')]), 'Este arquivo é um cupom de venda (NFC-e), e não uma NF-e de fornecedor.'],
])('a file that is no invoice goes back to the picker with the cause', async (file, message) => {
  const { opened } = await open(file);
  expect([opened.value, opened.context.error.message]).toEqual(['choosingFile', message]);
});

test('an invoice that cannot be launched is still shown, and registers nothing', async () => {
  const { opened } = await open(invoice(1, [item(1, 1, '1.00')], { cStat: '101' }));
  expect([
    opened.context.draft.blocker.code,
    opened.context.draft.lines.length,
    opened.can({ type: 'LAUNCH' }),
  ]).toEqual(['cancelled', 1, false]);
  expect(await network.rows('select from fornecedores')).toEqual([]);
});

test('an unknown recipient can become a store', async () => {
  const { act, opened } = await open(invoice(1, [item(1, 1, '1.00')], { recipient: STRANGER }));
  expect(opened.context.draft.blocker.code).toBe('foreign-recipient');
  expect((await act({ type: 'ADD_STORE' })).context.draft).toMatchObject({
    blocker: null,
    store: { fantasia: STRANGER.name },
  });
});

test('a failed check names its line, and an invoice launched meanwhile says so', async () => {
  const items = [item(1, 1, '1.00'), item(2, 1, '1.00', { cfop: '5949' })];
  const { act, said } = await openKnown(items);
  expect((await act({ type: 'LAUNCH' })).context.faultyLine).toBe(2);
  await act({ type: 'CHANGE_LINE', line: 2, change: { cfop: '1102' } });
  await network.load([invoice(1, items)], { lancar: true });
  expect((await act({ type: 'LAUNCH' })).context.draft.blocker.code).toBe('already-launched');
  expect(said).toEqual([expect.stringContaining('Informe o CFOP de entrada'), 'Erro! | Nota Fiscal já lançada!']);
});

test('totals that differ offer the checkbox that would fix them', async () => {
  const { act, said } = await openKnown([item(1, 2, '10.00', { st: '4.00' })]);
  await act({ type: 'CHANGE', change: { options: { splitDiscount: true, excludeSt: true } } });
  expect((await act({ type: 'LAUNCH' })).context.draft.options.excludeSt).toBe(false);
  expect(said[0]).toContain("é menor que o total da nota (R$\u00a024,00). Deseja desmarcar 'Não incluir ST");
});

test('Esc on the question about the totals launches nothing', async () => {
  const { act } = await openKnown([item(1, 2, '10.00', { st: '4.00' })], {}, null);
  await act({ type: 'CHANGE', change: { options: { splitDiscount: true, excludeSt: true } } });
  const { value, context } = await act({ type: 'LAUNCH' });
  expect([value, context.draft.options.excludeSt]).toEqual(['reviewing', true]);
  expect(await network.books()).toMatchObject({ invoices: 1 });
});

test('a warning is a question, and a branch is then asked about the central', async () => {
  const { act, said } = await openKnown(
    [item(1, 1, '1.00', { pmc: '22.00' })],
    { cStat: null, recipient: BRANCH },
    false,
  );
  expect((await act({ type: 'LAUNCH' })).value).toBe('reviewing');
  expect((await act({ type: 'LAUNCH' })).value).toEqual({ launched: 'done' });
  expect(said.slice(1)).toEqual([
    expect.stringContaining('não traz o protocolo'),
    expect.stringContaining('PRODUTO 1: de R$\u00a020,00 para R$\u00a022,00'),
    'Salvo! | Preços atualizados com sucesso na matriz, aguarde integração',
  ]);
  expect(await network.rows('select filial_id, prod_prvenda from precos where prod_prvenda > 0')).toEqual([
    { filial_id: 1, prod_prvenda: '22.00' },
  ]);
});

test('a complete batch row makes room for another, and an empty one is no batch', () => {
  const row = { number: 'A', quantity: '2', madeOn: '01/02/2026', expiresOn: '01/02/2028' };
  expect([withRoomForMore([row]).length, withRoomForMore([{ ...row, number: '' }]).length]).toEqual([2, 1]);
  expect(toBatches(withRoomForMore([row]))).toEqual([{ ...row, madeOn: '2026-02-01', expiresOn: '2028-02-01' }]);
  expect(batchErrors([{ ...row, madeOn: '1/2/26', expiresOn: '30/02/2028' }])).toEqual({
    'rows.0.madeOn': 'Formato da data Inválido, use o formato dd/mm/aaaa',
    'rows.0.expiresOn': 'Data Inválida!',
  });
});
