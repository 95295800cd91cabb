import { read, utils } from '@e965/xlsx';
import { changePrices } from '@webgestor/catalog/server';
import { API_PREFIX, searchEverything } from '@webgestor/contract';
import { moveStock } from '@webgestor/inventory/server';
import { billsContract } from '@webgestor/payables/contract';
import { addProducts, invoice, item, openTill, pushedSale, soldItem, startNetwork } from '@webgestor/testing';
import { beforeEach, describe, expect, test } from 'vitest';
import { REPORTS_PATH, reportsContract } from './reports.contract.ts';

let network, api, till;

const rowsOf = (relatorio, filtros = {}, more = {}, caller = api) =>
  caller(reportsContract.rows, { relatorio, filtros, ...more });
const cells = ({ lista }, ...fields) => lista.map((row) => fields.map((name) => row[name]));
const sheetAt = async ({ path }) =>
  utils.sheet_to_json(read((await network.server.inject(path)).rawPayload).Sheets.Dados);

const expense = (contpag_num_doc, contpag_valor, more) =>
  api(billsContract.create, {
    ...{
      filial_id: 1,
      plano_contas_id: 2,
      centro_custo_id: 1,
      estabelecimento_id: 1,
      favorecido_id: 1,
      mes_refer: 3,
      ano_refer: 2026,
    },
    ...{ contpag_num_doc, contpag_valor, contpag_emissao: '2026-03-01', despesa_operacional: true, ...more },
  });

// The head office buys 100 of each product at 4,00 on 2 March, and sells 10 of the first on Tuesday the 3rd.
beforeEach(async () => {
  network = await startNetwork();
  ({ api } = network);
  await addProducts(network, {}, {});
  await network.rows(`
    update produtos set prod_estminimo = 95, psicotropico = true, lista = 'B1' where produto_id = 1;
    insert into favorecidos (favorecido) values ('Imobiliária');
    insert into clientes (cliente, cli_data_cadastro, cli_limite, cli_bloqueado) values ('Cliente 1', '2025-01-01', 500, false), ('Cliente 2', '2025-01-01', 0, true)`);
  await network.load([invoice(1, [item(1, 100, '4.00'), item(2, 100, '4.00')])], {
    lancar: true,
    pagas_antes_de: '2026-01-01',
  });
  till = await openTill(network);
  await till.send(
    'sales',
    pushedSale(1, [soldItem(1, 10, '10.00')], '100.00', { venda_data_hora: '2026-03-03T09:00:00-03:00', caixa_id: 7 }),
  );
});

