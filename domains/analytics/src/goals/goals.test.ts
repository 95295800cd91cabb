import { barcode, recordHistory, soldItem, startTreasury } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { sharedEqually, tierErrors, toFields, toPlan } from './goal-fields.ts';
import { goalsContract } from './goals.contract.ts';

const TIERS = [
  { a_partir_de: '100', percentual: '1' },
  { a_partir_de: '90', percentual: '0.5' },
];

let clerk;
beforeEach(async () => {
  clerk = await startTreasury();
  await clerk.rows(`
    insert into vendedores (vendedor, cpf, senha_hash, filial_id)
    values ('Manhã', '', '', 1), ('Tarde', '', '', null), ('Manaus', '', '', 2)`);
});

const march = { filial_id: 1, mes: '2026-03' };
const save = (more = {}, { api } = clerk) =>
  api(goalsContract.save, { ...march, valor: '3100.00', vendedores: [], faixas: [], ...more });
const goalsOf = (...amounts) => amounts.map((valor, index) => ({ vendedor_id: index + 1, valor }));
const codeOf = async (more, user) => (await clerk.refusalOf(() => save(more, user))).code;
const ofStores = async (mes = '2026-03', { api } = clerk) => (await api(goalsContract.stores, { mes })).lista;
const ofSellers = async () => (await clerk.api(goalsContract.sellers, { mes: '2026-03' })).lista;

test('R$ 3.100,00 in March is 100,00 a day, so 680,00 by the 9th leaves 110,00 for each of 22 days', async () => {
  await save();
  await clerk.sell(2, '01', '680.00');
  await clerk.sell(10, '01', '45.00');
  await clerk.sell(9, '01', '70.00', { store: 2 });
  expect(await ofStores()).toMatchObject([
    {
      vendido: '680.00',
      hoje: '45.00',
      atingido: '21.93',
      ritmo: '75.55',
      falta: '2420.00',
      dias: 22,
      por_dia: '110.00',
    },
    { vendido: '70.00', hoje: '0.00', meta: null, atingido: null, por_dia: null },
  ]);
  await save({ mes: '2026-04', valor: '3000.00' });
  expect((await ofStores('2026-04'))[0]).toMatchObject({ vendido: null, hoje: null, ritmo: null, por_dia: '100.00' });
  clerk.clock.now = new Date('2026-04-01T12:00:00Z');
  const owner = await clerk.userWith('Gerente');
  expect((await ofStores('2026-03', owner))[0]).toMatchObject({ vendido: '725.00', dias: 0, por_dia: null });
});

test('a tier pays beside the products’ commission, and a return takes a seller back under it', async () => {
  await save({ vendedores: goalsOf('1000.00', '1000.00'), faixas: TIERS });
  await clerk.sell(1, '01', '20.00');
  await clerk.rows("insert into padroes_comissao values (99, 'Dois', 2)");
  await clerk.rows('update precos set padrao_comissao_id = 99');
  const sale = await clerk.sell(2, '01', '1000.00', { vendedor_id: 1, item: [soldItem(1, 10, '100.00')] });
  await clerk.sell(3, '01', '30.00', { vendedor_id: 2, store: 2 });
  const earned = async () =>
    (await ofSellers()).map((row) =>
      ['fantasia', 'vendedor', 'vendido', 'atingido', 'comissao', 'premio', 'a_pagar']
        .map((name) => row[name])
        .join('|'),
    );
  expect(await earned()).toEqual([
    'Matriz|Manhã|1000.00|100.00|20.00|10.00|30.00',
    'Matriz|Tarde|0.00|0.00|0.00|0.00|0.00',
    'Matriz|Não informado|20.00||0.00||0.00',
    'Filial Manaus|Tarde|30.00||0.60||0.60',
  ]);
  expect(await clerk.api(goalsContract.sellers, { mes: '2026-03', porPagina: 1 })).toMatchObject({
    total: 4,
    a_pagar: '30.60',
  });
  const item = [{ cod_barras: barcode(1), quantidade: '1', valor: '100.00' }];
  await clerk.tills[0].push('returns', { numero: 1, data_hora: '2026-03-09T10:00:00', venda_nota_id: sale, item });
  expect((await earned())[0]).toBe('Matriz|Manhã|900.00|90.00|18.00|4.50|22.50');
});

