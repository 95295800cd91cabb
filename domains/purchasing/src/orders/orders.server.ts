import { PRODUCT_NAME } from '@webgestor/catalog/server';
import { type InputOf, notFound, type OutputOf, pluck, refusal } from '@webgestor/contract';
import { formatInstant, formatTaxId } from '@webgestor/core';
import { alphabetical, among, countOf, hasWords, paged } from '@webgestor/database';
import { handleFile, pdfFacts, pdfTable } from '@webgestor/files';
import { type Area, audit, type BooksCheck, findDifferences, handle, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { storesIn } from '../assistant/drafts.server.ts';
import { confirmDraft } from './confirm-orders.server.ts';
import { isStanding, orderLines, ordersWithIds } from './order-lines.server.ts';
import { ordersContract, ordersScreen, type PurchaseOrderLine } from './orders.contract.ts';

type OrderFilter = InputOf<typeof ordersContract.list>;

async function findOrders(
  work: Work,
  { filial_id = 0, busca, abertos, ...page }: OrderFilter,
): Promise<OutputOf<typeof ordersContract.list>> {
  let matching = work.tx
    .selectFrom('ordens_compra as o')
    .innerJoin('fornecedores as s', 's.fornecedor_id', 'o.fornecedor_id')
    .where(among('filial_id', storesIn(work, filial_id)));
  if (busca)
    matching = matching.where(
      /^\d{1,9}$/.test(busca) ? sql<boolean>`ordem_id = ${Number(busca)}` : hasWords(sql`fornecedor`, busca),
    );
  if (abertos)
    matching = matching.where(
      sql<boolean>`ordem_id in (select ordem_id from ${orderLines(isStanding(work.now))} lines where pendente > 0)`,
    );
  const found = await paged(matching, page).select('ordem_id').orderBy('ordem_id', 'desc').execute();
  return {
    lista: await ordersWithIds(work, pluck(found, 'ordem_id')),
    total: await countOf(matching),
  };
}

async function readOrder(work: Work, id: number): Promise<OutputOf<typeof ordersContract.read>> {
  const [pedido] = id < 1e9 ? (await findOrders(work, { busca: String(id) })).lista : [];
  if (!pedido) throw notFound('Pedido não encontrado.');
  const { rows } = await sql<PurchaseOrderLine>`
    select lines.*, quantidade * preco as valor, ${PRODUCT_NAME} as produto, cod_barras
    from ${orderLines(sql`ordem_id = ${id}`)} lines join produtos using (produto_id)
    order by ${alphabetical('produtos.produto')}, produto_id`.execute(work.tx);
  return { pedido, lista: rows };
}

const print = handleFile(ordersContract.print, async ({ ordem_id }, work) => {
  const { pedido, lista } = await readOrder(work, ordem_id);
  const store = await work.tx
    .selectFrom('ordens_compra as o')
    .innerJoin('filiais as f', 'f.filial_id', 'o.filial_id')
    .selectAll('f')
    .where('ordem_id', '=', ordem_id)
    .executeTakeFirstOrThrow();
  const content = [
    pdfFacts([
      ['Fornecedor', pedido.fornecedor],
      ['Confirmado em', `${formatInstant(pedido.confirmada_em, pedido.fuso)} por ${pedido.usuario}`],
    ]),
    pdfFacts([
      ['Faturar para', `${store.razao_social}\nCNPJ ${formatTaxId(store.cnpj)}`],
      [
        'Entregar em',
        [store.fantasia, store.endereco, store.numero, store.bairro, store.cidade, store.estado]
          .filter(Boolean)
          .join(', '),
      ],
    ]),
    pdfTable({
      columns: [
        { field: 'cod_barras', title: 'Código de barras', kind: 'code' },
        { field: 'produto', title: 'Produto', kind: 'text' },
        { field: 'quantidade', title: 'Quantidade', kind: 'quantity' },
        { field: 'preco', title: 'Preço', kind: 'money' },
        { field: 'valor', title: 'Total', kind: 'money' },
      ],
      rows: lista.filter(({ quantidade }) => quantidade > 0),
      totals: { valor: pedido.valor },
    }),
  ];
  return {
    name: `pedido-${ordem_id}`,
    pdf: { title: `Pedido de Compra ${ordem_id}`, filters: [pedido.fantasia], content },
  };
});

const cancel = handle(ordersContract.cancel, async ({ ordem_id }, work) => {
  const { pedido } = await readOrder(work, ordem_id);
  if (!['Aberto', 'Parcial'].includes(pedido.situacao))
    throw refusal('not-open', `Este pedido já está ${pedido.situacao.toLowerCase()}.`, { status: 409 });
  const { filial_id } = await work.tx
    .updateTable('ordens_compra')
    .set({ cancelada_em: work.now })
    .where('ordem_id', '=', ordem_id)
    .returning('filial_id')
    .executeTakeFirstOrThrow();
  await audit(work, {
    action: 'cancelar',
    entity: 'ordens_compra',
    record: ordem_id,
    storeId: filial_id,
    description: `Pedido ${ordem_id}, de ${pedido.fornecedor}`,
  });
  return { msg: 'Pedido cancelado com sucesso!' };
});

const OVERDELIVERED = sql`
  select cab_nota_id, produto_id from entregas_ordem e group by 1, 2
  having sum(quantidade) > (select coalesce(sum(item_notas_quant), 0) from itens_nota i
    where (i.cab_nota_id, i.produto_id) = (e.cab_nota_id, e.produto_id))`;

const checkOrders: BooksCheck = async (tx) => ({
  totals: {},
  differences: await findDifferences(tx, 'Pedido de compra que recebeu mais do que a nota trouxe', OVERDELIVERED),
});

export const ordersArea: Area = {
  screens: [ordersScreen],
  routes: [
    handle(ordersContract.confirm, (input, work) => confirmDraft(work, input)),
    handle(ordersContract.list, (input, work) => findOrders(work, input)),
    handle(ordersContract.read, ({ ordem_id }, work) => readOrder(work, ordem_id)),
    print,
    cancel,
  ],
  checks: [checkOrders],
  searches: [
    {
      screen: ordersScreen,
      find: async (work, busca, porPagina) =>
        (await findOrders(work, { busca, porPagina })).lista.map(({ ordem_id, fornecedor, fantasia, situacao }) => ({
          id: ordem_id,
          titulo: `Pedido ${ordem_id} · ${fornecedor}`,
          detalhe: `${fantasia} · ${situacao}`,
        })),
    },
  ],
};
