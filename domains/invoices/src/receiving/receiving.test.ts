import { transfersContract } from '@webgestor/inventory/contract';
import { billsContract } from '@webgestor/payables/contract';
import {
  barcode,
  batch,
  boxes,
  BRANCH,
  caseBarcode,
  HEAD_OFFICE,
  invoice,
  item,
  onDay,
  receiver,
  startLaunching,
} from '@webgestor/testing';
import { beforeEach, describe, expect, test } from 'vitest';
import { receivingContract } from './receiving.contract.ts';

const due = (amount) => ({ instalments: [{ dueDate: '2026-04-10', amount }] });
const matrix = (product, serial, number, expiry) => `010${barcode(product)}21${serial}17${expiry}10${number}`;

// 24 of product 1 at 5,00 in two boxes, and 10 of product 2 at 20,00.
const bought = invoice(
  1,
  [boxes(1, 2, 12, '60.00', { batches: [batch('A', '24')] }), item(2, 10, '20.00')],
  due('320.00'),
);
// A box and 9 pieces of the first, one of another batch. Of the second, 8 sound and 1 damaged.
const SHORT = [
  caseBarcode(1),
  `8*${barcode(1)}`,
  matrix(1, '900001', 'B77', '260500'),
  `8*${barcode(2)}`,
  { codigo: barcode(2), avariada: true },
];
const refusal = (...items) =>
  invoice(2, items, {
    ...onDay(4),
    references: [bought.key],
    entry: true,
    purpose: '4',
    payments: [{ code: '90', amount: '0.00' }],
  });

let network, clerk;
beforeEach(async () => {
  network = await startLaunching();
  clerk = receiver(network);
});

const credits = () => network.texts('select tipo, valor from creditos_fornecedor order by 1');
const books = async () => [await network.shelf(), await network.batches(), await network.bills(), await credits()];
const WHOLE = [['1 24 120.00', '2 10 200.00'], ['A 24'], ['320.00'], []];
// 3 × 5,00 + 2 × 20,00
const COUNTED = [['1 21 105.00', '2 8 160.00'], ['A 20', 'B77 1'], ['320.00'], ['conferencia 55.00']];

describe.each([
  ['launched first', true],
  ['counted first', false],
])('an invoice that is %s', (_name, launchesFirst) => {
  async function receive(file, readings, terms) {
    await (launchesFirst ? network.launch(file) : network.load([file]));
    const concluded = await clerk.receive(file.key, readings, terms);
    if (!launchesFirst) await network.launch(file);
    return concluded;
  }

  test('stocks what arrived and credits the rest, through a deletion and a relaunch, until it is reversed', async () => {
    const { resultado } = await receive(bought, SHORT);
    expect(resultado).toMatchObject({
      valor: '55.00',
      aguarda_nota: !launchesFirst,
      produtos: [
        { recebido: '21', falta: '3', avaria: '0', vencendo: [{ num_lote: 'B77', validade: '2026-05-31', dias: 82 }] },
        { recebido: '8', falta: '1', avaria: '1' },
      ],
    });
    expect(await books()).toEqual(COUNTED);
    expect(await network.rows('select from perdas_e_ganhos_estoque')).toEqual([]);
    expect((await network.api(billsContract.list, { pagina: 1 })).lista[0].credito.valor).toBe('55.00');

    await network.remove(bought);
    expect(await books()).toEqual([[], [], [], []]);
    await network.launch(bought);
    expect(await books()).toEqual(COUNTED);
    await clerk.step('reverse');
    expect(await books()).toEqual(WHOLE);
  });

  test('takes in extras at no cost, and a missing unit is the bonus before it is a paid one', async () => {
    const file = invoice(
      1,
      [item(1, 2, '5.00', { cfop: '5910' }), item(1, 10, '5.00'), item(2, 4, '20.00')],
      due('130.00'),
    );
    await receive(file, [`11*${barcode(1)}`, `5*${barcode(2)}`, barcode(3), barcode(9)]);
    expect(await books()).toEqual([['1 11 50.00', '2 5 80.00', '3 1 0.00'], [], ['130.00'], []]);
    await network.remove(file);
    expect(await network.shelf()).toEqual([]);
  });

  test('leaves out extras that go back, and credits a line that did not come, less its discount', async () => {
    const terms = { ...due('90.00'), billed: { gross: '100.00', net: '90.00' } };
    const file = invoice(1, [item(1, 12, '5.00'), item(2, 2, '20.00')], terms);
    await receive(file, [{ linha: 1, codigo: '13' }], { devolve_sobras: true });
    expect(await books()).toEqual([['1 12 60.00'], [], ['90.00'], ['conferencia 36.00']]);
    expect(await network.texts('select valor from notas_no_resultado')).toEqual(['6.00']);
  });
});

