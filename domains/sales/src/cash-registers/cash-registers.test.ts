import { barcode, BRANCH, item, openTill, pushedSale, receipt, soldItem, startNetwork } from '@webgestor/testing';
import { beforeEach, describe, expect, test } from 'vitest';
import { cashRegistersContract } from './cash-registers.contract.ts';

let network;
beforeEach(async () => {
  network = await startNetwork();
});

const read = async (filial_id, caixa_id) =>
  (await network.api(cashRegistersContract.read, { filial_id, caixa_id })).lista[0];
const listed = async (filter = {}) =>
  (await network.api(cashRegistersContract.list, filter)).lista.map(({ caixa_id }) => caixa_id);

describe('a register that its store sends', () => {
  const opened = { caixa_id: 5, abertura: '2026-03-09T22:00:00', valor_abertura: '100.00' };
  let till;

  beforeEach(async () => {
    till = await openTill(network);
    const branch = await openTill(network, 2);
    const [{ cliente_id }] = await till.push('clients', { cliente: 'Cliente', cli_cpf: '12345678909' });
    const onCredit = { cliente_id, fpagtos: [{ forma: '05', valor: '30.00' }], caixa_id: 5 };
    await branch.push('sales', pushedSale(1, [soldItem(1, 3, '10.00')], '0', { ...onCredit, caixa_id: 9 }));
    const pix = [
      { forma: '17', valor: '4.00' },
      { forma: '20', valor: '6.00' },
    ];
    await till.push(
      'sales',
      pushedSale(1, [soldItem(1, 5, '10.00', { subsidio: '8.00' })], '50.00', {
        caixa_id: 5,
        desconto: '2.00',
        frete: '5.00',
        troco: '5.00',
      }),
      pushedSale(2, [soldItem(1, 1, '10.00')], '0', { caixa_id: 5, fpagtos: pix }),
      pushedSale(3, [soldItem(1, 9, '10.00')], '90.00', { caixa_id: 5, cancelado: 'S' }),
    );
    const then = { numero: 1, data_hora: '2026-03-10T10:00:00', caixa_id: 5 };
    await till.push('returns', {
      ...then,
      venda_nota_id: 1,
      item: [{ cod_barras: barcode(1), quantidade: '1', valor: '9.60' }],
      valor_vista: '7.00',
    });
    const payment = { ...then, cliente_id, forma: '01', valor: '20.00', desconto: '1.00' };
    expect(await till.send('payments', payment, payment)).toEqual(['carregado', 'repetido']);
    const contados = [
      { forma: '01', valor: '132.50' },
      { forma: '23', valor: '10.00' },
    ];
    await till.push('registers', {
      ...opened,
      fechamento: '2026-03-10T11:00:00',
      recargas: '15',
      suprimento: '10',
      sangria: '50',
      contados,
    });
  });

  test('adds up as Geral, Vendas and Recebimentos, and is R$ 0,50 short', async () => {
    const register = await read(1, 5);
    expect(register).toMatchObject({
      // 45 in cash + 10 by PIX + 8 of subsidy − 9,60 returned.
      total_vendas: '53.40',
      // All of the 20 settled the branch's debt.
      total_recebimento: '0.00',
      outras_lojas: '20.00',
      vendas_dinheiro: '45.00',
      receb_dinheiro: '20.00',
      pix: '10.00',
      desconto: '2.00',
      frete: '5.00',
      diferenca: '-0.50',
      // 55 + 20 + 15 + 10 − 50 − 7.
      resumo: { geral_total: '43.00', receb_subtotal: '20.00', totais: [{ desconto_recebimento: '1.00' }] },
    });
    expect((await network.api(cashRegistersContract.paymentMethods, register)).lista).toMatchObject([
      { tipo_pagamento: 'Dinheiro', esperado: '133.00', contado: '132.50', diferenca: '-0.50' },
      { tipo_pagamento: 'PIX', esperado: '10.00', diferenca: '0.00' },
    ]);
    await network.books();
  });

  test('belongs to the day on which it opened, or to that on which it closed', async () => {
    expect(await listed({ inicio: '2026-03-10' })).toEqual([9]);
    expect(await listed({ inicio: '2026-03-10', tipo: 'F' })).toEqual([5]);
    expect(await listed({ filial: 1, caixa: 9 })).toEqual([]);
    expect((await network.api(cashRegistersContract.days, {})).lista).toMatchObject([
      { data: '2026-03-10', quant_caixa: 1, total_vendas: '30.00', diferenca: null },
      { data: '2026-03-09', quant_caixa: 1, total_vendas: '53.40', diferenca: '-0.50' },
    ]);
    const { lista } = await network.api(cashRegistersContract.day, { dataI: '2026-03-10', tipo: 'F' });
    expect(lista).toEqual((await read(1, 5)).resumo);
  });

  test('is not reopened by a late copy, and takes a count but no sangria from the panel', async () => {
    expect(await till.send('registers', opened)).toEqual(['repetido']);
    const key = { filial_id: 1, caixa_id: 5 };
    const refused = await network.refusalOf(() => network.api(cashRegistersContract.count, { ...key, sangria: '1' }));
    expect(refused.code).toBe('told-by-store');
    await network.api(cashRegistersContract.count, { ...key, contados: [{ forma: '01', valor: '133.00' }] });
    expect(await read(1, 5)).toMatchObject({ diferenca: '0.00', fechamento: expect.any(Date) });
  });

  test('prints, alone and with its day', async () => {
    for (const [endpoint, input] of [
      [cashRegistersContract.print, { filial_id: 1, caixa_id: 5 }],
      [cashRegistersContract.printDay, { dataI: '2026-03-09' }],
    ])
      expect((await network.server.inject((await network.api(endpoint, input)).path)).body).toMatch(/^%PDF/);
  });
});