describe('the catalogue', () => {
  test('uses every filter, and each report comes as rows and as a sheet that keep to the caller’s stores', async () => {
    const outsider = await network.userWith('Gerente', [2]);
    const reports = (await api(reportsContract.list, {})).lista.flatMap(({ relatorios }) => relatorios);
    expect([reports.length, new Set(reports.flatMap(({ filtros }) => filtros)).size]).toEqual([27, 14]);
    for (const { path } of reports) {
      const request = { relatorio: path.slice(REPORTS_PATH.length), filtros: { produto_id: [1], cliente_id: [1] } };
      const { registros, colunas, lista } = await api(reportsContract.rows, request);
      const sheet = await sheetAt(await api(reportsContract.xlsx, request));
      expect([path, sheet.filter((row) => !Object.values(row).includes('Total')).length]).toEqual([path, registros]);
      for (const row of lista)
        expect(Object.keys(row)).toEqual(expect.arrayContaining(colunas.map(({ field }) => field)));
      const theirs = JSON.stringify((await outsider.api(reportsContract.rows, request)).lista);
      expect(theirs).not.toMatch(/Matriz|"(receita|total|valor|pagar|vendas)":"[18]00\.00"/);
    }
  });

  test('a sheet says its period and its stores in a second tab', async () => {
    const aboutOf = async (filtros) => {
      const { path } = await api(reportsContract.xlsx, { relatorio: 'parados-e-em-excesso', filtros });
      const { Sheets } = read((await network.server.inject(path)).rawPayload);
      return utils.sheet_to_json(Sheets['Período e filtros'], { header: 1 }).flat();
    };
    expect(await aboutOf({})).toEqual(['Parados e em excesso', 'De 11/12/2025 a 10/03/2026', 'Todas as lojas']);
    expect((await aboutOf({ filial_id: [1] })).at(-1)).toMatch(/^Loja: .*Matriz$/);
  });

  test('a report that was switched off for a user is neither listed, found nor made', async () => {
    const user = await network.userWith('Gerente');
    const found = async () => (await user.api(searchEverything, { texto: 'comissoes' })).lista;
    expect(await found()).toMatchObject([{ titulo: 'Comissões por vendedor', path: 'relatorios?registro=comissoes' }]);
    await network.rows(
      'update usuarios set relatorios_liberados = array_remove(relatorios_liberados, 106) where usuario_id = 2',
    );
    expect(JSON.stringify([await user.api(reportsContract.list, {}), await found()])).not.toContain('Comissões');
    for (const endpoint of [reportsContract.pdf, reportsContract.xlsx, reportsContract.rows])
      expect((await network.refusalOf(() => user.api(endpoint, { relatorio: 'comissoes', filtros: {} }))).status).toBe(
        403,
      );
  });

  test.each([
    ['vendas-por-dia', { dataI: '29/02/2026' }, 'Por favor digite uma data válida!'],
    ['vendas-por-dia', { dataI: '2026-03-10', dataF: '2026-03-09' }, 'A data inicial é posterior à final.'],
    ['extrato-do-produto', {}, 'Por favor selecione um produto!'],
    ['clientes-em-atraso', { clientesDiasAtrasoI: 61 }, 'O atraso inicial é maior que o final.'],
    ['vendas-por-cfop', { cfop: '51' }, 'Um CFOP tem quatro dígitos.'],
  ])('%s refuses %o', async (relatorio, filtros, message) => {
    const url = `${API_PREFIX}${REPORTS_PATH}${relatorio}`;
    const reply = await network.server.inject({
      method: 'POST',
      url,
      headers: { authentication: network.token },
      payload: { dados: { filtros } },
    });
    expect([reply.statusCode, reply.json().msg]).toEqual([400, expect.stringContaining(message)]);
  });

  test('rows are sorted and paged on the server, and too many for a PDF still make a whole sheet', async () => {
    await network.rows(
      "insert into clientes (cliente, cli_data_cadastro, cli_limite) select 'Z ' || n, '2025-01-01', n from generate_series(1, 5000) n",
    );
    const page = await rowsOf('cadastro-de-clientes', {}, { ordem: '-cli_limite', pagina: 2, porPagina: 2 });
    expect([cells(page, 'cliente'), page.registros, page.somas.cli_limite]).toEqual([
      [['Z 4998'], ['Z 4997']],
      5002,
      '12503000.00',
    ]);
    const request = { relatorio: 'cadastro-de-clientes', filtros: {} };
    expect(await network.refusalOf(() => api(reportsContract.pdf, request))).toMatchObject({
      code: 'too-large-for-pdf',
      message: expect.stringContaining('5.002 linhas'),
    });
    const sheet = await sheetAt(await api(reportsContract.xlsx, request));
    expect([sheet.length, sheet.at(-1).Limite]).toEqual([5003, 12_503_000]);
  });
});

test('stock is valued on any day, and its ledger, minimum, excess and control agree', async () => {
  expect((await rowsOf('posicao-de-estoque')).somas.saldo_valor).toBe('760.00');
  expect((await rowsOf('posicao-de-estoque', { dataF: '2026-03-02' })).somas.saldo_valor).toBe('800.00');
  const since3rd = { dataI: '2026-03-03', produto_id: [1] };
  expect(cells(await rowsOf('extrato-do-produto', since3rd), 'movimento', 'valor', 'saldo')).toEqual([
    ['Saldo anterior', '400.00', '100.0000'],
    ['Venda', '-40.00', '90.0000'],
  ]);
  expect(cells(await rowsOf('medicamentos-controlados', since3rd), 'controle', 'inicial', 'saidas', 'saldo')).toEqual([
    ['Lista B1', '100.0000', '10.0000', '90.0000'],
  ]);
  expect(cells(await rowsOf('abaixo-do-minimo', { filial_id: [1] }), 'produto', 'falta')).toEqual([
    ['Produto 1', '5.0000'],
  ]);
  await network.rows('update produtos set prod_estminimo = 0');
  expect(cells(await rowsOf('parados-e-em-excesso'), 'situacao', 'cobertura', 'valor')).toEqual([
    ['Parado', null, '400.00'],
    ['Excesso', '810', '320.00'],
  ]);
});