test('saving replaces the month, is refused over what another saved, and leaves its trail', async () => {
  await save({ vendedores: goalsOf('1000.00', '2100.00'), faixas: TIERS, versao: 0 });
  expect(await codeOf({ versao: 0 })).toBe('stale-version');
  await save({ valor: null, vendedores: goalsOf('900.00'), versao: 1 });
  const plan = { valor: null, vendedores: goalsOf('900.00'), faixas: [] };
  expect(await clerk.api(goalsContract.read, march)).toMatchObject({ plano: plan, versao: 2, anterior: null });
  expect(await clerk.api(goalsContract.read, { ...march, mes: '2026-05' })).toMatchObject({
    versao: 0,
    anterior: { ...plan, mes: '2026-03' },
    equipe: [{ vendedor: 'Manhã' }, { vendedor: 'Tarde' }],
  });
  expect(JSON.stringify(await recordHistory(clerk, 'metas', '1/2026-03'))).toMatch(/Meta de Tarde/);
});

test('what cannot be meant is refused, and a slipped comma is questioned', async () => {
  const vendedores = goalsOf('1000.00');
  expect(await codeOf({ vendedores: [{ vendedor_id: 3, valor: '100.00' }] })).toBe('unknown-seller');
  expect(await codeOf({ vendedores: [...vendedores, ...vendedores] })).toBe('repeated-seller');
  expect(await codeOf({ faixas: TIERS })).toBe('tiers-without-goals');
  expect(await codeOf({ vendedores, faixas: [TIERS[0], { a_partir_de: '100.00', percentual: '2' }] })).toBe(
    'invalid-tiers',
  );
  expect(await codeOf({ vendedores, faixas: [TIERS[0], { a_partir_de: '110', percentual: '0.5' }] })).toBe(
    'invalid-tiers',
  );

  await clerk.sell('2026-02-01', '01', '1500.00');
  await clerk.sell('2026-02-28', '01', '1500.00');
  const slips = { valor: '31000.00', vendedores: goalsOf('15.00'), faixas: [{ a_partir_de: '100', percentual: '15' }] };
  const { warnings } = await clerk.refusalOf(() => save(slips));
  expect(warnings.map(({ code }) => code)).toEqual(['unlikely-goal', 'unlikely-seller-goal', 'unlikely-tier']);
  await save({ ...slips, avisos_aceitos: warnings.map(({ code }) => code) });
  expect((await ofStores())[0].meta).toBe('31000.00');
});

test('a store of eight days that sold 800,00 is taken to sell 3.100,00 in March', async () => {
  await clerk.sell(2, '01', '500.00');
  await clerk.sell(9, '01', '300.00');
  await clerk.sell(10, '01', '9000.00');
  await save({ valor: '9300.00' });
  expect((await clerk.refusalOf(() => save({ valor: '9300.01' }))).message).toMatch(/cerca de R\$\s3\.100,00/);
});

test("a manager sets and sees only their own store's", async () => {
  await save();
  const manager = await clerk.userWith('Gerente', [2]);
  expect((await clerk.refusalOf(() => save({}, manager))).status).toBe(403);
  expect(await ofStores('2026-03', manager)).toMatchObject([{ fantasia: 'Filial Manaus', meta: null }]);
});

test('the form takes a zero for no goal, shares to the cent, and wants both halves of a tier', () => {
  const team = [{ vendedor_id: 4 }, { vendedor_id: 7 }, { vendedor_id: 9 }];
  const blank = toFields({ valor: null, vendedores: [], faixas: [] }, team);
  const typed = { ...blank, valor: '0.00', ...sharedEqually('100.00', team), faixa_2: '100', premio_2: '1' };
  expect(toPlan(typed, team)).toEqual({
    valor: null,
    vendedores: team.map((seller, index) => ({ ...seller, valor: index === 0 ? '33.34' : '33.33' })),
    faixas: [{ a_partir_de: '100', percentual: '1' }],
  });
  expect(tierErrors({ ...typed, faixa_0: '110', premio_0: '1' })).toEqual({
    premio_0: 'Uma faixa mais alta precisa pagar mais.',
  });
  expect(tierErrors({ ...typed, faixa_0: '90', premio_2: '101' })).toEqual({
    premio_0: 'Preenchimento obrigatório',
    premio_2: 'Informe no máximo 100%',
  });
});
