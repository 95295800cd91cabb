import { importContract } from '@webgestor/integration/contract';
import { expect, test } from 'vitest';
import { launchContract } from '../../domains/invoices/src/launch/launch.contract.ts';
import { invoice, item, startLaunching } from '../support/index.ts';

test("one who may not change prices launches at the product's own rule, and at no typed price", async () => {
  const network = await startLaunching();
  await network.rows('update produtos set margem_lucro = 50');
  const { api } = await network.userWith(['Custos', 'EntradaNFe', 'EntradaNFe.lancar']);
  const file = invoice(1, [item(1, 10, '18.00')]);

  const typed = await network.review(file, { typed: { 1: { typedPrice: '26.00' } } });
  expect(await network.refusalOf(() => api(launchContract.launch, typed))).toMatchObject({ status: 403 });
  await api(launchContract.launch, await network.review(file));
  // 18.00 and 50%.
  expect(await network.texts('select prod_prvenda from precos where produto_id = 1')).toEqual(['27.00']);
});

test('history takes bills that are not yet due as paid only from one who may pay bills', async () => {
  const network = await startLaunching();
  const { api } = await network.userWith('Compras');
  const { name, bytes } = invoice(1, [item(1, 10, '18.00')]);
  const arquivos = [{ nome: name, conteudo: bytes }];
  const { lista } = await api(importContract.load, { arquivos, lancar: true, pagas_antes_de: '2027-01-01' });
  expect(JSON.stringify(lista)).toContain('não pode dar como pagas');
  expect(await network.books()).toMatchObject({ invoices: 0 });
});
