import { inventoryContract, listTaxFaults } from '@webgestor/accounting/contract';
import { growChain } from '@webgestor/app/demo';
import { sum } from '@webgestor/core';
import { expect, test } from 'vitest';
import { startNetwork } from '../support/index.ts';

const SIZE = { stores: 3, products: 200, months: 1, salesPerDay: 8 };

test("the sample has a few tax faults of every kind, and its inventory is the books' stock", async () => {
  const { api, books } = await startNetwork({ found: (runtime) => growChain(runtime, SIZE) });
  const { resumo } = await api(listTaxFaults, { dataI: '2026-02-11', dataF: '2026-03-10', tipo: 'pis' });
  expect(resumo.filter(({ produtos }) => produtos === 0 || produtos > SIZE.products / 10)).toEqual([]);

  const inventory = await api(inventoryContract.list, { dia: '2026-03-10' });
  expect(sum(inventory.resumo.map(({ valor }) => valor ?? '0')).toFixed(2)).toBe((await books()).stockValue);
});
