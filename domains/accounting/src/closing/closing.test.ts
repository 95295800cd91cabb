import { billsContract } from '@webgestor/payables/contract';
import { beforeEach, expect, test } from 'vitest';
import { cancellation, item, startAccounting } from '../../../../tests/support/index.ts';
import { closingContract } from './closing.contract.ts';

const FEBRUARY = { mes: '2026-02' };
const sold = (units) => [item(1, units, '100.00')];
const rent = (amount) => books.expense('Imobiliária', 2, amount, { mes_refer: 2 });
const close = (more) => books.api(closingContract.close, { ...FEBRUARY, ...more });
const read = () => books.api(closingContract.read, FEBRUARY);
const standing = async (filial_id) =>
  (await books.statement({ de: '2026-02', filial_id })).meses.map(({ situacao }) => situacao);
const changes = async () =>
  (await read()).lista.map(({ linha, motivo, diferenca }) => `${linha} | ${motivo} | ${diferenca}`);

let books, sale, bill;
beforeEach(async () => {
  books = await startAccounting();
  await books.setRegime({ regime: 'presumido', aliquota_efetiva: '10' });
  await books.buy('2026-02-02', [item(1, 10, '40.00')]);
  sale = await books.ringUp('2026-02-10', sold(5));
  bill = await rent('50.00');
});

test('a closed month takes late documents, and says what each changed', async () => {
  expect(await standing()).toEqual(['aberto']);
  for (let time = 0; time < 2; time += 1) await close();
  await books.ringUp('2026-03-03', sold(1));
  expect([await standing(), await changes()]).toEqual([['fechado'], []]);

  await books.ringUp('2026-02-11', sold(1));
  await books.buy('2026-02-03', [item(1, 10, '60.00')]);
  await books.api(billsContract.remove, { contas_pagar_id: bill });
  await rent('70.00');
  expect(await standing()).toEqual(['alterado']);
  expect(await changes()).toEqual([
    'Vendas, menos devoluções | Entrou depois: 11/02/2026: 1 venda | 100.00',
    'Impostos (estimativa) | Mudou de valor: Estimativa: Lucro Presumido, alíquota efetiva de 10,00% | -10.00',
    'Custo das vendas (CMV) | Custo recalculado: 10/02/2026: 1 venda | -50.00',
    'Custo das vendas (CMV) | Entrou depois: 11/02/2026: 1 venda | -50.00',
    'Despesas operacionais | Deixou de contar: Imobiliária · D1 · Aluguel e condomínio | 50.00',
    'Despesas operacionais | Entrou depois: Imobiliária · D2 · Aluguel e condomínio | -70.00',
  ]);
  const { lojas, tardios } = await read();
  expect(lojas[0]).toMatchObject({ fechado_por: 'Dona', resultado_fechado: '200.00', resultado: '170.00' });
  expect(tardios).toEqual([
    '1 venda do mês chegou depois do fechamento: cupom 3.',
    '1 nota de entrada que muda o custo foi lançada depois do fechamento: NF-e 2 de Distribuidora Horizonte.',
  ]);

  expect((await books.refusalOf(close)).message).toContain('fechamento anterior');
  await close({ avisos_aceitos: ['closed-before'] });
  expect([await standing(), await changes()]).toEqual([['fechado'], []]);
});

test("a late cancellation shows in its day, and next month's invoice in the cost of what was sold short", async () => {
  await books.ringUp('2026-02-10', sold(15));
  await close();
  await books.load([cancellation(sale)]);
  await books.buy('2026-03-02', [item(1, 10, '50.00')]);
  expect((await changes())[0]).toBe('Vendas, menos devoluções | 10/02/2026: 1 venda (era 2 vendas) | -500.00');
  expect((await read()).tardios).toEqual([
    '1 venda do mês foi cancelada depois do fechamento: cupom 1.',
    expect.stringContaining('NF-e 2'),
  ]);
});

test('each store closes and reopens by itself', async () => {
  await books.ringUp('2026-02-10', sold(1), { store: 2 });
  await close({ filial_id: 1 });
  expect([await standing(), await standing(1), await standing(2)].flat()).toEqual(['aberto', 'fechado', 'aberto']);
  const { api } = await books.userWith('Gerente', [2]);
  expect((await books.refusalOf(() => api(closingContract.reopen, FEBRUARY))).code).toBe('not-closed');
  await books.api(closingContract.reopen, FEBRUARY);
  expect(await standing(1)).toEqual(['aberto']);
});

test('a month under way or with no documents is refused, and one that lacks something asks first', async () => {
  expect((await books.refusalOf(() => close({ mes: '2026-03' }))).code).toBe('month-not-over');
  expect((await books.refusalOf(() => close({ mes: '2026-01' }))).code).toBe('empty-month');
  await books.ringUp('2026-02-12', sold(1), { payments: [{ code: '03', amount: '100.00' }] });
  expect((await books.refusalOf(close)).message).toContain('Faltam as taxas de cartão');
});
