import { needsAttention } from '@webgestor/analytics/contract';
import { productsContract } from '@webgestor/catalog/contract';
import { repricingContract } from '@webgestor/pricing/contract';
import { reportsContract } from '@webgestor/reports/contract';
import { cashRegistersContract } from '@webgestor/sales/contract';
import { beforeEach, expect, test } from 'vitest';
import { invoice, item } from '../support/documents.ts';
import { startNetwork } from '../support/network.ts';

let network;
beforeEach(async () => {
  network = await startNetwork();
});

const report = async (relatorio, filtros = {}) =>
  (await network.api(reportsContract.rows, { relatorio, filtros })).lista;
const repriceable = async (filial_id, opcoes) =>
  (await network.api(repricingContract.products, { filial_id, filtros: [], opcoes })).retorno;

test('a promotion of 4,00 on a cost of 5,00 is under cost at every door while it runs, and at none after', async () => {
  await network.load([invoice(1, [item(1, 10, '5.00')])], { lancar: true });
  await network.rows(`
    update precos set prod_prvenda = 8, prod_prpromocao = 4;
    insert into promocoes values (1, 1, false, '2026-03-01', '2026-03-10', 0, 0, 'V', false, false)`);
  const doors = async () => [
    (await network.api(needsAttention, {})).lista.find(({ assunto }) => assunto === 'abaixo_do_custo')?.valor,
    (await report('abaixo-do-custo-ou-acima-do-pmc', { filial_id: [1] })).length,
    (await repriceable(1, { abaixo_custo: true })).length,
  ];
  expect(await doors()).toEqual(['10.00', 1, 1]);
  await network.rows("update promocoes set termino_promocao = '2026-03-09'");
  expect(await doors()).toEqual([undefined, 0, 0]);
});

test("the reference cost is the store's last purchase, else another's, else the typed price, else the average", async () => {
  await network.rows(`
    insert into produtos (produto_id, produto, custo_informado)
    values (1, 'A', 3), (2, 'B', 3), (3, 'C', 3), (4, 'D', null), (5, 'E', null), (6, 'F', null);
    insert into precos (produto_id, filial_id, prod_prvenda) select produto_id, 1, 9 from produtos;
    insert into saldos (produto_id, filial_id, saldo, saldo_valor, custo_medio, ultimo_custo)
    values (1, 2, 1, 4, 4, 1), (1, 1, 1, 4, 4, 2), (2, 2, 1, 4, 4, null), (2, 1, 1, 4, 4, 2), (3, 2, 1, 4, 4, null),
      (4, 2, 1, 4, 4, null), (4, 1, 1, 7, 7, null), (5, 2, 1, 0, 0, null), (6, 1, 1, 6, 6, null)`);
  const numbers = (rows, name) => rows.map((row) => row[name] && Number(row[name]));
  const expected = [1, 2, 3, 4, null, 6];
  expect(numbers(await report('lista-de-precos', { filial_id: [2] }), 'custo')).toEqual(expected);
  expect(numbers(await repriceable(2, { todos: true }), 'valor_ult_compra')).toEqual(expected);
  const { produtos } = await network.api(productsContract.list, { todos: true, filial_id: 2 });
  expect(numbers(produtos, 'prod_prcompra')).toEqual(expected);
});

test('of R$ 100,00 received, 60,00 of them for another store, Caixas and its report both count 40,00', async () => {
  await network.rows(`
    insert into clientes (cliente, cli_data_cadastro) values ('Cliente', '2026-01-01');
    insert into caixas (filial_id, caixa_id, origem, abertura, dia_abertura) values (1, 7, 'enviado', '2026-03-10T11:00Z', '2026-03-10');
    insert into recebimentos (cliente_id, filial_id, caixa_id, instante, dia, forma, valor, desconto, outras_lojas)
    values (1, 1, 7, '2026-03-10T12:00Z', '2026-03-10', '01', 100, 0, 60)`);
  const { lista } = await network.api(cashRegistersContract.list, {
    inicio: '2026-03-10',
    final: '2026-03-10',
    tipo: 'A',
  });
  expect(lista).toMatchObject([{ total_recebimento: '40.00' }]);
  expect(await report('resumo-de-caixa')).toMatchObject([
    { recebimentos: '40.00', outras_lojas: '60.00', geral: '100.00' },
  ]);
});
