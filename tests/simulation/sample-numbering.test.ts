import { missingNumbersContract, monthContract } from '@webgestor/accounting/contract';
import { growChain } from '@webgestor/app/demo';
import { expect, test } from 'vitest';
import { openPackage } from '../support/month.ts';
import { startNetwork } from '../support/network.ts';

test("the sample's numbering is whole, but for the two numbers that one till last skipped, and its month can be packed", async () => {
  const size = { stores: 3, products: 60, months: 2, salesPerDay: 4 };
  const { api, rows, server } = await startNetwork({ found: (runtime) => growChain(runtime, size) });
  expect((await api(missingNumbersContract.list, {})).lista).toMatchObject([
    { filial_id: 3, mes: '2026-02', modelo: '65', quantidade: 2 },
  ]);
  expect(await rows(`select distinct modelo from numeros_usados order by 1`)).toEqual([
    { modelo: '55' },
    { modelo: '65' },
  ]);

  const { lista, mes } = await api(monthContract.companies, {});
  const { path } = await api(monthContract.link, { raiz: lista[0].raiz, mes });
  const { text } = openPackage((await server.inject({ url: path })).rawPayload);
  expect(text('LEIA-ME.txt')).toMatch(
    /documentos de 02\/2026[^]*2 números faltam[^]*Imposto estimado: R\$ [1-9].*Simples Nacional/,
  );
});
