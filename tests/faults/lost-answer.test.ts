import { acceptingWarnings, createClient, withRetryKeys } from '@webgestor/contract';
import { clientsContract } from '@webgestor/customers/contract';
import { adjustmentsContract, transfersContract } from '@webgestor/inventory/contract';
import { accountsContract, paymentsContract } from '@webgestor/receivables/contract';
import { invoice, item, scriptedDialogs, startNetwork } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';

const WRITE_OFF = { filial_id: 1, produto_id: 1, motivo: 'avaria', quantidade: '2' };
const PURCHASE = { cliente_id: 1, filial_id: 1, data_compra: '2026-03-01', descricao: 'Compra', valor: '100' };

let network, loses;
beforeEach(async () => {
  network = await startNetwork();
  loses = () => false;
  await network.load([invoice(1, [item(1, 10, '5.00')])], { lancar: true });
  await network.api(clientsContract.create, { cliente: 'Amora Exemplo', cli_limite: '300' });
  await network.api(accountsContract.addPurchase, PURCHASE);
});

/** A form's client. The server does the work of every call, and the answers that `loses` picks never arrive. */
function openForm() {
  const { origin, fetch: reach } = network.connection;
  async function fetch(request) {
    const response = await reach(request);
    return loses(request, response) ? new Response('Bad Gateway', { status: 502 }) : response;
  }
  return withRetryKeys(createClient({ origin, fetch, token: async () => network.token }));
}

async function lose(attempt, which = (_request, response) => response.ok) {
  loses = which;
  await expect(attempt()).rejects.toThrow();
  loses = () => false;
}

const count = async (table) => (await network.rows(`select from ${table}`)).length;

test.each([
  ['a write-off', adjustmentsContract.post, WRITE_OFF, 'ajustes'],
  [
    'a transfer',
    transfersContract.send,
    { filial_id: 1, destino_id: 2, item: [{ produto_id: 1, quantidade: '2' }] },
    'transferencias',
  ],
  ['a credit purchase', accountsContract.addPurchase, { ...PURCHASE, valor: '50' }, 'debitos'],
  [
    "a client's payment",
    paymentsContract.receive,
    { cliente_id: 1, filial_id: 1, forma: '01', valor: '30' },
    'recebimentos',
  ],
  ['a new client', clientsContract.create, { cliente: 'Caju Fictício' }, 'clientes'],
])(
  '%s that is saved again after a lost answer is stored once, and a later one is new',
  async (_name, endpoint, input, table) => {
    const before = await count(table);
    const form = openForm();
    await lose(() => form.api(endpoint, input));
    expect(form.isInDoubt()).toBe(true);
    await form.api(endpoint, { ...input });
    expect([await count(table), form.isInDoubt()]).toEqual([before + 1, false]);
    await form.api(endpoint, input);
    expect(await count(table)).toBe(before + 2);
  },
);

test('a form that was changed, and another form, post anew', async () => {
  const form = openForm();
  await lose(() => form.api(adjustmentsContract.post, WRITE_OFF));
  await form.api(adjustmentsContract.post, { ...WRITE_OFF, quantidade: '3' });
  await openForm().api(adjustmentsContract.post, WRITE_OFF);
  expect(await count('ajustes')).toBe(3);
});

test('a save whose warning was accepted is not asked about again, nor stored again', async () => {
  const [form, dialogs] = [openForm(), scriptedDialogs()];
  const save = () =>
    acceptingWarnings(dialogs, (avisos_aceitos) =>
      form.api(accountsContract.addPurchase, { ...PURCHASE, valor: '900', avisos_aceitos }),
    );
  await lose(save);
  await save();
  expect([await count('debitos'), dialogs.said.length]).toEqual([2, 1]);
});

test('a save that could not be read back is stored once', async () => {
  const form = openForm();
  async function save() {
    const { cliente_id } = await form.api(clientsContract.create, { cliente: 'Caju Fictício' });
    await form.api(clientsContract.read, { id: cliente_id });
  }
  await lose(save, ({ url }) => !url.includes('gravar'));
  await save();
  expect(await count('clientes')).toBe(2);
});
