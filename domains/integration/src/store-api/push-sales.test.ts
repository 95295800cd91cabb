import {
  barcode,
  BRANCH,
  cancellation,
  invoice,
  item,
  openTill,
  pushedSale,
  receipt,
  soldItem,
  startNetwork,
} from '@webgestor/testing';
import { beforeEach, describe, expect, test } from 'vitest';
import { RECORDS_PER_CALL, storeApi } from './store-api.contract.ts';

let network, till;
beforeEach(async () => {
  network = await startNetwork();
  await network.load([invoice(1, [item(1, 10, '4.00', { pmc: '10.00' }), item(2, 10, '2.00', { pmc: '5.00' })])], {
    lancar: true,
  });
  till = await openTill(network);
});

const twoUnits = (number, more) => pushedSale(number, [soldItem(1, 2, '10.00')], '20.00', more);
const xml = receipt(7, [item(1, 2, '10.00')]);
const nfce = { chave: xml.key };
const oneBack = (more) => ({
  numero: 1,
  data_hora: '2026-03-11T09:00:00',
  item: [{ cod_barras: barcode(1), quantidade: '1', valor: '10.00' }],
  ...more,
});

const addSeller = () =>
  network.rows(
    `insert into vendedores (vendedor, cpf, senha_hash, fator_comissao) values ('Balcão', '12345678909', '', 50);`,
  );
const addClient = async () => {
  await network.rows("insert into convenios (convenio) values ('Prefeitura')");
  await network.rows(`insert into clientes (cliente, cli_cpf, cli_cartao, cli_data_cadastro, convenio_id)
    values ('Cliente', '12345678909', '1', '2026-01-01', 1)`);
  await network.rows('insert into fidelidade (pontos_por_real) values (1) on conflict do nothing');
  await network.rows('update produtos set categoria_id = 1');
  await network.rows('update categorias set fidelidade = true');
};
const account = async () =>
  (
    await network.rows('select (select sum(saldo) from debitos) as debt, (select sum(pontos) from pontos) as points')
  )[0];