test('a ledger names each document by the number that is printed on it', async () => {
  const satKey = '35260311222333000181599000123450004561234567';
  await network.rows(`update movimentos set documento = '${satKey}' where tipo = 'purchase' and produto_id = 2`);
  const numbersOf = async (id) => cells(await rowsOf('extrato-do-produto', { produto_id: [id] }), 'numero').flat();
  expect([await numbersOf(1), await numbersOf(2)]).toEqual([['NF 1', '1'], ['CF-e 456']]);
});

test('a loyalty price under cost is listed too', async () => {
  await network.rows('update precos set prod_prfidelidade = 3.99 where produto_id = 1');
  expect(cells(await rowsOf('abaixo-do-custo-ou-acima-do-pmc', { filial_id: [1] }), 'fidelidade', 'problema')).toEqual([
    ['3.99', 'Abaixo do custo'],
  ]);
});

test("the income statement's months sort by time", async () => {
  await expense('A', '1.00', { mes_refer: 12, ano_refer: 2025, contpag_vencimento: '2026-03-17' });
  const latestFirst = await rowsOf('dre', { dataI: '2025-12-01' }, { ordem: '-referencia' });
  expect(cells(latestFirst, 'referencia').flat()).toEqual(['03/2026', '12/2025']);
});

test('purchases leave out free goods, and are found by either side’s CFOP', async () => {
  await network.load([invoice(2, [item(1, 1, '4.00', { cfop: '5910' })])], { lancar: true });
  expect(cells(await rowsOf('compras-por-fornecedor'), 'notas', 'total', 'compras')).toEqual([[2, '804.00', '800.00']]);
  expect(cells(await rowsOf('compras-por-cfop', { cfop: '5910' }), 'cfop', 'total')).toEqual([['1910', '4.00']]);
});

test("a central's new price gets a label in each store that follows it, and is listed when it is under cost", async () => {
  network.clock.pass(20);
  await network.rows("update alteracoes_preco set instante = '2026-01-01'");
  await network.run((work) =>
    changePrices(work, { reason: 'Queima' }, [{ produto_id: 2, filial_id: 1, price: '3.50' }]),
  );
  expect(cells(await rowsOf('etiquetas'), 'loja', 'produto', 'venda')).toEqual([
    ['Filial Manaus', 'Produto 2', '3.50'],
    ['Matriz', 'Produto 2', '3.50'],
  ]);
  const { path } = await api(reportsContract.pdf, { relatorio: 'etiquetas', filtros: {} });
  expect((await network.server.inject(path)).body).toMatch(/^%PDF/);
  expect(cells(await rowsOf('abaixo-do-custo-ou-acima-do-pmc', { filial_id: [1] }), 'custo', 'problema')).toEqual([
    ['4.00', 'Abaixo do custo'],
  ]);
  expect(cells(await rowsOf('lista-de-precos', { filial_id: [1] }), 'markup')).toEqual([['150.00'], ['-12.50']]);
});

test('the income statement counts a short payment’s rest once, and no bill for merchandise', async () => {
  await expense('A', '30.00', { contpag_datapag: '2026-03-05', contpag_valorpago: '20.00', gerar_diferenca: true });
  await expense('B', '5.00', { despesa_operacional: false, contpag_vencimento: '2026-03-17' });
  await expense('C', '99.00', { mes_refer: 4, contpag_vencimento: '2026-05-01' });
  const writeOff = {
    kind: 'writeOff',
    filial_id: 1,
    produto_id: 2,
    at: '2026-03-04T12:00:00.000Z',
    document: 'B1',
    line: 1,
    quantity: '2',
  };
  await network.run((work) => moveStock(work, { added: [writeOff] }));
  expect((await rowsOf('dre')).somas).toMatchObject({
    receita: '100.00',
    cmv: '40.00',
    baixas: '8.00',
    operacionais: '30.00',
    outras: '5.00',
    resultado: '17.00',
  });
  expect((await rowsOf('contas-por-plano', { dataF: '2026-03-31', plano_conta_id: [2] })).somas).toMatchObject({
    valor: '35.00',
    pago: '20.00',
    aberto: '15.00',
    vencido: '10.00',
  });

  // Overdue today: the invoice's 800,00 and the rest of 10,00. Tuesdays sell 100,00.
  const flow = cells(await rowsOf('fluxo-de-caixa'), 'dia', 'vendas', 'pagar', 'acumulado');
  expect([flow[0], flow[7]]).toEqual([
    ['2026-03-10', '100.00', '810.00', '-710.00'],
    ['2026-03-17', '100.00', '5.00', '-615.00'],
  ]);
});

