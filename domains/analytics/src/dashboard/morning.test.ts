import { cashRegistersContract } from '@webgestor/sales/contract';
import { item, march, startAccounting } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { goalsContract } from '../goals/goals.contract.ts';
import { morningContract } from './morning.contract.ts';

let owner;
beforeEach(async () => {
  owner = await startAccounting();
});

const morning = ({ api } = owner) => api(morningContract.sales, {});
const money = async ({ api } = owner) => (await api(morningContract.headlines, {})).lista;

/** The head office sells at 10,00 what cost 6,00. The branch opened on the 5th, and sold something with no cost. */
async function trade(firstDay = '2025-03-01') {
  await owner.buy('2025-01-10', [item(1, 200, '6.00')]);
  const units = { [firstDay]: 10, '2025-03-09': 5, '2025-03-10': 20, [march(2)]: 12, [march(9)]: 25 };
  for (const [day, quantity] of Object.entries(units)) await owner.ringUp(day, [item(1, quantity, '10.00')]);
  await owner.ringUp(march(5), [item(2, 1, '70.00')], { store: 2 });
  await owner.sell(10, '01', '999.00');
  await owner.api(goalsContract.save, {
    filial_id: 1,
    mes: '2026-03',
    valor: '3100.00',
    vendedores: [],
    faixas: [],
    avisos_aceitos: ['unlikely-goal'],
  });
}

test('Monday is compared with a Monday, the month with the same dates, and a new store is not growth', async () => {
  await trade();
  const { ontem, total, lojas } = await morning();
  expect([ontem, total]).toEqual([
    march(9),
    {
      ontem: { venda: '250.00', ano_anterior: '200.00', variacao: '25.0', meta: '100.00', ritmo: '250.00' },
      mes: { venda: '440.00', ano_anterior: '150.00', variacao: '146.7', meta: '900.00', ritmo: '41.11' },
      meta_do_mes: '3100.00',
      por_dia: '124.10',
      lucro: '148.00',
      margem: '40.00',
      sem_custo: '70.00',
    },
  ]);
  expect(lojas).toMatchObject([
    { fantasia: 'Matriz', parou_em: null, mes: { venda: '370.00' } },
    { parou_em: march(5), ontem: { venda: null }, mes: { venda: '70.00', variacao: null }, lucro: null, margem: null },
  ]);
});

test("records that begin within last year's month give it no base", async () => {
  await trade('2025-03-02');
  expect((await morning()).total).toMatchObject({ ontem: { variacao: '25.0' }, mes: { ano_anterior: null } });
});

test('on the 1st it closes the month before, once that has ended in every store', async () => {
  await trade();
  owner.clock.now = new Date('2026-04-01T03:30:00Z');
  expect((await morning(await owner.userWith('Gerente'))).ontem).toBe(march(30));
  expect(await morning(await owner.userWith('Gerente', [1]))).toMatchObject({
    ontem: march(31),
    total: { mes: { venda: '1369.00', ano_anterior: '350.00', meta: '3100.00' }, por_dia: null },
  });
});

test('goals, costs and money are only for those who may see them, in their own stores', async () => {
  expect(await morning()).toMatchObject({ ultima_venda: null, total: { mes: { venda: null }, margem: null } });
  await trade();
  const viewer = await owner.userWith(['Dashboard'], [1]);
  expect((await morning(viewer)).total).toMatchObject({
    mes: { venda: '370.00', meta: null, ritmo: null },
    ...{ meta_do_mes: null, por_dia: null, lucro: null, margem: null, sem_custo: null },
  });
  expect(await money(viewer)).toEqual([]);
});

test("the bank's figure is its statement's, with what was paid and deposited since", async () => {
  expect((await money())[0]).toMatchObject({ titulo: 'No banco', valor: null });
  await owner.openAccount();
  await owner.loadOfx([[3, '-100.00', 'TARIFA']], { to: march(5), balance: '900.00' });
  await owner.bill(9, '11.00', { contpag_datapag: march(9), conta_financeira_id: 1 });
  await owner.bill(9, '25.00', { contpag_datapag: march(9) });
  await owner.sell(6, '04', '60.00');
  expect((await money())[0]).toMatchObject({
    valor: '924.00',
    detalhe: 'Extratos até 05/03, e o lançado depois',
    path: 'fluxo-de-caixa',
  });
  expect((await money(await owner.userWith('Gerente', [2])))[0].valor).toBeNull();
});

test("one till's surplus does not hide another's shortage, and the line opens those two", async () => {
  expect((await money())[1]).toMatchObject({ valor: null, detalhe: 'Nenhum caixa foi conferido' });
  for (const [day, valor] of Object.entries({ 2: '10.00', 3: '80.00', 4: '100.00', 9: '120.00' })) {
    await owner.sell(Number(day), '01', '100.00');
    const register = { filial_id: 1, caixa_id: 20_260_300 + Number(day) };
    await owner.api(cashRegistersContract.count, { ...register, contados: [{ forma: '01', valor }] });
  }
  expect((await money())[1]).toMatchObject({
    valor: '-20.00',
    detalhe: expect.stringMatching(/^2 caixas com diferença; sobram R\$\s20,00$/),
    path: 'caixas?de=2026-03-03&diferenca=S',
  });
  const list = (filter) => owner.api(cashRegistersContract.list, { com_diferenca: true, pagina: 1, ...filter });
  expect(await list({ inicio: march(3) })).toMatchObject({
    total: 2,
    lista: [{ diferenca: '20.00' }, { diferenca: '-20.00' }],
  });
  expect((await owner.refusalOf(() => list({ inicio: '2025-01-01' }))).code).toBe('period-too-long');
});
