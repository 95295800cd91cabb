import fc from 'fast-check';
import { expect, test } from 'vitest';
import { paymentName, paymentsCovering, paymentsNetOfChange, sum } from '../index.ts';
import { holds, money } from '../testing/figures.ts';

const read = (text) => text.split(' ').map((each) => ({ code: each.slice(0, 2), amount: each.slice(3) }));

test('change comes out of cash alone', () => {
  const payments = read('03=30 01=10 01=10');
  expect(paymentsNetOfChange({ payments, change: '4' })).toEqual(read('01=16.00 03=30.00'));
  expect(paymentsNetOfChange({ payments, change: '25' })).toEqual(read('01=-5.00 03=30.00'));
});

test.each([
  ['cash over the total is change', '25.00', '03=10 01=20', '0', '01=15.00 03=10.00', '0'],
  ['declared change on a voucher leaves the drawer', '25.00', '12=30', '5', '01=-5.00 12=30.00', '0'],
  ['a card over the total is not change', '180.00', '03=196.38', '0', '03=196.38 99=-16.38', '-16.38'],
  ['what is missing is "other"', '31.00', '03=10 01=20', '0', '01=20.00 03=10.00 99=1.00', '1'],
  ['change that the payments already left out is not taken again', '25.00', '01=25', '5', '01=25.00', '0'],
])('%s', (_name, total, paid, change, kept, unexplained) => {
  const covering = paymentsCovering(total, { payments: read(paid), change });
  expect([covering.payments, covering.unexplained.toString()]).toEqual([read(kept), unexplained]);
});

test('an unknown form of payment keeps its code', () => {
  expect(['01', '17', '77'].map(paymentName)).toEqual(['Dinheiro', 'PIX', 'Forma 77']);
});

test('the payments add up to the total, and a card keeps what it was charged', () => {
  const payment = fc.record({ code: fc.constantFrom('01', '03', '99'), amount: money() });
  const totalOf = (list) => sum(list.map(({ amount }) => amount)).toFixed(2);
  const onCard = (list) => totalOf(list.filter(({ code }) => code === '03'));
  holds(money(), fc.array(payment), money(), (total, payments, change) => {
    const kept = paymentsCovering(total, { payments, change }).payments;
    expect([totalOf(kept), onCard(kept)]).toEqual([total, onCard(payments)]);
  });
});
