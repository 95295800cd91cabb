import {
  addProducts,
  barcode,
  csv,
  HEAD_OFFICE,
  openTill,
  pushedSale,
  soldItem,
  startNetwork,
  workbook,
} from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import {
  campaignItems,
  campaigns,
  campaignsFeed,
  checkPrice,
  flyersContract,
  flyerSheet,
  flyersFeed,
  kitItems,
  kits,
  kitsFeed,
  WEEKDAYS,
} from './contract.ts';

let network;
beforeEach(async () => {
  network = await startNetwork();
  await addProducts(network, {}, {}, { cod_barras: null });
});

const pull = async (feed, storeId = 1) => (await network.till(storeId)).api(feed, {});
const place = { filial_id: 1, produto_id: 1 };

async function addKit() {
  await network.api(kits.create, { kit_nome: 'Verão', kit_saldo: 3, kit_ativo: true });
  await network.api(kitItems.insert, { ...place, kit_id: 1, quantidade: 3, valor: '9.99', desconto: '15' });
  await network.api(kitItems.insert, { ...place, produto_id: 2, kit_id: 1, quantidade: 1, valor: '10.00' });
}
const kitIn = (filial_id) => network.api(kitItems.list, { kit_id: 1, filial_id });

test('a kit or a campaign is changed or deleted only by those who have every store that uses it', async () => {
  await addKit();
  const schedule = {
    campanha: 'Manhã',
    horario_inicio: '08:00',
    horario_fim: '10:00',
    data_encerramento: '2026-04-01',
    ...Object.fromEntries(['ativo', ...Object.keys(WEEKDAYS)].map((flag) => [flag, true])),
  };
  await network.api(campaigns.create, schedule);
  await network.api(campaignItems.insert, { ...place, campanha_id: 1, valor: '9.00' });
  const [branch, headOffice] = [await network.userWith('Gerente', [2]), await network.userWith('Gerente', [1])];

  for (const register of [kits, campaigns]) {
    const [record] = (await branch.api(register.list, {})).lista;
    expect(record).toMatchObject({ lojas: HEAD_OFFICE.tradeName, alteravel: false });
    for (const endpoint of [register.update, register.remove])
      expect(await network.refusalOf(() => branch.api(endpoint, record))).toMatchObject({
        status: 403,
        message: expect.stringContaining(`Em uso em ${HEAD_OFFICE.tradeName}.`),
      });
    await headOffice.api(register.update, record);
  }

  // Joining a kit gives no say over it, and takes the say from a manager who lacks the store that joined.
  await branch.api(kitItems.insert, { filial_id: 2, produto_id: 1, kit_id: 1, quantidade: 1, valor: '9.99' });
  for (const { api } of [branch, headOffice])
    expect((await network.refusalOf(() => api(kits.remove, { kit_id: 1 }))).status).toBe(403);
});

test("a kit's total is that of its active products, and replicating twice duplicates nothing", async () => {
  await addKit();
  const { lista, valorTotal } = await kitIn(1);
  expect(valorTotal).toBe('35.47');
  for (let time = 0; time < 2; time += 1)
    await network.api(kitItems.replicate, { listaProdutos: lista, listaLojas: [2] });
  await network.api(kitItems.flip, { ...place, kit_id: 1, replicar: true });
  expect(await kitIn(2)).toMatchObject({ valorTotal: '10.00', lista: [{ ativo: false }, { ativo: true }] });
  expect((await network.refusalOf(() => network.api(kitItems.insert, { ...lista[0] }))).message).toBe(
    'Produto já cadastrado!',
  );

  const { api } = await network.userWith('Gerente', [1]);
  expect(
    (await network.refusalOf(() => api(kitItems.replicate, { listaProdutos: lista, listaLojas: [2] }))).status,
  ).toBe(403);
});

test('selling a kit lowers its balance and its components, at zero it is not offered, and a cancellation brings it back', async () => {
  await addKit();
  const till = await openTill(network);
  const sale = pushedSale(1, [soldItem(1, 9, '8.49', { kit_id: 1 }), soldItem(2, 3, '10.00', { kit_id: 1 })], '106.41');
  await till.send('sales', sale, sale);
  expect(await network.books()).toMatchObject({ stockQuantity: '-12.0000' });
  expect(await till.api(kitsFeed, {})).toMatchObject({ lista: [], excluidos: [1] });
  await till.send('cancellations', { venda_nota_id: 1 });
  expect((await till.api(kitsFeed, {})).lista).toMatchObject([{ kit_saldo: 3, total: '35.47' }]);
});

const everyDay = Object.fromEntries(Object.keys(WEEKDAYS).map((day) => [day, true]));
const schedule = {
  campanha: 'Almoço',
  ativo: true,
  horario_inicio: '11:30',
  horario_fim: '12:15',
  data_encerramento: '2026-03-31',
  ...everyDay,
  quarta: false,
};

async function addCampaign(valor = '7.00') {
  await network.api(campaigns.create, schedule);
  await network.api(campaignItems.insert, { ...place, campanha_id: 1, valor });
}

