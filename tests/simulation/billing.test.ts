import { addDays } from '@webgestor/core';
import { agreements, clientsContract } from '@webgestor/customers/contract';
import { accountsContract, closingsContract, paymentsContract } from '@webgestor/receivables/contract';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { barcode, openTill, pushedSale, soldItem, startNetwork } from '../support/index.ts';

// The model knows only totals, in cents: what each client bought, less what came back and what was paid.

const CLIENTS = [1, 2, 3];
const money = (cents) => (cents / 100).toFixed(2);
const centsOf = (text) => Math.round(Number(text) * 100);
const dayOf = (index) => addDays('2026-01-01', index);
const pick = (list, index) => list[index % list.length];

const step = fc.record({
  kind: fc.constantFrom(
    ...'sell sell sell sell close close giveBack giveBack cancelSale pay remove cancel receive'.split(' '),
  ),
  which: fc.nat(1000),
  day: fc.nat(60),
  cents: fc.integer({ min: 1, max: 9999 }),
  parcelas: fc.constantFrom(null, null, 3),
});

async function startBilling() {
  const network = await startNetwork();
  const { api } = network;
  await api(agreements.create, { convenio: 'Fábrica Sol' });
  for (const id of CLIENTS) await api(clientsContract.create, { cliente: `Cliente ${id}`, convenio_id: 1 });
  const tills = [await openTill(network, 1), await openTill(network, 2)];
  const owed = new Map(CLIENTS.map((id) => [id, 0]));
  const add = (id, cents) => owed.set(id, owed.get(id) + cents);
  const sales = [];
  const billed = new Map();
  const openClosings = async () =>
    (await api(closingsContract.list, { convenio_id: 1 })).lista
      .filter(({ data_pagamento }) => !data_pagamento)
      .map((closing) => closing.fechamento_conv_id);
  const detail = async (fechamento) => (await api(closingsContract.details, { fechamento })).lista;
  const idsOf = (clients) =>
    clients.flatMap(({ itens, parcelamento }) => [
      ...itens.map((item) => item.fichario_id),
      ...parcelamento.map((part) => part.crediario_id),
    ]);
  const withClosing = (act) => async (given) => {
    const fechamento = pick(await openClosings(), given.which);
    if (fechamento) await act(fechamento, given);
  };
  let returns = 0;

  const steps = {
    // Days come in any order, so many sales arrive after their period has closed.
    async sell({ which, day, cents, parcelas }) {
      const sale = {
        number: sales.length + 1,
        client: pick(CLIENTS, which),
        till: pick(tills, which),
        day,
        cents,
        left: 3,
      };
      const more = {
        cliente_id: sale.client,
        parcelas,
        venda_data_hora: `${dayOf(day)}T10:00:00`,
        fpagtos: [{ forma: '05', valor: money(3 * cents) }],
      };
      expect(
        await sale.till.send(
          'sales',
          pushedSale(sale.number, [soldItem(1, 2, money(cents)), soldItem(2, 1, money(cents))], '', more),
        ),
      ).toEqual(['carregado']);
      sales.push(sale);
      add(sale.client, 3 * cents);
    },
    async giveBack({ which }) {
      const sale = pick(
        sales.filter(({ left }) => left > 1),
        which,
      );
      if (!sale) return;
      const item = [{ cod_barras: barcode(1), quantidade: '1', valor: money(sale.cents) }];
      expect(
        await sale.till.send('returns', {
          numero: (returns += 1),
          venda_nota_id: sale.number,
          data_hora: `${dayOf(sale.day + 3)}T10:00:00`,
          item,
        }),
      ).toEqual(['carregado']);
      sale.left -= 1;
      add(sale.client, -sale.cents);
    },
    async cancelSale({ which }) {
      const sale = pick(
        sales.filter(({ left }) => left === 3),
        which,
      );
      if (!sale) return;
      await sale.till.send('cancellations', { venda_nota_id: sale.number });
      sale.left = 0;
      add(sale.client, -3 * sale.cents);
    },
    async pay({ which, cents }) {
      const cliente_id = pick(CLIENTS, which);
      const paid = Math.min(cents, centsOf((await api(accountsContract.read, { cliente_id })).conta.a_receber));
      if (paid === 0) return;
      await api(paymentsContract.receive, { cliente_id, filial_id: 1, forma: '01', valor: money(paid) });
      add(cliente_id, -paid);
    },
    close: ({ day }) =>
      api(closingsContract.close, {
        convenio_id: 1,
        fechamento: dayOf(day),
        vencimento: dayOf(day),
        avisos_aceitos: ['unlikely-day'],
      }),
    remove: withClosing(async (fechamento, { cents }) =>
      api(closingsContract.removeItems, {
        fechamento,
        selecionados: [{ fichario_id: pick(idsOf(await detail(fechamento)), cents) }],
      }),
    ),
    cancel: withClosing((fechamento) => api(closingsContract.cancel, { fechamento })),
    receive: withClosing(async (fechamento) => {
      const clients = await detail(fechamento);
      await api(closingsContract.receive, { fechamento, avisos_aceitos: ['unlikely-receipt-day'] });
      for (const { cliente_id, total } of clients) add(cliente_id, -centsOf(total));
      for (const id of idsOf(clients)) billed.set(id, (billed.get(id) ?? 0) + 1);
    }),
  };
  return { network, steps, owed, billed, openClosings };
}

test('whatever happens to sales and closings, each debt is billed exactly once', { timeout: 120_000 }, async () => {
  const runs = Number(process.env.SIMULATION_RUNS ?? 3);
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 30, maxLength: 40 }), async (script) => {
      const { network, steps, owed, billed, openClosings } = await startBilling();
      const stored = async () =>
        (await network.api(accountsContract.list, { situacao: 'todos' })).lista.map(({ em_aberto }) =>
          centsOf(em_aberto),
        );
      for (const given of script) await steps[given.kind](given);
      expect(await stored()).toEqual([...owed.values()]);

      await steps.close({ day: 365 });
      while ((await openClosings()).length > 0) await steps.receive({ which: 0 });
      expect(await stored()).toEqual([...owed.values()]);
      // Only a client whose returns outweigh their purchases is left with a balance, and it is a credit.
      expect(Math.max(...owed.values())).toBeLessThanOrEqual(0);
      expect([...billed.values()].filter((times) => times !== 1)).toEqual([]);
      await network.books();
    }),
    { seed: 2026, numRuns: runs, endOnFailure: true },
  );
});
