import { importContract } from '@webgestor/integration/contract';
import { transfersContract } from '@webgestor/inventory/contract';
import { statusContract } from '@webgestor/invoices/contract';
import { beforeEach, describe, expect, test } from 'vitest';
import { BRANCH, cancellation, HEAD_OFFICE, invoice, item, openTill, receipt, startNetwork } from '../support/index.ts';

let network;

beforeEach(async () => {
  network = await startNetwork();
  await network.load([invoice(1, [item(1, 10, '4.00'), item(2, 10, '2.00')])], { lancar: true });
});

const one = { transferencia_id: 1 };
const send = () =>
  network.api(transfersContract.send, { filial_id: 1, destino_id: 2, item: [{ produto_id: 1, quantidade: '5' }] });
const receive = () => network.api(transfersContract.receive, one);
const read = async () => (await network.api(transfersContract.read, one)).lista[0];

async function shelves(product = 1) {
  await network.books();
  const rows = await network.rows(
    `select filial_id, saldo::float, saldo_valor from saldos where produto_id = ${product} and saldo <> 0 order by 1`,
  );
  return rows.map((row) => Object.values(row).join(' '));
}

describe("a transfer's NF-e", () => {
  const noteOf = (lines, number = 50) =>
    invoice(
      number,
      lines.map(([product, units]) => item(product, units, '9.99', { cfop: '6152' })),
      {
        issuer: HEAD_OFFICE,
        recipient: BRANCH,
        issuedAt: '2026-03-10T11:00:00-03:00',
      },
    );
  const note = noteOf([[1, 5]]);
  const STEPS = {
    issue: async () => (await openTill(network, 1)).upload(note),
    launch: async () => {
      const { api } = await network.userWith('Gerente', [2]);
      await api(importContract.load, { arquivos: [{ nome: note.name, conteudo: note.bytes }], lancar: true });
    },
    receive,
  };

  test.each([['issue launch'], ['launch issue receive'], ['receive launch issue'], ['issue receive launch']])(
    'moves the stock once: %s',
    async (steps) => {
      await send();
      for (const step of steps.split(' ')) await STEPS[step]();
      expect(await shelves()).toEqual(['1 5 20.00', '2 5 20.00']);
      expect(await read()).toMatchObject({ situacao: 'recebida', chave: note.key });
    },
  );

  test.each([['issue launch'], ['launch issue']])('alone, enters at what left the sender: %s', async (steps) => {
    for (const step of steps.split(' ')) await STEPS[step]();
    expect(await shelves()).toEqual(['1 5 20.00', '2 5 20.00']);
  });

  test('alone, follows a late invoice into the cost of what the other store has sold', async () => {
    await STEPS.issue();
    await STEPS.launch();
    await network.load([receipt(1, [item(1, 2, '9.00')], { issuer: BRANCH, issuedAt: '2026-03-10T11:30:00-03:00' })]);
    await network.load([invoice(2, [item(1, 10, '6.00')])], { lancar: true });
    expect(await shelves()).toEqual(['1 15 75.00', '2 3 15.00']);
    expect((await network.books()).costOfSales).toBe('10.00');
  });

  test('moves by itself the products that the transfer does not have', async () => {
    await send();
    await network.load(
      [
        noteOf([
          [1, 2],
          [2, 1],
          [1, 3],
        ]),
      ],
      { lancar: true },
    );
    expect([await shelves(1), await shelves(2)]).toEqual([
      ['1 5 20.00', '2 5 20.00'],
      ['1 9 18.00', '2 1 2.00'],
    ]);
  });

  test('puts the goods back in transit when its launch is deleted, and frees them when it is cancelled', async () => {
    await send();
    await network.load([note], { lancar: true });
    await network.api(statusContract.remove, { chave_id: 2 });
    expect(await shelves()).toEqual(['1 5 20.00']);
    expect((await network.refusalOf(() => network.api(transfersContract.cancel, one))).code).toBe('transfer-invoiced');
    await network.load([cancellation(note)]);
    await network.load([noteOf([[1, 5]], 51)], { lancar: true });
    expect(await shelves()).toEqual(['1 5 20.00', '2 5 20.00']);
  });

  test('with other quantities is refused, and one that came first is warned of', async () => {
    await send();
    const other = noteOf([[1, 4]]);
    expect(await network.load([other], { lancar: true })).toMatchObject([
      { situacao: 'recusado', msg: expect.stringContaining('transferência 1') },
    ]);
    await network.api(transfersContract.cancel, one);
    await network.load([other], { lancar: true });
    expect((await network.refusalOf(send)).warnings).toMatchObject([{ code: 'sent-by-invoice' }]);
  });
});

test('goods sent with no stock, and sent back, take the cost of the invoice that comes at last', async () => {
  const move = async (filial_id, quantidade) => {
    network.clock.pass(1);
    const given = { filial_id, destino_id: 3 - filial_id, item: [{ produto_id: 1, quantidade }] };
    await network.api(
      transfersContract.receive,
      await network.api(transfersContract.send, { ...given, avisos_aceitos: ['negative-stock'] }),
    );
  };
  await move(1, '20');
  await move(2, '4');
  await network.load([invoice(2, [item(1, 10, '7.00')])], { lancar: true });
  expect(await shelves()).toEqual(['1 4 22.00', '2 16 88.00']);
});
