import { invoice, item, receipt } from '@webgestor/testing';
import { expect, test } from 'vitest';
import { inPostingOrder } from './posting-order.server.ts';

test('events come first, then invoices and receipts by date, whole and with their places, past what memory holds too', async () => {
  const on = (day) => ({ issuedAt: `2026-03-0${day}T10:00:00-03:00` });
  const padded = ({ name, xml }) => ({ name, bytes: Buffer.from(xml.padEnd(7_000_000)) });
  const lines = [item(1, 1, '1.00')];
  const files = [
    padded(receipt(3, lines, on(3))),
    padded(invoice(9, lines, on(9))),
    padded(receipt(1, lines, on(1))),
    { name: 'evento.xml', bytes: Buffer.from('<evento/>') },
    { name: 'utf-16.xml', bytes: Buffer.from(receipt(2, lines, on(2)).xml, 'utf16le') },
    padded(invoice(8, lines, on(8))),
  ];
  const positions = [];
  for await (const { position, name, bytes } of inPostingOrder(files)) {
    positions.push(position);
    expect([name, files[position].bytes.equals(bytes)]).toEqual([files[position].name, true]);
  }
  expect(positions).toEqual([3, 5, 1, 2, 4, 0]);
});