describe('2 extras that the supplier bills later', () => {
  const delivered = invoice(1, [item(1, 10, '20.00')], due('200.00'));
  const billing = (...items) => invoice(2, items, { ...onDay(5), ...due('40.00') });
  const billed = billing(item(1, 2, '20.00'));
  const steps = {
    launch: () => network.history(delivered),
    count: () => clerk.receive(delivered.key, [`12*${barcode(1)}`]),
    bill: () => network.history(billed),
  };

  test.each(['launch count bill', 'count bill launch', 'launch bill count'])('enter once: %s', async (order) => {
    await network.load([delivered]);
    for (const step of order.split(' ')) await steps[step]();
    expect([await network.shelf(), (await network.bills()).sort()]).toEqual([['1 12 240.00'], ['200.00', '40.00']]);
    expect(await network.texts(`select count(distinct instante) from movimentos`)).toEqual(['1']);
  });

  test('are free again when that invoice is deleted, or is counted as a delivery of its own', async () => {
    await steps.launch();
    await steps.count();
    expect((await network.launch(billed)).msg).toContain('entram no estoque uma vez só');
    await network.remove(billed);
    expect(await network.shelf()).toEqual(['1 12 200.00']);
    await network.launch(billed);
    await clerk.receive(billed.key, [`2*${barcode(1)}`]);
    expect(await network.shelf()).toEqual(['1 14 240.00']);
    await clerk.step('reverse');
    expect(await network.shelf()).toEqual(['1 12 240.00']);
    await network.remove(delivered);
    expect(await network.shelf()).toEqual(['1 2 40.00']);
  });

  test.each([
    ['another quantity', [item(1, 4, '10.00')], ['1 16 240.00']],
    ['other goods too', [item(1, 2, '15.00'), item(2, 1, '10.00')], ['1 14 230.00', '2 1 10.00']],
  ])('are not an invoice of %s', async (_name, items, shelf) => {
    await steps.launch();
    await steps.count();
    await network.launch(billing(...items));
    expect(await network.shelf()).toEqual(shelf);
  });
});

test('an expired pack is credited like a damaged one, and half a pack is refused', async () => {
  const file = invoice(1, [item(1, 3, '20.00')], due('60.00'));
  await network.launch(file);
  await clerk.open(file.key);
  const { recusadas } = await clerk.scan(
    matrix(1, '900001', 'OLD', '260309'),
    matrix(1, '900002', 'LAST', '260310'),
    barcode(1),
    `0,5*${barcode(1)}`,
    { linha: 1, codigo: '1,5' },
  );
  expect(recusadas).toEqual([expect.stringContaining('inteira'), expect.stringContaining('inteira')]);
  const [finding] = (await clerk.step('end')).resultado.produtos;
  expect(finding).toMatchObject({ recebido: '2', avaria: '1', vencendo: [{ dias: 0 }, { num_lote: 'OLD', dias: -1 }] });
  await clerk.step('conclude');
  expect(await books()).toEqual([['1 2 40.00'], ['LAST 1'], ['60.00'], ['conferencia 20.00']]);
});