describe('a store that sends only XML', () => {
  const key = { filial_id: 2, caixa_id: 20260309 };
  beforeEach(() =>
    network.load(
      ['2026-03-10T00:30:00-03:00', '2026-03-10T01:30:00-03:00'].map((issuedAt, index) =>
        receipt(index + 1, [item(1, 4, '10.00')], { issuer: BRANCH, issuedAt }),
      ),
    ),
  );

  test('gets a register for each day on its own clock, open until that day ends', async () => {
    expect((await network.api(cashRegistersContract.list, {})).lista).toMatchObject([
      { caixa_id: 20260310, total_vendas: '40.00', fechamento: null },
      { caixa_id: 20260309, total_vendas: '40.00', fechamento: new Date('2026-03-09T23:59:59-04:00') },
    ]);
    expect(await listed({ tipo: 'F' })).toEqual([20260309]);
  });

  test('has its cash typed by staff, but not over what another typed meanwhile', async () => {
    const { formas, versao } = await read(2, 20260309);
    const sold = formas.find(({ forma }) => forma === '01').vendas;
    expect(sold).toBe('40.00');
    const typed = {
      ...key,
      versao,
      valor_abertura: '50',
      suprimento: '5',
      sangria: '30',
      contados: [{ forma: '01', valor: '67' }],
    };
    await network.api(cashRegistersContract.count, typed);
    expect(await read(2, 20260309)).toMatchObject({ sangria: '30.00', diferenca: '2.00' });
    expect((await network.refusalOf(() => network.api(cashRegistersContract.count, typed))).code).toBe('stale-version');
    expect(
      await network.rows(
        "select antes->>'sangria' as old, depois->>'Dinheiro' as counted from auditoria where entidade = 'caixas'",
      ),
    ).toEqual([{ old: '0.00', counted: '67.00' }]);
  });

  test('names a sangria larger than the drawer, and a count with its comma misplaced', async () => {
    const count = (more) => network.api(cashRegistersContract.count, { ...key, valor_abertura: '50', ...more });
    const refused = await network.refusalOf(() => count({ sangria: '90.01' }));
    expect(refused.message).toMatch(/^A sangria, R\$\s90,01, é maior que o dinheiro que havia no caixa, R\$\s90,00/);
    const miscounted = await network.refusalOf(() => count({ contados: [{ forma: '01', valor: '9000' }] }));
    expect(miscounted.warnings).toMatchObject([{ code: 'unlikely-count' }]);
    await count({ sangria: '90' });
    await count({ sangria: '3000', avisos_aceitos: ['unlikely-withdrawal'] });
    expect((await read(2, 20260309)).sangria).toBe('3000.00');
  });

  test('is hidden from the users of other stores', async () => {
    const { api } = await network.userWith('Gerente', [1]);
    expect((await api(cashRegistersContract.list, {})).total).toBe(0);
    await expect(api(cashRegistersContract.list, { filial: 2 })).rejects.toMatchObject({ status: 403 });
  });
});