describe('a sale', () => {
  test('its revenue has the subsidy, and neither the freight nor a cancelled line', async () => {
    const lines = [
      soldItem(1, 2, '10.00', { itemvend_total: '18.00', subsidio: '8.00' }),
      soldItem(2, 1, '5.00'),
      soldItem(2, 9, '5.00', { cancelado: 'S' }),
    ];
    const sale = pushedSale(1, lines, '20.00', {
      desconto: '1.00',
      frete: '4.00',
      troco: '2.00',
      farmacia_popular: 'S',
    });
    expect(await till.send('sales', sale, sale)).toEqual(['carregado', 'repetido']);
    expect(await network.books()).toMatchObject({
      sales: 1,
      salesAmount: '22.00',
      costOfSales: '10.00',
      stockQuantity: '17.0000',
    });
    expect(await network.rows('select itemvend_total from itens_venda order by linha')).toEqual([
      { itemvend_total: '17.33' },
      { itemvend_total: '4.67' },
    ]);
    expect(await network.rows('select forma, valor from pagamentos_venda')).toEqual([{ forma: '01', valor: '18.00' }]);
    expect(await network.rows("select from auditoria where usuario like 'Loja%'")).toEqual([]);
  });

  test.each([
    ['is not an object', 'venda', undefined],
    ['has a float for money', twoUnits(2, { frete: 1.5 }), 'frete'],
    ['has no lines', twoUnits(2, { item: [] }), 'item'],
    ['is underpaid', twoUnits(2, { frete: '1.00' }), 'fpagtos'],
    ['gives more discount than its total', twoUnits(2, { desconto: '21.00' }), 'desconto'],
    [
      'names an unknown product',
      twoUnits(2, { item: [{ produto_id: 99, itemvend_quant: '1', itemvend_prtabela: '20' }] }),
      'item.0',
    ],
    ['names an unknown seller', twoUnits(2, { vendedor_id: 99 }), 'vendedor_id'],
    ['is on credit for no one', twoUnits(2, { fpagtos: [{ forma: '05', valor: '20.00' }] }), 'cliente_id'],
    ['is from next week', twoUnits(2, { venda_data_hora: '2026-03-17T09:00:00' }), 'venda_data_hora'],
    ['is from an impossible day', twoUnits(2, { venda_data_hora: '2026-02-30T09:00:00' }), 'venda_data_hora'],
    ['is too large to be true', pushedSale(2, [soldItem(1, 9999999999, '99999999')], '1.00'), undefined],
    ["has another store's key", twoUnits(2, { nfce: { chave: receipt(1, [], { issuer: BRANCH }).key } }), 'nfce.chave'],
  ])('that %s is reported by position, and the rest are stored', async (_what, bad, campo) => {
    const results = await till.push('sales', twoUnits(1), bad, twoUnits(3));
    expect(results.map(({ situacao }) => situacao)).toEqual(['carregado', 'recusado', 'carregado']);
    expect(results[1]).toEqual({
      posicao: 2,
      situacao: 'recusado',
      tipo: expect.any(String),
      msg: expect.any(String),
      campo,
    });
    expect(await network.books()).toMatchObject({ sales: 2 });
  });

  test('resent with other lines is a conflict, which cancels nothing', async () => {
    await till.push('sales', twoUnits(1));
    const other = pushedSale(1, [soldItem(1, 1, '20.00')], '20.00', { cancelado: 'S' });
    expect(await till.push('sales', other)).toMatchObject([{ tipo: 'conflict' }]);
    expect(await network.books()).toMatchObject({ sales: 1, stockQuantity: '18.0000' });
  });

  test('keeps its first key, which no other sale may take', async () => {
    const results = await till.send(
      'sales',
      twoUnits(1, { nfce }),
      twoUnits(2, { nfce }),
      twoUnits(1, { nfce: { chave: receipt(8, []).key } }),
    );
    expect(results).toEqual([
      'carregado',
      'Esta chave já é de outra venda.',
      'Esta venda já foi enviada com outra chave.',
    ]);
  });

  test('in contingency is authorised by a later push', async () => {
    const offline = twoUnits(1, { nfce: { ...nfce, status: 'T' } });
    expect(await till.send('sales', offline, twoUnits(1, { nfce }), offline)).toEqual([
      'carregado',
      'carregado',
      'repetido',
    ]);
    expect(await network.rows('select nf_id, serie_id, contingencia from vendas')).toEqual([
      { nf_id: '7', serie_id: '1', contingencia: false },
    ]);
  });

  test("with no offset is on its store's clock, and its number is its store's own", async () => {
    await till.push('sales', twoUnits(1));
    await (await openTill(network, 2)).push('sales', twoUnits(1, { venda_data_hora: '2026-03-09T23:30:00' }));
    expect(await network.rows('select dia, hora, venda_data_hora from vendas where filial_id = 2')).toEqual([
      { dia: '2026-03-09', hora: 23, venda_data_hora: new Date('2026-03-10T03:30:00Z') },
    ]);
  });

  test('registers an unknown product that it describes, for review', async () => {
    await till.push('sales', pushedSale(1, [soldItem(3, 1, '7.00')], '7.00'));
    expect(await network.rows('select produto, revisar from produtos where produto_id = 3')).toEqual([
      { produto: 'PRODUTO 3', revisar: true },
    ]);
  });

  test("pays its seller's commission, which a return takes back, but not under Farmácia Popular", async () => {
    await addSeller();
    await network.rows("insert into padroes_comissao values (99, 'Três', 3)");
    await network.rows('update precos set padrao_comissao_id = 99');
    await till.push(
      'sales',
      twoUnits(1, { vendedor_id: 1 }),
      twoUnits(2, { vendedor_id: 1, farmacia_popular: 'S' }),
      twoUnits(3),
    );
    await till.push('returns', oneBack({ venda_nota_id: 1 }));
    const commissions = await network.rows('select comissao from itens_venda order by venda_id');
    expect(commissions.map(({ comissao }) => comissao)).toEqual(['0.30', '0.00', '0.00']);
    expect(await network.rows('select comissao from itens_devolucao')).toEqual([{ comissao: '0.15' }]);
  });

  test('on credit is a debt under the agreement, which a return lowers and a cancellation ends', async () => {
    await addClient();
    await till.push('sales', twoUnits(1, { cpf_cupom: '123.456.789-09', fpagtos: [{ forma: '05', valor: '20.00' }] }));
    expect(await account()).toEqual({ debt: '20.00', points: 20 });
    await till.push('returns', oneBack({ venda_nota_id: 1 }));
    expect(await account()).toEqual({ debt: '10.00', points: 10 });
    expect(await network.rows('select convenio from resumo_vendas_dia order by dia')).toEqual([
      { convenio: '20.00' },
      { convenio: '-10.00' },
    ]);
    await till.push('cancellations', { venda_nota_id: 1 });
    expect(await account()).toEqual({ debt: '0.00', points: 0 });
    expect(await network.books()).toMatchObject({ sales: 0, salesAmount: '0.00', stockQuantity: '20.0000' });
  });
});

function orders(steps) {
  if (steps.length < 2) return [steps];
  return steps.flatMap((step) => orders(steps.filter((other) => other !== step)).map((rest) => [step, ...rest]));
}

