import { completeTaxId } from '@webgestor/core';
import { agreements, clientsContract } from '@webgestor/customers/contract';
import { scriptedDialogs, startNetwork } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { accountsContract } from '../accounts/accounts.contract.ts';
import { closingMachine } from './closing.machine.ts';
import { closingsContract } from './closings.contract.ts';
import { closingDocuments } from './documents.contract.ts';

const CPF = completeTaxId('300400500');
const convenio_id = 1;
const DATES = { fechamento: '2026-03-05', vencimento: '2026-03-25' };

let network, api;
beforeEach(async () => {
  network = await startNetwork();
  api = network.api;
  await api(agreements.create, { convenio: 'Fábrica Sol', conv_dia_fechamento: 5 });
  await api(clientsContract.create, { cliente: 'Caju; o Fictício', convenio_id, cli_limite: '5000' });
  await api(clientsContract.create, {
    cliente: 'Amora Exemplo',
    convenio_id,
    cli_limite: '5000',
    cli_cpf: CPF,
    cli_chapa: '0042',
  });
  for (const [cliente_id, data_compra, valor, parcelas] of [
    [1, '2026-02-10', '1200.50'],
    [2, '2026-03-05', '100.00', 3],
    [2, '2026-03-01', '7.00'],
    [2, '2026-03-06', '999.00'],
  ])
    await api(accountsContract.addPurchase, {
      cliente_id,
      filial_id: 1,
      descricao: 'Compra',
      data_compra,
      valor,
      parcelas,
    });
});

const close = () => api(closingsContract.close, { convenio_id, ...DATES });

/** The text that a document's PDF is drawn from. */
async function textOf(endpoint) {
  const { surroundings } = network.runtime;
  const { workers } = surroundings;
  let drawn;
  surroundings.workers = (job, order) => ((drawn = JSON.stringify(order.pdf)), workers(job, order));
  await api(endpoint, { fechamento_conv_id: 1 });
  surroundings.workers = workers;
  return drawn;
}

test('the detail, both PDFs, the receipt and the TXT show the same total', async () => {
  expect((await close()).valor_fechamento).toBe('1240.84');
  expect((await api(closingsContract.details, { fechamento: 1 })).lista).toMatchObject([
    {
      cliente: 'Amora Exemplo',
      total: '40.34',
      itens: [{ fichario_valor: '7.00' }],
      parcelamento: [{ crediario_parcela: 1, crediario_vencimento: '2026-03-25' }],
    },
    { total: '1200.50' },
  ]);
  expect((await api(closingDocuments.payroll, { fechamento_conv_id: 1 })).texto).toBe(
    `0042;${CPF};Amora Exemplo;40,34\r\n;;Caju  o Fictício;1200,50\r\n`,
  );
  expect((await network.refusalOf(() => api(closingDocuments.receipt, { fechamento_conv_id: 1 }))).code).toBe(
    'closing-open',
  );

  expect(
    (await network.refusalOf(() => api(closingsContract.receive, { fechamento: 1, valor_fechamento: '1240.83' }))).code,
  ).toBe('stale-total');
  await api(closingsContract.receive, { fechamento: 1 });
  // Once among the headline figures, and once summed from the lines.
  for (const name of ['detailed', 'totalised', 'receipt'])
    expect((await textOf(closingDocuments[name])).match(/1\.240,84/g)).toHaveLength(2);
  for (const change of ['receive', 'cancel'])
    expect((await network.refusalOf(() => api(closingsContract[change], { fechamento: 1 }))).code).toBe('closing-paid');
  expect(await network.books()).toMatchObject({ receivablesAmount: '1065.66' });
});

test('two simultaneous closings bill once', async () => {
  expect((await Promise.all([close(), close()])).map(({ valor_fechamento }) => valor_fechamento).sort()).toEqual([
    '0.00',
    '1240.84',
  ]);
  expect((await api(closingsContract.list, { convenio_id })).lista).toHaveLength(1);
});

