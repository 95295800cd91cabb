import { setTimeout as sleep } from 'node:timers/promises';
import { importContract } from '@webgestor/integration/contract';
import { billsContract } from '@webgestor/payables/contract';
import { expect, test } from 'vitest';
import { invoice, item, receipt } from '../support/documents.ts';
import { chance, IS_FULL, LONG } from './depth.ts';
import { booksOf, installed, signedIn, uploadOf } from './served.ts';

const LINES = 20;
const lines = (quantity, price) => Array.from({ length: LINES }, (_, index) => item(index + 1, quantity, price));

test('after kill -9 at any moment, what was acknowledged is there, and nothing is half there', LONG, async () => {
  const random = chance('kill');
  const program = await (await installed()).setUp();
  const done = { invoices: 0, sales: 0, paid: 0 };
  let [token, number] = [undefined, 0];

  const billsIn = (api, status) => api(billsContract.list, { pagina: 1, status });
  const steps = {
    invoices: (api) =>
      api(importContract.load, {
        ...uploadOf(invoice((number += 1), lines(3, '1.00'))),
        lancar: true,
        pagas_antes_de: '2026-01-01',
      }),
    sales: (api) => api(importContract.load, uploadOf(receipt((number += 1), lines(1, '2.00')))),
    paid: async (api) => api(billsContract.pay, { contas: (await billsIn(api, 'A')).lista.slice(0, 1) }),
  };

  for (let round = 0, underWay = null; round <= (IS_FULL ? 50 : 2); round += 1) {
    const server = await program.serve();
    const session = await signedIn(server.url, token);
    const { api } = session;
    token = session.token;

    const totals = await booksOf(program);
    const stored = { invoices: totals.invoices, sales: totals.sales, paid: (await billsIn(api, 'P')).total };
    // Only the command that was under way may have committed with no answer.
    for (const name of Object.keys(done)) expect(name === underWay ? [0, 1] : [0]).toContain(stored[name] - done[name]);
    Object.assign(done, stored);
    expect([totals.stockQuantity, totals.payablesAmount, totals.salesAmount].map(Number)).toEqual([
      LINES * (3 * done.invoices - done.sales),
      LINES * 3 * done.invoices,
      LINES * 2 * done.sales,
    ]);

    for (const name of Object.keys(steps)) await steps[name](api).then(() => (done[name] += 1));
    const killing = sleep(random.between(0, 800)).then(() => server.stop('SIGKILL'));
    try {
      for (;;) for (underWay of Object.keys(steps)) await steps[underWay](api).then(() => (done[underWay] += 1));
    } catch (error) {
      expect(error.status, error.message).toBeOneOf([0, 200]);
    }
    await killing;
  }
});
