import { ordersContract } from '@webgestor/purchasing/contract';
import { expect, test } from 'vitest';
import { barcode, invoice, item, receiver, startAccounting, startBuying } from '../support/index.ts';

test.each([true, false])('an order agrees with what arrived (launched first: %s)', async (launchesFirst) => {
  const shop = await startBuying();
  await shop.analyse();
  // 110 of product 1 at 2,00, and 10 of product 2 at 5,00.
  await shop.api(ordersContract.confirm, { filial_id: 1, form: { sessao_id: 1 } });
  const note = invoice(3, [item(1, 110, '2.10'), item(2, 10, '5.00')], { issuedAt: '2026-03-10T11:00:00-03:00' });
  await shop.load([note], { lancar: launchesFirst });
  const { resultado } = await receiver(shop).receive(note.key, [`100*${barcode(1)}`, `10*${barcode(2)}`]);
  if (!launchesFirst) await shop.load([note], { lancar: true });

  expect(resultado).toMatchObject({
    valor: '21.00',
    produtos: [{ mais_caro: true, custo: '2.10', preco_pedido: '2.00' }, { mais_caro: false }],
  });
  expect(await shop.api(ordersContract.read, { ordem_id: 1 })).toMatchObject({
    pedido: { situacao: 'Parcial', valor_recebido: '260.00' },
    lista: [{ quantidade: 110, recebido: '100.0000' }, { recebido: '10.0000' }],
  });
  await shop.books();
});

test('a shortage is no loss, and what was sold meanwhile costs the average of what really came', async () => {
  const owner = await startAccounting();
  await owner.buy('2026-03-02', [item(1, 10, '2.00')]);
  await owner.buy('2026-03-03', [item(1, 10, '8.00')]);
  await owner.ringUp('2026-03-04', [item(1, 3, '10.00')]);
  const [{ chave }] = await owner.rows('select chave from notas order by cab_nota_id desc');
  await receiver(owner).receive(chave, [`5*${barcode(1)}`]);
  // (20,00 + 40,00) ÷ 15 is 4,00.
  expect(await owner.books()).toMatchObject({ costOfSales: '12.00', stockValue: '48.00' });
  expect(await owner.totals()).toMatchObject({ writeOffs: '0.00', counts: '0.00', grossProfit: '18.00' });
});