test('goods that are counted before they are registered find their product at the launch', async () => {
  const file = invoice(1, [boxes(7, 2, 6, '30.00')], due('60.00'));
  await network.load([file]);
  await clerk.receive(file.key, [caseBarcode(7), `4*${barcode(7)}`]);
  await network.history(file);
  expect([await network.shelf(), await credits()]).toEqual([['4 10 50.00'], ['conferencia 10.00']]);
});

test("the supplier's note of the refused goods takes the place of their credit", async () => {
  await network.launch(bought);
  await clerk.receive(bought.key, SHORT);
  const note = refusal(item(2, 2, '20.00', { cfop: '1202' }));
  await network.history(note);
  expect(await books()).toEqual([COUNTED[0], COUNTED[1], ['280.00'], ['conferencia 15.00']]);
  await network.remove(note);
  expect(await books()).toEqual(COUNTED);
});

test('nor does that note come off a bill from which the credit was already abated', async () => {
  await network.launch(bought);
  await clerk.receive(bought.key, SHORT);
  await clerk.abate('55.00');
  await network.history(refusal(item(2, 2, '20.00', { cfop: '1202' })));
  expect(await network.texts('select contpag_valor from contas_abertas')).toEqual(['265.00']);
  expect(await credits()).toEqual(['abatimento -55.00', 'conferencia 15.00', 'recusa 40.00']);
  expect(await network.shelf()).toEqual(COUNTED[0]);
});

test('a receiving whose credit was abated is not undone until that is cancelled', async () => {
  await network.launch(bought);
  await clerk.receive(bought.key, SHORT);
  await clerk.abate('55.00');
  const reverse = () => clerk.step('reverse');
  expect((await network.refusalOf(reverse)).message).toMatch(/^R\$\s55,00 do crédito desta nota já foram usados/);
  await network.api(billsContract.cancelPayment, { conta_id: 1 });
  await reverse();
  expect(await books()).toEqual(WHOLE);
});

test('the count is blind, a reading counts once, and a bad one is refused alone', async () => {
  await network.load([bought]);
  const one = await clerk.open(bought.key.replace(/.{4}/g, '$& '));
  expect((await network.refusalOf(() => clerk.step('end'))).code).toBe('nothing-read');
  const leituras = [{ leitura: 'a', codigo: barcode(2) }];
  await Promise.all([1, 2].map(() => network.api(receivingContract.scan, { ...one, leituras })));
  const pack = matrix(1, '900001', 'A12', '280101');
  const counted = await clerk.scan(pack, pack, '555', `0*${barcode(1)}`, `010${barcode(1)}17271399`, {
    linha: 9,
    codigo: '1',
  });
  expect([counted.unidades, counted.resultado, counted.recusadas.length]).toEqual(['2', null, 5]);
  expect(counted.linhas).toEqual([1, 2].map((linha) => ({ linha, produto: `Produto ${linha}` })));

  expect((await clerk.scan({ codigo: pack, avariada: true })).leituras).toMatchObject([{ avariada: true }, {}]);
  await network.api(receivingContract.unscan, { ...one, leitura: 'a' });
  expect((await network.api(receivingContract.scan, { ...one, leituras })).unidades).toBe('1');
  expect((await network.refusalOf(() => clerk.step('conclude'))).code).toBe('receiving-state');
  expect(await clerk.open(bought.key)).toEqual(one);

  await clerk.step('discard');
  await network.launch(bought);
  expect(await books()).toEqual(WHOLE);
});

test('concluding twice at once counts once; a stranger finds nothing, and a clerk sees no money', async () => {
  await network.launch(bought);
  const one = await clerk.open(bought.key);
  await clerk.scan(...SHORT, barcode(3));
  await clerk.step('end');
  const stranger = await network.userWith('Gerente', [2]);
  for (const call of [() => receiver(stranger).open(bought.key), () => stranger.api(receivingContract.conclude, one)])
    expect((await network.refusalOf(call)).status).toBe(404);
  await Promise.all([clerk.step('conclude'), clerk.step('conclude')]);
  expect(await network.shelf()).toEqual([...COUNTED[0], '3 1 0.00']);
  const { api } = await network.userWith(['Recebimento']);
  expect((await api(receivingContract.read, one)).resultado).toMatchObject({
    valor: null,
    produtos: [{ falta: '3' }, {}, {}],
  });
});

