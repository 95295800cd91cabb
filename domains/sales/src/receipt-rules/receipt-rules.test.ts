import { item, receipt, startLaunching } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { receiptRulesContract } from './receipt-rules.contract.ts';

let network, api;
beforeEach(async () => {
  network = await startLaunching();
  api = network.api;
});

const sale = (number, notes, more) => receipt(number, [item(1, 1, '30.00')], { notes, ...more });

async function sales() {
  await network.books();
  return network.texts(`select coalesce(vendedor, '-'), farmacia_popular, pbm ->> 'programa'
    from vendas left join vendedores using (vendedor_id) order by nf_id::integer`);
}

async function changeRules(changes) {
  const { regras } = await api(receiptRulesContract.read, { filial_id: 1 });
  await api(receiptRulesContract.save, { filial_id: 1, ...regras, ...changes });
}

test('a store that sends only XML has sellers, Farmácia Popular and PBMs, with no setting', async () => {
  const payments = [
    { code: '99', amount: '27.00', description: 'Farmácia Popular' },
    { code: '01', amount: '5.00' },
  ];
  await network.load([
    sale(1, 'Vendedor: 07 - Amora Modelo; Aqui tem Farmácia Popular'),
    sale(2, 'VEND: 7 AMORA MODELO', { payments, change: '2.00' }),
    sale(3, 'Desconto Vidalink AUT 12345'),
  ]);
  expect(await sales()).toEqual(['AMORA MODELO false', 'AMORA MODELO true', '- false Vidalink']);
  expect(await network.texts('select count(*) from vendedores')).toEqual(['1']);
  expect(await network.books()).toMatchObject({ salesAmount: '90.00' });
  expect(await network.texts('select forma, sum(valor) from pagamentos_venda group by 1')).toEqual(['01 63.00']);
});

test("a store's own rules read its next receipts, and its stored ones when they are applied", async () => {
  await network.load([sale(1, 'Op. 4 PITANGA; Prog. Gov.')]);
  await changeRules({ vendedor: ['Op'], farmacia_popular: ['Prog Gov'] });
  await network.load([sale(2, 'Op. 4 PITANGA')]);
  expect(await sales()).toEqual(['- false', 'PITANGA false']);
  expect(await api(receiptRulesContract.read, { filial_id: 1 })).toMatchObject({
    cupons: { length: 2 },
    guardados: 2,
    sem_xml: 0,
  });

  expect(await api(receiptRulesContract.apply, { filial_id: 1 })).toEqual({ lidos: 2, alterados: 1, proximo: null });
  expect(await sales()).toEqual(['PITANGA true', 'PITANGA false']);
  expect(await api(receiptRulesContract.apply, { filial_id: 1 })).toMatchObject({ alterados: 0 });
  expect((await api(receiptRulesContract.read, { filial_id: 2 })).regras.vendedor).toContain('Vendedor');
});

test('one code is one seller, until another name comes with it', async () => {
  await network.load([sale(1, 'Vendedor: 4'), sale(2, 'Vendedor: 4 Pitanga'), sale(3, 'Vendedor: 4 Pitanga Bom dia')]);
  await network.load([
    sale(4, 'Vendedor: 4 Pitanga Modelo'),
    sale(5, 'Vendedor: 5 Amora'),
    sale(6, 'Vendedor: 5 Umbu'),
  ]);
  expect((await sales()).map((row) => row.split(' ')[0]).join(' ')).toBe('PITANGA PITANGA PITANGA PITANGA AMORA UMBU');
  expect(await network.texts('select count(*) from vendedores')).toEqual(['3']);
});

test('two ways of writing a seller can be given to one', async () => {
  await network.load([sale(1, 'Vendedor: 4 Pitanga'), sale(2, 'Vendedor: 9')]);
  await changeRules({ vendedores: [{ texto: '9', vendedor_id: 1 }] });
  await api(receiptRulesContract.apply, { filial_id: 1 });
  expect(await sales()).toEqual(['PITANGA false', 'PITANGA false']);
});

test("rules are out of reach for another store's user, and a stale form is refused", async () => {
  const { regras } = await api(receiptRulesContract.read, { filial_id: 1 });
  const elsewhere = await network.userWith('Gerente', [2]);
  for (const endpoint of Object.values(receiptRulesContract))
    expect(await network.refusalOf(() => elsewhere.api(endpoint, { filial_id: 1, ...regras }))).toMatchObject({
      status: 403,
    });
  await changeRules({ pbm: [] });
  expect(await network.refusalOf(() => api(receiptRulesContract.save, { filial_id: 1, ...regras }))).toMatchObject({
    status: 409,
  });
});