test('registers, cancellations and returns are listed with the figures that they were pushed with', async () => {
  const at = '2026-03-03T18:00:00-03:00';
  await till.send('returns', {
    numero: 1,
    data_hora: at,
    caixa_id: 7,
    venda_nota_id: 1,
    item: [{ produto_id: 1, quantidade: '1', valor: '10.00' }],
    valor_vista: '10.00',
  });
  await till.send('sales', pushedSale(2, [soldItem(2, 1, '7.00')], '7.00', { cancelado: 'S' }));
  await till.send(
    'sales',
    pushedSale(3, [soldItem(2, 1, '9.00', { subsidio: '8.00' })], '1.00', { farmacia_popular: 'S' }),
  );
  const register = { caixa_id: 7, abertura: '2026-03-03T08:00:00-03:00', fechamento: at, operador_fechamento: 'Manhã' };
  await till.send('registers', {
    ...register,
    valor_abertura: '50.00',
    sangria: '30.00',
    contados: [{ forma: '01', valor: '108.00' }],
  });
  expect(cells(await rowsOf('resumo-de-caixa'), 'vendas', 'sangria', 'geral')[0]).toEqual(['90.00', '30.00', '60.00']);
  expect(cells(await rowsOf('diferencas-por-operador'), 'operador', 'faltas')).toEqual([['Manhã', '-2.00']]);
  expect((await rowsOf('cancelamentos-e-devolucoes')).somas).toMatchObject({ cancelado: '7.00', devolvido: '10.00' });
  expect(cells(await rowsOf('farmacia-popular'), 'receita', 'subsidio')).toEqual([['9.00', '8.00']]);
});

test("a client's debt is overdue by its days, and the statement carries its balance", async () => {
  const credit = {
    venda_data_hora: '2026-01-02T09:00:00-03:00',
    cliente_id: 1,
    primeiro_vencimento: '2026-01-29',
    fpagtos: [{ forma: '05', valor: '50.00' }],
  };
  await till.send('sales', pushedSale(2, [soldItem(2, 5, '10.00')], '0', credit));
  await till.send('payments', {
    numero: 1,
    data_hora: '2026-03-04T10:00:00-03:00',
    cliente_id: 1,
    forma: '01',
    valor: '20.00',
  });
  expect(cells(await rowsOf('clientes-em-atraso'), 'cliente', 'dias', 'atrasado')).toEqual([
    ['Cliente 1', 40, '30.00'],
  ]);
  expect((await rowsOf('clientes-em-atraso', { clientesDiasAtrasoF: 39 })).registros).toBe(0);
  expect(
    cells(
      await rowsOf('extrato-do-cliente', { cliente_id: [1], dataI: '2026-03-01' }),
      'historico',
      'credito',
      'saldo',
    ),
  ).toEqual([
    ['Saldo anterior', null, '50.00'],
    ['Pagamento', '20.00', '30.00'],
  ]);
  expect(cells(await rowsOf('cadastro-de-clientes', { clienteAtivo: 'S' }), 'cliente')).toEqual([['Cliente 2']]);
});

test("a client's phone is the mobile, or else the landline, with its area code", async () => {
  await network.rows(`
    update clientes set cli_telefone = '1932345678';
    update clientes set ddd_celular = '11', cli_celular = '900000001' where cliente_id = 1`);
  const { lista } = await rowsOf('cadastro-de-clientes');
  expect(lista.map(({ telefone }) => telefone)).toEqual(['(11) 90000-0001', '(19) 3234-5678']);
});