test('the workflow closes, trims, receives, undoes and cancels, and says what failed', async () => {
  const dialogs = scriptedDialogs();
  const [agreement] = (await api(closingsContract.agreements, {})).lista;
  const actor = createActor(closingMachine, { input: { api, dialogs, agreement } }).start();
  const after = (event, state) => (actor.send(event), waitFor(actor, (snapshot) => snapshot.matches(state)));
  const [editing, reading] = [{ preparing: 'editing' }, { reviewing: 'reading' }];
  const closings = async () => (await api(closingsContract.list, { convenio_id })).lista;

  expect((await after({ type: 'CLOSE' }, editing)).context).toMatchObject({
    dates: { fechamento: '2026-03-05' },
    errors: { vencimento: 'Preenchimento obrigatório' },
  });
  actor.send({ type: 'DATES', dates: DATES });
  await after({ type: 'CLOSE' }, reading);
  actor.send({ type: 'MARK', ids: [1, 2], marked: true });
  actor.send({ type: 'MARK', ids: [2], marked: false });
  await after({ type: 'CHANGE', change: 'removeItems' }, reading);
  expect(await closings()).toMatchObject([{ valor_fechamento: '40.34' }]);

  actor.send({ type: 'RECEIVE' });
  await after({ type: 'CONFIRM_RECEIPT', receipt: { data_pagamento: '2026-04-01' } }, reading);
  expect(dialogs.said.at(-1)).toBe('Erro no Recebido! | O recebimento não pode ter data futura.');
  actor.send({ type: 'RECEIVE' });
  await after({ type: 'CONFIRM_RECEIPT', receipt: {} }, 'listing');
  actor.send({ type: 'OPEN', closingId: 1 });
  await after({ type: 'CHANGE', change: 'cancel' }, reading);
  expect(dialogs.said.at(-1)).toMatch(/^Erro no Cancelamento!/);
  await after({ type: 'CHANGE', change: 'undoReceipt' }, reading);
  await after({ type: 'CHANGE', change: 'cancel' }, 'listing');
  expect(await closings()).toEqual([]);

  actor.send({ type: 'PREPARE' });
  actor.send({ type: 'DATES', dates: { fechamento: '2026-01-01' } });
  await after({ type: 'CLOSE' }, editing);
  expect(dialogs.said.at(-1)).toBe('Atenção | Não existe fechamento para esse Convênio!');
  expect(await network.books()).toMatchObject({ receivablesAmount: '2306.50' });
});

test('a closing a year ahead and a receipt ten years early are named, and what was typed waits', async () => {
  const dialogs = scriptedDialogs(true, false);
  const [agreement] = (await api(closingsContract.agreements, {})).lista;
  const actor = createActor(closingMachine, { input: { api, dialogs, agreement } }).start();
  const after = (event, state) => (actor.send(event), waitFor(actor, (snapshot) => snapshot.matches(state)));

  actor.send({ type: 'DATES', dates: { fechamento: '2027-03-05', vencimento: '2027-03-25' } });
  await after({ type: 'CLOSE' }, { preparing: 'editing' });
  expect(dialogs.said.at(-1)).toBe('Atenção | O fechamento, 05/03/2027, fica 12 meses depois de hoje, 10/03/2026.');
  expect((await api(closingsContract.list, { convenio_id })).lista).toEqual([]);

  actor.send({ type: 'DATES', dates: DATES });
  await after({ type: 'CLOSE' }, { reviewing: 'reading' });
  const receipt = { data_pagamento: '2016-03-10' };
  dialogs.answers.push(false);
  actor.send({ type: 'RECEIVE' });
  expect((await after({ type: 'CONFIRM_RECEIPT', receipt }, { reviewing: 'fillingReceipt' })).context.receipt).toEqual(
    receipt,
  );
  expect(dialogs.said.at(-1)).toContain('10/03/2016, fica 10 anos antes do fechamento, 05/03/2026.');
  await after({ type: 'CONFIRM_RECEIPT', receipt }, 'listing');
  expect((await api(closingsContract.list, { convenio_id })).lista).toMatchObject([receipt]);
});

test('a closing is made and undone only by those who have every store that it bills', async () => {
  const branch = await network.userWith('Gerente', [2]);
  const expectRefused = async (attempt) =>
    expect((await network.refusalOf(attempt)).message).toContain('lojas às quais você não tem acesso');
  await expectRefused(() => branch.api(closingsContract.close, { convenio_id, ...DATES }));
  const { fechamento_conv_id: fechamento } = await api(closingsContract.close, { convenio_id, ...DATES });
  await expectRefused(() => branch.api(closingsContract.cancel, { fechamento }));
  await expectRefused(() => branch.api(closingsContract.receive, { fechamento, filial_id: 2 }));
});