describe('a transfer of 10 units at 4,00 and 2 at 10,00', () => {
  const shelves = async () => (
    await network.books(),
    network.texts(
      'select filial_id, produto_id, trim_scale(saldo), saldo_valor from saldos where saldo <> 0 order by 1, 2',
    )
  );
  const losses = () => network.texts('select filial_id, produto_id, valor from perdas_e_ganhos_estoque order by 2');

  beforeEach(async () => {
    await network.history(invoice(1, [item(1, 10, '4.00'), item(2, 2, '10.00'), item(3, 5, '1.00')]));
    const sent = [
      { produto_id: 1, quantidade: '10' },
      { produto_id: 2, quantidade: '2' },
    ];
    await network.api(transfersContract.send, { filial_id: 1, destino_id: 2, item: sent });
  });

  test('loses what did not arrive at what it cost, follows a late invoice, and takes extras from its sender', async () => {
    await clerk.open('1');
    await clerk.scan(`7*${barcode(1)}`, { codigo: barcode(1), avariada: true }, barcode(3));
    await clerk.step('end');
    expect((await clerk.step('conclude')).resultado).toMatchObject({ entre_lojas: true, valor: '32.00' });
    expect(await shelves()).toEqual(['1 3 4 4.00', '2 1 7 28.00', '2 3 1 1.00']);
    expect(await losses()).toEqual(['2 1 -12.00', '2 2 -20.00']);

    // The average before the dispatch becomes 6,00.
    await network.history(invoice(2, [item(1, 10, '8.00')]));
    expect(await shelves()).toEqual(['1 1 10 60.00', '1 3 4 4.00', '2 1 7 42.00', '2 3 1 1.00']);
    expect(await losses()).toEqual(['2 1 -18.00', '2 2 -20.00']);

    await clerk.step('reverse');
    expect([await shelves(), await losses()]).toEqual([['1 1 10 60.00', '1 3 5 5.00'], []]);
    expect((await network.api(receivingContract.list, {})).a_caminho).toMatchObject([{ transferencia_id: 1 }]);
  });

  test('may be counted after it was received whole, and is whole again when that is reversed', async () => {
    await network.api(transfersContract.receive, { transferencia_id: 1 });
    await clerk.receive('1', [`9*${barcode(1)}`, `2*${barcode(2)}`]);
    expect(await losses()).toEqual(['2 1 -4.00']);
    await clerk.step('reverse');
    expect(await shelves()).toEqual(['1 3 5 5.00', '2 1 10 40.00', '2 2 2 20.00']);
  });

  test('is not for its sender to count', async () => {
    const sender = receiver(await network.userWith('Gerente', [1]));
    expect((await network.refusalOf(() => sender.open('1'))).status).toBe(404);
  });
});

test('a transfer that has only its NF-e loses what did not arrive too', async () => {
  await network.history(invoice(1, [item(1, 10, '4.00'), item(2, 2, '10.00')]));
  const lines = [item(1, 10, '9.00', { cfop: '6152' }), item(2, 2, '9.00', { cfop: '6152' })];
  const note = invoice(5, lines, { issuer: HEAD_OFFICE, recipient: BRANCH, ...onDay(5) });
  await network.history(note);
  await clerk.receive(note.key, [`7*${barcode(1)}`]);
  const losses = () => network.texts('select produto_id, valor from perdas_e_ganhos_estoque order by 1');
  expect([(await network.books()).stockValue, await losses()]).toEqual(['28.00', ['1 -12.00', '2 -20.00']]);
  await clerk.step('reverse');
  expect([(await network.books()).stockValue, await losses()]).toEqual(['60.00', []]);
});
