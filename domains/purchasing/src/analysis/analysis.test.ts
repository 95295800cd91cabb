import { targetStock } from '@webgestor/core';
import { transfersContract } from '@webgestor/inventory/contract';
import { barcode, HEAD_OFFICE, invoice, item, pushedSale, soldItem, startBuying, STRANGER } from '@webgestor/testing';
import { beforeEach, describe, expect, test } from 'vitest';
import { assistantContract } from '../assistant/assistant.contract.ts';
import { lineValue } from '../assistant/order-value.ts';
import { settingsContract } from '../settings/settings.contract.ts';
import { shortagesContract } from '../shortages/shortages.contract.ts';
import { explain } from './suggestion.ts';

describe('an analysis', () => {
  let shop;
  beforeEach(async () => (shop = await startBuying()));

  test('by the plain method asks for the average times the days, less the stock', async () => {
    // 3 a day for 40 days, less 10; 1 a day, less 30.
    expect(await shop.analyse()).toEqual({ 1: 110, 2: 10 });
    const [first] = await shop.draft();
    expect(first).toMatchObject({
      pedido_mediavenda: '3',
      ciclo: '3.3',
      lucro: '60.00',
      last_prliquido: '2.00',
      ultimo_fornecedor: 'Distribuidora Horizonte',
    });
    expect(explain(first.calculo)).toBe(
      'Vendeu 30 em 10 dias. Nessa média, 40 dias pedem 120. Tem 10 em estoque. 120 − 10 = 110: pedir 110.',
    );
    expect(await shop.quantities({ todos_produtos: true })).toEqual({ 1: 110, 2: 10, 3: 0 });

    expect(await shop.analyse({ filial_id: 2 })).toEqual({ 1: 16 });
    const [all] = await shop.draft({ filial_id: 0 });
    expect(all).toMatchObject({
      pedido_qtpedido: 126,
      pedido_totalvenda: '34',
      pedido_mediavenda: '3.4',
      ciclo: '1.7',
      lojas: [{ filial_id: 1 }, { filial_id: 2 }],
    });
    expect(lineValue(all)).toBe('260.00');
    expect(await shop.quantities({ filial_id: 0, saldo_zero: true })).toEqual({ 1: 16 });
  });

  test("by the statistical method covers the supplier's lead time, skips empty days and rounds to the pack", async () => {
    await shop.configure({
      ANALISE_METODO: 'E',
      ANALISE_NIVEL_SERVICO: '95',
      ANALISE_NIVEL_SERVICO_B: '95',
      ANALISE_PESAR_MARGEM: 'N',
      ANALISE_PRAZO_ENTREGA: '1',
    });
    const target = (demand, periods) => targetStock({ demand, periods, serviceLevel: 0.95 });
    expect((await shop.analyse({ dias: 10 }))[1]).toBe(target(Array(10).fill(3), 11) - 10);

    await shop.api(settingsContract.saveSupplier, {
      fornecedor_id: 1,
      prazo_entrega: 5,
      embalagem: 12,
      pedido_minimo: '0',
    });
    expect(target(Array(10).fill(3), 15)).toBe(52);
    expect((await shop.analyse({ dias: 10 }))[1]).toBe(48);
    await shop.api(assistantContract.setPack, { pedido_id: 1, produto_id: 1, embalagem: 25 });
    expect([(await shop.quantities())[1], (await shop.analyse({ dias: 10 }))[1]]).toEqual([50, 50]);

    await shop.analyse({ filial_id: 2, dias: 10 });
    expect((await shop.draft({ filial_id: 2 }))[0].calculo).toMatchObject({
      dias_sem_estoque: 6,
      demanda: `${target([4, 0, 0, 0], 15)}.0000`,
    });
  });

  test('gives each class its service level, and moves it by the margin', async () => {
    const levels = async (settings) => {
      await shop.configure({ ANALISE_METODO: 'E', ...settings });
      await shop.analyse();
      return (await shop.draft()).map(({ calculo }) => [calculo.nivel_classe, calculo.nivel_servico]);
    };
    // Sales of 320.00 cost 110.00. Product 1 brings back 2 per real, so its risk is 18 × 2.91 ÷ 2. Product 2 brings back 4.
    expect(await levels({})).toEqual([
      [82, 74],
      [85, 89],
    ]);
    expect(explain((await shop.draft())[0].calculo)).toContain(
      'com 74% de chance de não faltar (82% da curva, e margem baixa)',
    );
    const own = { ANALISE_PESAR_MARGEM: 'N', ANALISE_NIVEL_SERVICO: '97', ANALISE_NIVEL_SERVICO_B: '60' };
    expect(await levels(own)).toEqual([
      [60, 60],
      [97, 97],
    ]);
    expect(await levels({ ANALISE_CURVA_ABC: 'N' })).toEqual([
      [97, 97],
      [97, 97],
    ]);
  });

  test('looks at what sold before the period, from the first day of sales on', async () => {
    await shop.configure({ ANALISE_METODO: 'E' });
    await shop.analyse({ dataI: '2026-02-07' });
    expect(explain((await shop.draft())[0].calculo)).toContain('Vendeu 12 em 4 dias, e 18 em 6 dias antes.');
  });

  test('buys no more than the limit in days of sales, except for one pack or the minimum stock', async () => {
    await shop.configure({ ANALISE_LIMITE_DIAS: '20' });
    expect(await shop.analyse()).toEqual({ 1: 50 });
    expect(explain((await shop.draft())[0].calculo)).toContain(
      '40 dias pedem 120. O limite de 20 dias de venda é 60. Tem 10 em estoque. 60 − 10 = 50: pedir 50.',
    );
    await shop.api(assistantContract.setPack, { pedido_id: 1, produto_id: 1, embalagem: 12 });
    expect(explain((await shop.draft())[0].calculo)).toContain('de 12, sem passar do limite: pedir 48.');
    await shop.api(assistantContract.setPack, { pedido_id: 1, produto_id: 1, embalagem: 100 });
    await shop.rows('update produtos set prod_estminimo = 35 where produto_id = 2');
    expect(await shop.analyse()).toEqual({ 1: 100, 2: 5 });
  });

  test('is searched by name or barcode, which also finds what it does not ask for', async () => {
    await shop.analyse();
    const { produto } = (await shop.draft())[1];
    expect(await shop.quantities({ busca: barcode(3) })).toEqual({ 3: 0 });
    expect(await shop.quantities({ busca: produto.toLowerCase() })).toMatchObject({ 2: 10 });
    expect(await shop.quantities({ busca: 'inexistente' })).toEqual({});
  });

  test('follows the settings about stock', async () => {
    await shop.rows('update produtos set prod_estminimo = 50 where produto_id > 1');
    expect(await shop.analyse()).toEqual({ 1: 110, 2: 20, 3: 10 });
    await shop.configure({ ANALISE_MULTIPLICA_EST_MINIMO: 'S' });
    expect(await shop.analyse()).toEqual({ 1: 110, 2: 60, 3: 10 });
    await shop.rows('insert into produtos_relacionados values (1, 3), (3, 1)');
    expect((await shop.analyse())[1]).toBe(110);
    await shop.configure({ ANALISE_PRODUTOS_EQUIVALENTES: 'S' });
    expect(await shop.analyse()).toEqual({ 1: 70, 2: 60 });
  });

  test('follows the settings about what counts as demand', async () => {
    await shop.rows("insert into convenios (convenio) values ('Fábrica Sol')");
    await shop.till.send(
      'sales',
      pushedSale(11, [soldItem(2, 5, '20.00')], '100.00', { ...shop.on(5), convenio_id: 1 }),
    );
    await shop.till.send('returns', {
      numero: 1,
      venda_nota_id: 11,
      data_hora: '2026-02-06T10:00:00',
      item: [{ cod_barras: barcode(2), quantidade: '1', valor: '20.00' }],
    });
    const lines = [item(2, 2, '20.00', { cfop: '5102' }), item(2, 3, '5.00', { cfop: '5202' })];
    await shop.load([
      invoice(9, lines, { issuer: HEAD_OFFICE, recipient: STRANGER, issuedAt: '2026-02-07T10:00:00-03:00' }),
    ]);
    const sold = async (settings) => {
      await shop.configure(settings);
      await shop.analyse();
      return Number((await shop.draft())[1].pedido_totalvenda);
    };
    expect(await sold({})).toBe(14);
    expect(await sold({ ANALISE_INIBIR_VENDAS_CONVENIO: 'S' })).toBe(10);
    expect(await sold({ ANALISE_VERIFICAR_NFE: 'S', ANALISE_NFE_LISTA_CFOP: '5102' })).toBe(12);
    expect(await sold({ ANALISE_NFE_LISTA_CFOP: '5202,5202' })).toBe(13);
  });

  test('follows the settings about the curve and the last supplier', async () => {
    const classes = async (settings) => {
      await shop.configure(settings);
      await shop.analyse();
      return (await shop.draft()).map(({ curva_classe }) => curva_classe);
    };
    // Product 2 has 62.5% of the revenue, and product 1 has 75% of the units.
    expect(await classes({})).toEqual(['B', 'A']);
    expect(await shop.quantities({ curva_classe: 'A,C', last_fornecedor_id: '1' })).toEqual({ 2: 10 });
    expect(await classes({ CURVA_TIPO: 'L' })).toEqual(['A', 'B']);
    expect(await classes({ CURVA_A_VALOR: '40', CURVA_C_VALOR: '30', CURVA_A_NOME: 'C', CURVA_C_NOME: 'A' })).toEqual([
      'C',
      'A',
    ]);
    expect(await classes({ ANALISE_CURVA_ABC: 'N', ANALISE_ULTIMO_FORNECEDOR: 'N' })).toEqual([null, null]);
    expect((await shop.draft())[0].ultimo_fornecedor).toBeNull();

    for (const [settings, message] of [
      [{ CURVA_B_VALOR: '31' }, 'somar 100%'],
      [{ CURVA_B_NOME: 'A' }, 'mesmo nome'],
      [{ ANALISE_NFE_LISTA_CFOP: '1102' }, 'Atenção, CFOP inválido!'],
      [{ SMARTPED_URL: 'http://127.0.0.1:1' }, 'Escolha um dos endereços'],
      [{ OUTRA: 'S' }, 'não existe'],
    ])
      expect((await shop.refusalOf(() => shop.configure(settings))).message).toContain(message);
    await shop.configure({ ANALISE_MULTIPLOS_PEDIDOS: 'N' });
    expect((await shop.refusalOf(() => shop.api(assistantContract.createSession, {}))).code).toBe('session-open');
  });

  test('keeps what people typed, included or noted, and subtracts transfers on their way', async () => {
    const { api } = shop;
    await shop.analyse();
    await api(assistantContract.setQuantity, { pedido_id: 1, produto_id: 2, novo_valor: 0 });
    await api(shortagesContract.note, { filial_id: 1, produto_id: 3, quantidade: '2.5' });
    await api(shortagesContract.note, { filial_id: 1, descricao: 'Chá raro', quantidade: '1' });
    const importing = async () => (await api(shortagesContract.import, { filial_id: 0, sessao_id: 1 })).msg;
    expect(await importing()).toBe(
      '1 produto veio do Caderno de Faltas. 1 anotação sem produto cadastrado continua lá.',
    );
    expect(await shop.analyse({ dias: 50 })).toEqual({ 1: 140, 2: 0, 3: 3 });
    expect(
      (
        await shop.refusalOf(() =>
          api(assistantContract.setQuantity, { pedido_id: 1, produto_id: 2, novo_valor: 10_000 }),
        )
      ).message,
    ).toContain('0 a 9999');
    expect((await shop.refusalOf(() => shop.analyse({ dataF: '2026-03-11' }))).field).toBe('dataF');
    expect(
      (await api(assistantContract.monthlyMovement, { produto_id: 1, filial_id: 0 })).lista
        .slice(1, 3)
        .map(({ num_mes, entrada, saida }) => [num_mes, +entrada, +saida]),
    ).toEqual([
      [2, 0, 34],
      [1, 44, 0],
    ]);
    await shop.analyse({ dataF: '2026-02-04' });
    expect((await api(assistantContract.yearlyMovement, { produto_id: 1, sessao_id: 1 })).lista[0]).toEqual({
      ano: 2026,
      atual: '12.0000',
      anterior: '18.0000',
    });

    await api(assistantContract.erase, { filial_id: 1, sessao_id: 1 });
    expect((await api(shortagesContract.list, {})).total).toBe(2);
    await api(transfersContract.send, { filial_id: 1, destino_id: 2, item: [{ produto_id: 1, quantidade: '6' }] });
    await api(assistantContract.include, { produto: { filial_id: 2, sessao_id: 1, produto_id: 3, qtde_pedir: 7 } });
    expect(await shop.analyse({ filial_id: 2 })).toEqual({ 1: 10, 3: 7 });
  });
});
