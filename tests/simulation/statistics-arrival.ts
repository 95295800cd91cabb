import { Random } from '@webgestor/app/demo';
import { mergeProducts } from '@webgestor/catalog/contract';
import { groupBy } from '@webgestor/contract';
import { sum, toLocalTime } from '@webgestor/core';
import { statusContract } from '@webgestor/invoices/contract';
import { expect } from 'vitest';
import { addProducts, BRANCH, HEAD_OFFICE, invoice, item, openTill } from '../support/index.ts';
import { DUPLICATE, FLYERS, PRODUCTS, ZONES } from './statistics-model.ts';

export async function register(network) {
  await addProducts(network, ...PRODUCTS.map(() => ({ custo_informado: null })));
  await network.rows(`
    insert into fornecedores (fornecedor, forn_cnpj) values ('Laboratório', '1');
    insert into subcategorias (subcategoria) values ('Dor'), ('Gripe');
    update produtos set categoria_id = nullif(produto_id % 4, 0), fornecedor_id = nullif(produto_id % 3, 0),
                        subcategoria_id = nullif(produto_id / 3, 0), grupo_compra_id = nullif(produto_id % 2, 0);
    insert into vendedores (vendedor, cpf, senha_hash) values ('Manhã', '00000000001', ''), ('Tarde', '00000000002', '');
    insert into convenios (convenio) values ('Metalúrgica'), ('Prefeitura');
    insert into clientes (cliente, cli_data_cadastro) values ('Cliente 1', '2025-01-01'), ('Cliente 2', '2025-01-01')`);
  for (const { tabloid_id, from, to, stores, prices } of FLYERS) {
    await network.rows(`
      insert into tabloides (tabloid_id, tabloid, inicio_promocao, termino_promocao, estado, data_cadastro) values (${tabloid_id}, 'OFERTAS ${tabloid_id}', '${from}', '${to}', 'SP', '${from}');
      insert into tabloide_lojas (tabloid_id, filial_id) values ${stores.map((store) => `(${tabloid_id}, ${store})`)};
      insert into tabloide_produtos (tabloid_id, produto_id, preco_tabloid) values ${Object.entries(prices).map((price) => `(${tabloid_id}, ${price})`)}`);
  }
}

export const pushedSale = ({ number, at, lines: sold, forma, ...sale }) => ({
  ...sale,
  venda_nota_id: number,
  delivery: sale.delivery ? 'S' : 'N',
  farmacia_popular: sale.farmacia_popular ? 'S' : 'N',
  venda_data_hora: at,
  item: sold.map(({ produto_id, quantity, price, net }) => ({
    produto_id,
    itemvend_quant: String(quantity),
    itemvend_prtabela: price.toFixed(2),
    itemvend_total: net.toFixed(2),
  })),
  fpagtos: [{ forma, valor: sum(sold.map(({ net }) => net)).toFixed(2) }],
});

const pushedReturn = ({ number, at, sale, produto_id, value }) => ({
  numero: number,
  data_hora: at,
  venda_nota_id: sale?.number,
  item: [{ produto_id, quantidade: '1', valor: value.toFixed(2) }],
});

function invoiceFile({ number, filial_id, at, lines: bought }) {
  const { date, time } = toLocalTime(new Date(at), ZONES[filial_id]);
  const items = bought.map(({ produto_id, quantity, price }) => item(produto_id, quantity, price.toFixed(2)));
  return invoice(number, items, {
    recipient: filial_id === 1 ? HEAD_OFFICE : BRANCH,
    issuedAt: `${date}T${time}-0${2 + filial_id}:00`,
  });
}

/** Documents arrive in an order that has nothing to do with their dates, or with each other. `watch` runs beside each step. */
export async function live(network, seed, { sales, returns, invoices }, watch) {
  const random = new Random(`arrival ${seed}`);
  const steps = invoices.map((note) => () => network.load([invoiceFile(note)], { lancar: true }));
  for (const storeId of [1, 2]) {
    const till = await openTill(network, storeId);
    for (const [kind, documents, toRecord] of [
      ['sales', sales, pushedSale],
      ['returns', returns, pushedReturn],
      ['cancellations', sales.filter(({ cancelled }) => cancelled), ({ number }) => ({ venda_nota_id: number })],
    ]) {
      const own = documents.filter(({ filial_id }) => filial_id === storeId);
      for (const some of groupBy(own, () => random.between(1, 3)).values())
        steps.push(async () =>
          expect(new Set(await till.send(kind, ...some.map(toRecord)))).toEqual(new Set(['carregado'])),
        );
    }
  }
  const shuffled = steps.map((each) => [random.next(), each]).sort(([a], [b]) => a - b);
  for (const step of [
    ...shuffled.map(([, each]) => each),
    ...invoices
      .filter(({ reversed }) => reversed)
      .map((note) => async () => {
        const [{ chave_id }] = (await network.api(statusContract.status, { chave: invoiceFile(note).key })).retorno;
        await network.api(statusContract.remove, { chave_id });
      }),
    () => network.rows('update produtos set categoria_id = 1 where produto_id = 3'),
    () => network.api(mergeProducts, { duplicado_id: DUPLICATE, produto_id: 1 }),
  ]) {
    await watch();
    await Promise.all([step(), watch()]);
  }
}