test("a campaign's hours compare minutes, and replicating keeps a store's values unless told", async () => {
  expect(
    (await network.refusalOf(() => network.api(campaigns.create, { ...schedule, horario_fim: '11:29' }))).message,
  ).toBe('O horário inicial deve ser menor que o horário final');
  await addCampaign();
  await network.api(campaignItems.insert, { ...place, filial_id: 2, campanha_id: 1, valor: '6.00' });
  const replicate = async (replicarValor) => {
    await network.api(campaignItems.replicate, {
      listaProdutos: [{ ...place, campanha_id: 1 }],
      listaLojas: [{ filial_id: 2 }],
      replicarValor,
    });
    return (await pull(campaignsFeed, 2)).lista[0].itens;
  };
  expect([await replicate(false), await replicate(true)]).toEqual([
    [{ produto_id: 1, valor: '6.00' }],
    [{ produto_id: 1, valor: '7.00' }],
  ]);
});

const addFlyer = () =>
  network.api(flyersContract.create, {
    tabloide: { tabloid: 'março', inicio_promocao: '2026-03-01', termino_promocao: '2026-03-15', estado: 'SP' },
    lojas: [{ filial_id: 1 }],
  });
const offer = (produto_id, preco_tabloid) =>
  network.api(flyersContract.addProduct, { tabloid_id: 1, produto_id, preco_tabloid });

test('a flyer reaches only its stores, and refuses a repeated product, one with no barcode and a price under cost', async () => {
  await addFlyer();
  await offer(1, '8.00');
  expect((await pull(flyersFeed)).lista).toMatchObject([
    { tabloid: 'MARÇO', itens: [{ produto_id: 1, preco_tabloid: '8.00' }] },
  ]);
  expect((await pull(flyersFeed, 2)).lista).toEqual([]);
  for (const [attempt, message] of [
    [() => offer(1, '7.00'), 'Produto já cadastrado!'],
    [() => offer(3, '7.00'), 'Produto sem código de barras!'],
    [() => offer(2, '1.00'), 'abaixo do custo'],
  ])
    expect((await network.refusalOf(attempt)).message).toContain(message);
  expect((await network.api(flyersContract.pdf, { tabloide_id: 1 })).path).toMatch(/marco\.pdf$/);
});

test('neither a list nor a flyer reaches a store whose own ceiling it passes, and a product can leave a list', async () => {
  await addKit();
  await addFlyer();
  await offer(1, '8.00');
  await network.rows('insert into tetos_cmed values (1, 2, 7.50, now(), null, 10, null, false)');
  const replicate = async () =>
    network.api(kitItems.replicate, { listaProdutos: (await kitIn(1)).lista, listaLojas: [2] });
  const [tabloide] = (await network.api(flyersContract.list, {})).retorno;
  for (const attempt of [replicate, () => network.api(flyersContract.update, { tabloide, lojas: [{ filial_id: 2 }] })])
    expect((await network.refusalOf(attempt)).message).toMatch(
      /^Preço acima do PMC em Produto 1 \(R\$\s7,50\)\. Limite-o ao PMC\.$/,
    );

  await network.api(kitItems.remove, { ...place, kit_id: 1 });
  await replicate();
  expect((await kitIn(2)).valorTotal).toBe('10.00');
});

test('a sheet with unknown barcodes loads the rest and lists them, as a form upload too', async () => {
  await addFlyer();
  const { linhas } = await network.api(flyerSheet.load, {
    tabloid_id: 1,
    arquivo: csv('EAN;Oferta', `${barcode(1)};8,00`, `${barcode(9)};1,00`),
  });
  expect(linhas).toMatchObject([{ situacao: 'criado' }, { linha: 3, situacao: 'recusado' }]);

  const form = new FormData();
  form.set('tabloid_id', '1');
  form.set(
    'fileUpload',
    new Blob([
      workbook(
        [
          ['EAN', 'Preço'],
          [barcode(2), 7.5],
          [barcode(9), 1],
        ],
        'biff8',
      ),
    ]),
    'ofertas.xls',
  );
  const body = new Response(form);
  const headers = { authentication: network.token, 'content-type': body.headers.get('content-type') };
  const reply = await network.server.inject({
    method: 'POST',
    url: '/webgestor/api/tabloide/upload.php',
    headers,
    payload: Buffer.from(await body.arrayBuffer()),
  });
  expect(reply.json()).toMatchObject({ success: 'S', todos_produtos: 'N', recusados: [{ linha: 3 }] });
  expect((await network.api(flyersContract.products, { tabloid_id: 1 })).lista).toHaveLength(2);
});

test('the price check names the rule that wins at each moment, on the clock of the store', async () => {
  await addFlyer();
  await offer(1, '8.00');
  await addCampaign();
  await network.rows("insert into convenios (convenio) values ('Usina')");
  await network.rows('insert into descontos_convenio values (1, 2, true, 5, 0)');
  const check = async (purchase) => {
    const { descricao, total } = await network.api(checkPrice, { ...place, ...purchase });
    return `${descricao} ${total}`;
  };
  expect(await check({ quantidade: '2' })).toBe('Campanha Almoço 14.00');
  expect(await check({ hora: '12:16' })).toBe('Tabloide MARÇO 8.00');
  expect(await check({ data: '2026-03-18' })).toBe('Preço de venda 10.00');
  expect(await check({ filial_id: 2 })).toBe('Preço de venda 10.00');
  expect(await check({ convenio_id: 1 })).toBe('Convênio Usina 9.50');
});
