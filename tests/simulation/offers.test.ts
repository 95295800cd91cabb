import { cmedContract } from '@webgestor/pricing/contract';
import {
  campaignItems,
  campaigns,
  checkPrice,
  flyersContract,
  flyerSheet,
  WEEKDAYS,
} from '@webgestor/promotions/contract';
import { beforeEach, expect, test } from 'vitest';
import { priceFileFeed } from '../../domains/integration/src/price-file/price-file.contract.ts';
import { whereItRuns } from '../../domains/promotions/src/flyers/flyer-pdf.server.ts';
import { addProducts, barcode, csv, startNetwork } from '../support/index.ts';

let network;
beforeEach(async () => {
  network = await startNetwork();
  await addProducts(network, { prod_prvenda: '4.45', custo_informado: '2.00' }, { prod_prvenda: '60.00' });
  await network.api(flyersContract.create, {
    tabloide: { tabloid: 'Março', inicio_promocao: '2026-03-01', termino_promocao: '2026-03-15', estado: 'SP' },
    lojas: [{ filial_id: 1 }, { filial_id: 2 }],
  });
});

const offer = (produto_id, preco_tabloid, more) =>
  network.api(flyersContract.addProduct, { tabloid_id: 1, produto_id, preco_tabloid, ...more });
const print = () => network.api(flyersContract.pdf, { tabloide_id: 1 });
const spaced = (text) => text.replace(/\s/g, ' ');

test('a flyer takes no price over the sale price, typed or in a sheet', async () => {
  const why = 'R$ 44,50 passa do preço de venda de Produto 1, que é R$ 4,45.';
  const refused = await network.refusalOf(() => offer(1, '44.50', { avisos_aceitos: ['unlikely-price'] }));
  expect(spaced(refused.message)).toBe(why);
  const { linhas } = await network.api(flyerSheet.load, {
    tabloid_id: 1,
    arquivo: csv('EAN;Oferta', `${barcode(1)};44,50`),
  });
  expect(linhas.map(({ situacao, msg }) => `${situacao} ${spaced(msg)}`)).toEqual([`recusado ${why}`]);
});

test("a price over only some stores' is a warning that names them, and one that all have since fallen under is not printed", async () => {
  await network.rows('insert into precos (produto_id, filial_id, prod_prvenda) values (1, 2, 3.90)');
  expect(spaced((await network.refusalOf(() => offer(1, '3.99'))).warnings[0].message)).toBe(
    'Produto 1 já custa menos de R$ 3,99 em Filial Manaus (R$ 3,90), onde vale o preço de venda.',
  );
  await offer(1, '3.99', { avisos_aceitos: ['above-sale-price'] });
  await print();
  await network.rows('update precos set prod_prvenda = 3.50 where produto_id = 1');
  expect((await network.refusalOf(print)).code).toBe('misprint');
  const [{ problema }] = (await network.api(flyersContract.products, { tabloid_id: 1 })).lista;
  expect(spaced(problema)).toBe('R$ 3,99 passa do preço de venda de Produto 1, que é R$ 3,50.');
});

test.each([
  [[], 'nas lojas participantes (MG)'],
  [['A SP', 'B SP'], 'em A e B (SP)'],
  [['A SP', 'B AM', 'C SP'], 'em A e C (SP); B (AM)'],
  [[...Array(8).fill('A SP'), 'B AM'], 'nas lojas participantes (SP e AM)'],
])("a flyer's footer gives each store's state: %j", (stores, words) => {
  const theirs = stores.map((store) => ({ fantasia: store[0], estado: store.slice(2) }));
  expect(whereItRuns({ estado: 'MG' }, theirs)).toBe(words);
});

test('Tabela CMED caps the chain at once, with its flyers and campaigns, as far as the user may', async () => {
  await offer(2, '57.00');
  await network.api(campaigns.create, {
    ...{ campanha: 'Noite', horario_inicio: '20:00', horario_fim: '22:00', data_encerramento: '2026-03-31' },
    ...Object.fromEntries(['ativo', ...Object.keys(WEEKDAYS)].map((flag) => [flag, true])),
  });
  await network.api(campaignItems.insert, { campanha_id: 1, filial_id: 2, produto_id: 2, valor: '56.00' });
  await network.rows(
    'insert into tetos_cmed values (2, 1, 58, now(), null, 60, null, false), (2, 2, 55.45, now(), null, 60, null, false)',
  );
  expect(await network.api(checkPrice, { produto_id: 2, filial_id: 2 })).toMatchObject({
    descricao: 'Preço de venda, limitado ao PMC',
    total: '55.45',
  });
  const over = () => network.api(cmedContract.compare, { situacao: 'acima' });
  expect(await over()).toMatchObject({
    totais: { acima: 2, limitado: 1 },
    lista: [
      { fantasia: 'Matriz', prod_prvenda: '60.00', sugerido: '58.00', outros: null },
      { fantasia: 'Filial Manaus', sugerido: '55.45', outros: '56,00 Noite; 57,00 MARÇO' },
    ],
  });

  const branch = await network.userWith('Gerente', [2]);
  expect((await branch.api(cmedContract.apply, { situacao: 'acima' })).msg).toBe(
    '1 preço alterado. Você não pode alterar MARÇO, que segue acima do PMC: peça a quem altera ofertas em todas as lojas participantes.',
  );
  expect((await network.api(cmedContract.apply, { situacao: 'acima' })).msg).toBe('2 preços alterados.');
  expect((await over()).lista).toEqual([]);
  expect(await network.rows('select distinct preco from ofertas')).toEqual([{ preco: '55.45' }]);
});

test('a till gets a flyer and a campaign as each starts and ends, with no one saving anything', async () => {
  const { api } = await network.till(2);
  let cursor = 0;
  async function changesAt(moment) {
    network.clock.now = new Date(`2026-03-${moment}:00-04:00`);
    const page = await api(priceFileFeed, { cursor });
    cursor = page.cursor;
    return page.lista.map((row) => [row.produto_id, row.prod_prpromocao, row.termino_promocao].join(' ').trim());
  }
  await network.api(flyersContract.create, {
    tabloide: { tabloid: 'Março', inicio_promocao: '2026-03-11', termino_promocao: '2026-03-12', estado: 'SP' },
    lojas: [{ filial_id: 2 }],
  });
  await network.api(flyersContract.addProduct, { tabloid_id: 2, produto_id: 1, preco_tabloid: '3.99' });
  await network.api(campaigns.create, {
    ...{ campanha: 'Almoço', horario_inicio: '11:30', horario_fim: '12:15', data_encerramento: '2026-03-11' },
    ...Object.fromEntries(['ativo', ...Object.keys(WEEKDAYS)].map((flag) => [flag, true])),
  });
  await network.api(campaignItems.insert, { campanha_id: 1, filial_id: 2, produto_id: 1, valor: '3.50' });

  // Manaus is an hour behind the head office, and the file follows its own clock.
  expect(await changesAt('10T12:16')).toEqual(['1 0.00', '2 0.00']);
  for (const [moment, rows] of [
    ['10T23:59', []],
    ['11T00:00', ['1 3.99 2026-03-12']],
    ['11T11:29', []],
    ['11T11:30', ['1 3.50 2026-03-11']],
    ['11T12:15', []],
    ['11T12:16', ['1 3.99 2026-03-12']],
    ['13T00:00', ['1 0.00']],
    ['20T09:00', []],
  ])
    expect([moment, await changesAt(moment)]).toEqual([moment, rows]);
});
