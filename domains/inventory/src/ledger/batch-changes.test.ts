import { invoice, item, receipt, startNetwork } from '@webgestor/testing';
import { expect, test } from 'vitest';

const batch = (number, quantity, expiresOn) => ({ number, quantity, madeOn: '2026-01-01', expiresOn });
const on = (day) => ({ issuedAt: `2026-03-0${day}T10:00:00-03:00` });
const changes = async (network) =>
  (await network.rows(`select variacao_lotes from movimentos where tipo = 'sale' order by instante`)).map((row) =>
    row.variacao_lotes.map(({ number, quantity }) => `${number} ${quantity}`),
  );

test("a sale's movement holds the batches that it took, however many are open", async () => {
  const network = await startNetwork();
  const batches = Array.from({ length: 500 }, (_, index) => batch(`L${100 + index}`, '2', '2028-01-01'));
  await network.load(
    [invoice(1, [item(1, 1000, '5.00', { batches })], on(1)), receipt(1, [item(1, 3, '9.00')], on(2))],
    {
      lancar: true,
    },
  );
  expect(await changes(network)).toEqual([['L100 -2', 'L101 -1']]);
  await network.books();
});

test('an earlier invoice, with a batch that expires sooner, changes what the later sales took', async () => {
  const network = await startNetwork();
  const bought = (number, day, ...batches) => invoice(number, [item(1, 4, '5.00', { batches })], on(day));
  const sold = (day) => receipt(day, [item(1, 1, '9.00')], on(day));
  await network.load([bought(1, 1, batch('A', '4', '2028-01-01')), sold(2), sold(4), sold(5)], { lancar: true });
  await network.load([bought(2, 3, batch('B', '1', '2027-01-01'), batch('C', '3', '2029-01-01'))], { lancar: true });

  expect(await changes(network)).toEqual([['A -1'], ['B -1'], ['A -1']]);
  expect((await network.rows('select saldo_lotes from saldos'))[0].saldo_lotes).toMatchObject([
    { number: 'A', quantity: '2' },
    { number: 'C', quantity: '3' },
  ]);
  await network.books();
});
