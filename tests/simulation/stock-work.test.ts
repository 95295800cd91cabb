import { adjustmentsContract, countsContract, transfersContract } from '@webgestor/inventory/contract';
import { expect, test } from 'vitest';
import { BRANCH, HEAD_OFFICE, invoice, item, receipt, startNetwork } from '../support/index.ts';
import fc from 'fast-check';

// The model keeps whole units and cents in BigInt, and shares no code with the product.

const share = (cents, part, whole) => (2n * cents * part + whole) / (2n * whole);
const reais = (cents) => `${cents / 100n}.${String(cents % 100n).padStart(2, '0')}`;

class Shelf {
  units = 0n;
  cents = 0n;

  add(units, cents) {
    this.units += units;
    this.cents += cents;
  }

  take(units) {
    const cents = share(this.cents, units, this.units);
    this.add(-units, -cents);
    return cents;
  }
}

/** Does each step both in the product and in the model. No step empties a shelf, so every cost is final at once. */
class Chain {
  shelves = { 1: new Shelf(), 2: new Shelf() };
  onTheRoad = [];
  documents = 0;

  constructor(network) {
    this.network = network;
  }

  stamp() {
    return { issuedAt: this.network.clock.now.toISOString().replace('.000Z', '+00:00') };
  }

  async buy({ store, units, price }, stamp = this.stamp()) {
    const recipient = store === 1 ? HEAD_OFFICE : BRANCH;
    await this.network.load([invoice((this.documents += 1), [item(1, units, reais(price))], { recipient, ...stamp })], {
      lancar: true,
    });
    this.shelves[store].add(units, units * price);
  }

  async sell({ store, units }) {
    const issuer = store === 1 ? HEAD_OFFICE : BRANCH;
    await this.network.load([receipt((this.documents += 1), [item(1, units, '9.00')], { issuer, ...this.stamp() })]);
    this.shelves[store].take(units);
  }

  async writeOff({ store, units }) {
    await this.network.api(adjustmentsContract.post, {
      filial_id: store,
      produto_id: 1,
      quantidade: String(units),
      motivo: 'avaria',
    });
    this.shelves[store].take(units);
  }

  async count({ store, units }) {
    const [{ api }, shelf] = [this.network, this.shelves[store]];
    const change = units - 4n;
    const count = await api(countsContract.open, { filial_id: store });
    await api(countsContract.correct, { ...count, produto_id: 1, quantidade: String(shelf.units + change) });
    await api(countsContract.post, count);
    if (change < 0n) shelf.take(-change);
    else shelf.add(change, share(shelf.cents, change, shelf.units));
  }

  async send({ store, units }) {
    const lines = [{ produto_id: 1, quantidade: String(units) }];
    const sent = await this.network.api(transfersContract.send, {
      filial_id: store,
      destino_id: 3 - store,
      item: lines,
    });
    this.onTheRoad.push({ sent, to: 3 - store, units, cents: this.shelves[store].take(units) });
  }

  async receiveTwice() {
    const transfer = this.onTheRoad.shift();
    if (!transfer) return;
    for (let time = 0; time < 2; time += 1) await this.network.api(transfersContract.receive, transfer.sent);
    this.shelves[transfer.to].add(transfer.units, transfer.cents);
  }

  async expectValueConserved() {
    const [{ sent, left, received }] = await this.network.rows(`
      select (select coalesce(sum(valor), 0) from itens_transferencia) as sent,
        (select coalesce(-sum(valor), 0) from movimentos where tipo = 'transferOut') as left,
        (select coalesce(sum(valor), 0) from movimentos where tipo = 'transferIn') as received`);
    const { em_transito } = await this.network.api(transfersContract.list, {});
    const inCents = (amount) => Math.round(100 * amount);
    expect(inCents(sent)).toBe(inCents(received) + inCents(em_transito));
    expect(inCents(left)).toBe(inCents(sent));
    return em_transito;
  }
}

const step = fc.record({
  act: fc.constantFrom('buy', 'sell', 'writeOff', 'count', 'send', 'send', 'receiveTwice', 'receiveTwice'),
  store: fc.constantFrom(1, 2),
  units: fc.bigInt({ min: 1n, max: 7n }),
  price: fc.bigInt({ min: 1n, max: 3000n }),
});

test('counts, write-offs and transfers give the books of a simple model, and value sent is value received plus value in transit', () =>
  fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 12, size: 'max' }), async (steps) => {
      const network = await startNetwork();
      const chain = new Chain(network);
      for (const store of [1, 2]) await chain.buy({ store, units: 90n, price: 333n * BigInt(store) });
      for (const each of steps) {
        network.clock.pass(1);
        await chain[each.act](each);
        const onTheRoad = chain.onTheRoad.reduce((total, { cents }) => total + cents, 0n);
        expect(await chain.expectValueConserved()).toBe(reais(onTheRoad));
      }
      expect(await network.rows('select saldo, saldo_valor from saldos order by filial_id')).toEqual(
        Object.values(chain.shelves).map(({ units, cents }) => ({ saldo: `${units}.0000`, saldo_valor: reais(cents) })),
      );

      // An invoice from before it all changes every cost at its store, and with them its transfers' values.
      await chain.buy(steps[0], {});
      await chain.expectValueConserved();
      await network.books();
    }),
    { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 16) },
  ));