describe('in whatever order they come', () => {
  const STEPS = {
    xml: () => till.upload(receipt(7, [item(1, 2, '10.50')], { recipient: { ...BRANCH, cnpj: '12345678909' } })),
    sale: () => till.push('sales', twoUnits(1, { cpf_cupom: '12345678909' })),
    key: () => till.push('sales', twoUnits(1, { cpf_cupom: '12345678909', nfce })),
    return: () => till.push('returns', oneBack({ chave: xml.key, valor_vista: '10.00' })),
    cancellation: () => till.upload(cancellation(xml)),
  };

  test.each(orders(['xml', 'sale', 'key', 'return']))(
    '%s, %s, %s and %s leave the pushed sale, once',
    async (...steps) => {
      await addClient();
      // Dearer goods after the sale, so that the return's cost tells whether it found its sale.
      await network.load([invoice(2, [item(1, 8, '6.00')], { issuedAt: '2026-03-10T10:00:00-03:00' })], {
        lancar: true,
      });
      for (const step of steps) await STEPS[step]();
      expect(await network.books()).toMatchObject({
        sales: 1,
        salesAmount: '10.00',
        costOfSales: '4.00',
        stockQuantity: '27.0000',
      });
      expect(await network.rows('select documento, chave from vendas')).toEqual([
        { documento: 'V1/1', chave: xml.key },
      ]);
      expect((await account()).points).toBe(10);
    },
  );

  test.each(orders(['sale', 'key', 'return', 'cancellation']))('%s, %s, %s and %s leave nothing', async (...steps) => {
    for (const step of steps) await STEPS[step]();
    expect(await network.books()).toMatchObject({ sales: 0, salesAmount: '0.00', stockQuantity: '20.0000' });
  });
});

describe('a return', () => {
  test('comes off the revenue of its own day, once', async () => {
    await till.push('sales', twoUnits(1));
    const back = oneBack({ venda_nota_id: 1 });
    expect(await till.send('returns', back, back, { ...back, valor_vista: '1.00' })).toEqual([
      'carregado',
      'repetido',
      expect.stringContaining('outros valores'),
    ]);
    expect(await network.rows('select dia, vendas, receita from resumo_vendas_dia order by dia')).toEqual([
      { dia: '2026-03-10', vendas: 1, receita: '20.00' },
      { dia: '2026-03-11', vendas: 0, receita: '-10.00' },
    ]);
  });

  test('may not pass what its sale has left, come before it, or bring what it did not sell', async () => {
    await till.push('sales', twoUnits(1));
    const results = await till.push(
      'returns',
      oneBack({ venda_nota_id: 1, data_hora: '2026-03-09T09:00:00' }),
      oneBack({ venda_nota_id: 1, item: [{ produto_id: 2, quantidade: '1', valor: '1.00' }] }),
      oneBack({ venda_nota_id: 1, valor_vista: '10.01' }),
      ...[1, 2, 3].map((numero) => oneBack({ venda_nota_id: 1, numero })),
    );
    expect(results.map(({ tipo }) => tipo)).toEqual([
      'return-before-sale',
      'not-sold',
      'totals-differ',
      undefined,
      undefined,
      'returned-too-much',
    ]);
  });

  test('of an unknown sale comes back at the average', async () => {
    await till.push('returns', oneBack());
    expect(await network.books()).toMatchObject({ salesAmount: '-10.00', costOfSales: '-4.00', stockValue: '64.00' });
  });
});

test('a batch over the limit is refused whole', async () => {
  const lista = Array.from({ length: RECORDS_PER_CALL + 1 }, (_, index) => twoUnits(index + 1));
  const reply = await network.server.inject({
    method: 'POST',
    url: `/webgestor/api/${storeApi.sales.path}`,
    headers: { authentication: till.key },
    payload: { dados: { lista } },
  });
  expect([reply.statusCode, reply.json().msg]).toEqual([400, expect.stringContaining('no máximo 500')]);
  expect(await network.books()).toMatchObject({ sales: 0 });
});

test('a batch of 200 sales takes as many statements as one of 2', async () => {
  const statementsFor = async (first, length, venda_data_hora) => {
    network.statements.length = 0;
    await till.push('sales', ...Array.from({ length }, (_, index) => twoUnits(first + index, { venda_data_hora })));
    return network.statements.length;
  };
  expect(await statementsFor(10, 200, '2026-03-10T09:00:00')).toBe(await statementsFor(1, 2, '2026-03-10T10:00:00'));
});

test('stores that push at once, with repeats and the same new products, lose and double nothing', async () => {
  await addClient();
  const tills = [till, await openTill(network, 2)];
  const batch = (first) =>
    Array.from({ length: 20 }, (_, index) =>
      pushedSale(first + index, [soldItem(10 + ((first + index) % 7), 1, '1.00')], '1.00', {
        cliente_id: 1,
        fpagtos: [{ forma: '05', valor: '1.00' }],
        cancelado: (first + index) % 10 === 0 ? 'S' : 'N',
      }),
    );
  await Promise.all([1, 11, 21, 1].flatMap((first) => tills.map((each) => each.push('sales', ...batch(first)))));
  expect(await network.books()).toMatchObject({ sales: 72, salesAmount: '72.00' });
  expect((await account()).debt).toBe('72.00');
});
