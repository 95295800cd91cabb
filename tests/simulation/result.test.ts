import { decimal, sum } from '@webgestor/core';
import { adjustmentsContract, transfersContract } from '@webgestor/inventory/contract';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BRANCH, HEAD_OFFICE, invoice, item, startAccounting } from '../support/index.ts';

const PERIOD = { de: '2026-02', ate: '2026-03' };
const SENT = { avisos_aceitos: ['sent-by-invoice'] };

/** Works in the product, and keeps by itself only what was bought. No step empties a shelf. */
class Chain {
  bought = decimal('0');
  onTheRoad = [];
  notes = 5000;

  constructor(books) {
    this.books = books;
  }

  async buy({ store, day, product, units, price }) {
    await this.books.buy(day, [item(product, units, price)], { store });
    this.bought = this.bought.plus(decimal(price).times(units));
  }

  sell({ store, day, product, units, price }) {
    const line = item(product, units, price, { cfop: '5102', icmsCst: units % 2 ? '500' : '102' });
    return this.books.ringUp(day, [line], { store });
  }

  async takeBack({ store, product, price }) {
    const goods = [{ produto_id: product, quantidade: '1', valor: price }];
    const given = { numero: (this.notes += 1), data_hora: '2026-03-09T10:00:00', item: goods };
    expect(await this.books.tills[store - 1].send('returns', given)).toEqual(['carregado']);
  }

  writeOff({ store, product, units }) {
    return this.books.writeOff(product, String(units), store);
  }

  count({ store, product, units }) {
    return this.books.count(product, String(86 + units), store);
  }

  giveBack({ store, product, units }) {
    const given = { filial_id: store, produto_id: product, quantidade: String(units), motivo: 'devolucao' };
    return this.books.api(adjustmentsContract.post, given);
  }

  /** Product 1 goes by the panel. */
  async send({ store, units }) {
    const given = { filial_id: store, destino_id: 3 - store, item: [{ produto_id: 1, quantidade: String(units) }] };
    this.onTheRoad.push(await this.books.api(transfersContract.send, { ...given, ...SENT }));
  }

  async receive() {
    for (const transfer of this.onTheRoad.splice(0)) await this.books.api(transfersContract.receive, transfer);
  }

  /** Product 2 goes by NF-e alone, at a price that is not its cost. */
  sendByInvoice({ store, day, units, price }) {
    const [issuer, recipient] = store === 1 ? [HEAD_OFFICE, BRANCH] : [BRANCH, HEAD_OFFICE];
    const lines = [item(2, units, price, { cfop: '6152' })];
    const issuedAt = `${day}T10:${String((this.notes += 1) % 60).padStart(2, '0')}:00-03:00`;
    return this.books.load([invoice(this.notes, lines, { issuer, recipient, issuedAt })], { lancar: true });
  }
}

const step = fc.record({
  act: fc.constantFrom(
    'buy',
    'buy',
    'sell',
    'sell',
    'takeBack',
    'writeOff',
    'count',
    'giveBack',
    'send',
    'receive',
    'sendByInvoice',
  ),
  store: fc.constantFrom(1, 2),
  product: fc.constantFrom(1, 2),
  day: fc.constantFrom('2026-02-10', '2026-02-28', '2026-03-01', '2026-03-09'),
  units: fc.integer({ min: 1, max: 6 }),
  price: fc.integer({ min: 100, max: 3000 }).map((cents) => (cents / 100).toFixed(2)),
});

test("net purchases and the statement's lines explain the stock's value, and stores and months add up to the chain", () =>
  fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 14, size: 'max' }), async (steps) => {
      const books = await startAccounting();
      const chain = new Chain(books);
      await books.setRegime();
      await books.typeRevenues('2025-01', '2026-02', '70000.00');
      for (const product of [1, 2])
        for (const store of [1, 2])
          await chain.buy({ store, product, day: '2026-02-01', units: 90, price: `${store}.33` });
      for (const store of [1, 2]) await books.openStock('2026-01-31', store);
      for (const each of [{ ...steps[0], act: 'sell' }, ...steps]) {
        books.clock.pass(1);
        await chain[each.act](each);
      }

      const { stockValue } = await books.books();
      const { em_transito } = await books.api(transfersContract.list, {});
      const [{ returned }] = await books.rows(
        `select coalesce(sum(valor), 0) as returned from movimentos where tipo = 'supplierReturn'`,
      );
      const { cost, writeOffs, counts, transfers } = await books.totals(PERIOD);
      expect(transfers).toBeUndefined();
      expect(sum([chain.bought, returned, cost, writeOffs, counts]).toFixed(2)).toBe(
        sum([stockValue, em_transito]).toFixed(2),
      );

      const [byMonth, byStore] = [await books.statement(PERIOD), await books.statement({ ...PERIOD, por: 'loja' })];
      const alone = [await books.totals({ ...PERIOD, filial_id: 1 }), await books.totals({ ...PERIOD, filial_id: 2 })];
      const added = (figures) => sum(figures.map((figure) => figure ?? '0')).toFixed(2);
      for (const [index, { linha, total, valores }] of byMonth.lista.entries()) {
        const parts = [valores, byStore.lista[index].valores, alone.map((totals) => totals[linha])];
        if (linha !== 'margin') expect([linha, ...parts.map(added)]).toEqual([linha, total, total, total]);
      }
    }),
    { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 20) },
  ));
