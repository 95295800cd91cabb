import { fullName } from '@webgestor/catalog/contract';
import type { Table } from '@webgestor/contract';
import { handleFile, pdfTable } from '@webgestor/files';
import type { Work } from '@webgestor/server';
import { lineValue, orderValue } from '../assistant/order-value.ts';
import { buyingStores, productsOf } from './file-rows.server.ts';
import { type FileRows, orderFiles } from './files.contract.ts';

const COLUMNS = [
  { field: 'produto_id', title: 'Código', kind: 'code' },
  { field: 'cod_barras', title: 'Código de barras', kind: 'code' },
  { field: 'produto', title: 'Produto', kind: 'text' },
  { field: 'fabricante', title: 'Fabricante', kind: 'text', width: 190 },
  { field: 'pedido_saldo', title: 'Saldo', kind: 'quantity' },
  { field: 'pedido_totalvenda', title: 'Total venda', kind: 'quantity' },
  { field: 'pedido_qtpedido', title: 'Pedir', kind: 'quantity' },
  { field: 'valor_ult_compra', title: 'Última compra', kind: 'money' },
  { field: 'valor', title: 'Valor', kind: 'money' },
] as const;

async function tableOf(work: Work, rows: FileRows): Promise<Table<(typeof COLUMNS)[number]['field']>> {
  const products = await productsOf(work, rows);
  return {
    columns: COLUMNS,
    rows: products.map(({ lojas, calculo: _calculation, ...product }) => ({
      ...product,
      produto: fullName(product),
      valor: lineValue({ ...product, lojas }),
    })),
    totals: {
      pedido_qtpedido: products.reduce((units, { pedido_qtpedido }) => units + pedido_qtpedido, 0),
      valor: orderValue(products),
    },
  };
}

export const printDraft = handleFile(orderFiles.print, async (rows, work) => {
  const { sessao_id, ...filter } = rows.form ?? {};
  const filters = [
    `Loja: ${rows.filial_id ? (await buyingStores(work, rows.filial_id))[0].fantasia : 'todas'}`,
    ...(sessao_id ? [`Sessão ${sessao_id}`] : []),
    ...(Object.values({ ...filter, todos_produtos: false }).some(Boolean) ? ['Só os produtos filtrados'] : []),
  ];
  return {
    name: 'pedido',
    pdf: { title: 'Pedido', filters, landscape: true, content: pdfTable(await tableOf(work, rows)) },
  };
});

export const draftSheet = handleFile(orderFiles.sheet, async (rows, work) => ({
  name: 'pedido',
  table: await tableOf(work, rows),
  format: 'xlsx',
}));
