import { expect, test } from 'vitest';
import { limitFault } from '../index.ts';
import { finding } from '../testing/launches.ts';
import { item, note } from '../testing/samples.ts';

const NOW = new Date('2026-03-08T17:20:00Z');
const line = (changes) => ({ items: [item(), item({ line: 2, ...changes })] });
const many = (length) => Array.from({ length }, () => ({ amount: '1.00' }));

test.each([
  [
    { issuedAt: '2026-03-09T14:20:01-03:00' },
    'future-date',
    'no futuro. Confira o relógio de quem emitiu (2026-03-09).',
  ],
  [{ issuedAt: '1999-12-31' }, 'invalid-input', 'anterior ao ano 2000'],
  [line({ code: 'x'.repeat(61) }), 'too-large', 'Item 2: o código passa de 60'],
  [line({ description: 'x'.repeat(501) }), 'too-large', 'a descrição passa de 500'],
  [line({ quantity: '10000000' }), 'too-large', 'a quantidade passa de 9.999.999'],
  [line({ quantity: '0.00004' }), 'too-large', 'menor que 0,0001'],
  [line({ quantity: '0.0001', gross: '10000.00' }), 'too-large', 'o valor unitário passa de R$ 99.999.999,99'],
  [line({ batches: [{ number: 'x'.repeat(41) }] }), 'too-large', 'um lote passa de 40'],
  [line({ gross: '99999900.00' }), 'too-large', 'O total passa'],
  [{ total: '100000000.00' }, 'too-large', 'O total passa'],
  [{ payments: [{ amount: '100000000.00' }] }, 'too-large', 'O total passa'],
  [{ number: '1234567890' }, 'too-large', '9 dígitos'],
  [{ series: '1234567890' }, 'too-large', '9 dígitos'],
  [{ payments: many(101) }, 'too-large', '100 pagamentos'],
  [{ instalments: many(121) }, 'too-large', '120 parcelas'],
])('past a limit: %#', (changes, code, text) => {
  expect(limitFault(note(changes), NOW)).toMatchObject(finding(code, text));
});

test('the limits themselves are allowed, and so is a line with no quantity', () => {
  const longest = { code: 'x'.repeat(60), description: 'x'.repeat(500), batches: [{ number: 'x'.repeat(40) }] };
  const items = [item({ ...longest, quantity: '9999999' }), item({ quantity: '0' }), item({ quantity: '0.0001' })];
  const changes = { items, total: '99999999.99', number: '123456789', series: null };
  expect(limitFault(note({ ...changes, payments: many(100), instalments: many(120) }), NOW)).toBeNull();
});
