import { fullName } from '@webgestor/catalog/contract';
import { toLocalTime } from '@webgestor/core';
import { notFound, refusal, SAVED, type Table } from '@webgestor/platform/contract';
import {
  among,
  asJson,
  audit,
  type Database,
  excluded,
  type FileOrder,
  handle,
  handleFile,
  handleInSteps,
  pdfTable,
  publishFile,
  rowsOf,
  transact,
  type Work,
} from '@webgestor/platform/server';
import type { Store } from '@webgestor/stores/server';
import { sql } from 'kysely';
import type { DraftItem } from '../assistant/assistant.contract.ts';
import { storesIn } from '../assistant/drafts.server.ts';
import { acrossStores, orderedItems } from '../assistant/list-draft.server.ts';
import { lineValue, orderValue } from '../assistant/order-value.ts';
import { requireSuppliers } from '../settings/settings.server.ts';
import { fileLineOf, remittanceValues, storeValues } from './file-values.ts';
import {
  type FileFormat,
  type FileRows,
  FORMATS,
  orderFiles,
  QUOTATION_FORMATS,
  remittanceCodes,
} from './files.contract.ts';
import { type FileLayout, fileLayout, type FileValues, renderFile } from './layout.ts';

type Product = Pick<
  DraftItem,
  'produto_id' | 'produto' | 'apresentacao' | 'cod_barras' | 'fabricante' | 'pedido_qtpedido' | 'valor_ult_compra'
> &
  Partial<DraftItem>;

/** The stores that an order is for, the head office first. */
export async function buyingStores(work: Work, storeId: number): Promise<[Store, ...Store[]]> {
  const [first, ...others] = await work.tx
    .selectFrom('filiais')
    .selectAll()
    .where(among('filial_id', storesIn(work, storeId)))
    .orderBy('is_central', 'desc')
    .orderBy('filial_id')
    .execute();
  if (!first) throw notFound('Loja não encontrada.');
  return [first, ...others];
}

async function listedProducts(
  work: Work,
  storeId: number,
  listed: NonNullable<FileRows['produtos']>,
): Promise<Product[]> {
  const [{ filial_id }] = await buyingStores(work, storeId);
  const wanted = listed.filter(({ pedido_qtpedido }) => pedido_qtpedido > 0);
  const { rows } = await sql<Product>`
    select p.produto_id, produto, apresentacao, cod_barras, fornecedor as fabricante, given.pedido_qtpedido,
           round(coalesce(ultimo_custo, custo_informado, custo_medio), 2) as valor_ult_compra
    from ${rowsOf('itens_pedido', wanted)} with ordinality given join produtos p using (produto_id) left join fornecedores using (fornecedor_id)
    left join saldos s on s.produto_id = p.produto_id and s.filial_id = ${filial_id} order by ordinality`.execute(
    work.tx,
  );
  if (rows.length < wanted.length) throw notFound('Produto não encontrado.');
  if (rows.length === 0) throw refusal('empty-order', 'Informe em form a sessão, ou em produtos o que pedir.');
  return rows;
}

async function productsOf(work: Work, { filial_id = 0, form, produtos = [] }: FileRows): Promise<Product[]> {
  return form ? acrossStores(await orderedItems(work, filial_id, form)) : listedProducts(work, filial_id, produtos);
}

export function withBarcode<Item extends Pick<DraftItem, 'cod_barras'>>(items: readonly Item[]): Item[] {
  const coded = items.filter(({ cod_barras }) => cod_barras);
  if (coded.length === 0)
    throw refusal('no-barcodes', 'Nenhum produto do pedido tem código de barras.', { status: 409 });
  return coded;
}

async function layoutOf(tx: Database, format: FileFormat, supplierId?: number | null): Promise<FileLayout> {
  const stored = await tx
    .selectFrom('layouts_pedido')
    .select('layout')
    .where('formato', '=', format)
    .where('fornecedor_id', 'is not distinct from', supplierId ?? null)
    .executeTakeFirst();
  return stored ? fileLayout.parse(stored.layout) : FORMATS[format].layout;
}

async function textFile(
  work: Work,
  name: string,
  layout: FileLayout,
  rows: FileRows,
  more: FileValues = {},
): Promise<FileOrder> {
  const [store] = await buyingStores(work, rows.filial_id ?? 0);
  const lines = withBarcode(await productsOf(work, rows)).map(fileLineOf);
  const values = { ...storeValues(store, work.now, rows.form?.sessao_id), ...more };
  const today = toLocalTime(work.now, store.fuso).date;
  return {
    name: `${name}-${today}.${layout.extensao}`,
    bytes: Buffer.from(renderFile(layout, values, lines), layout.codificacao),
  };
}

const quotationFiles = QUOTATION_FORMATS.map((format) =>
  handleFile(orderFiles[format], async (rows, work) =>
    textFile(work, FORMATS[format].title, await layoutOf(work.tx, format), rows),
  ),
);

const remittance = handleInSteps(
  orderFiles.remittance,
  async ({ filtros: { fornecedor: fornecedor_id, ...codes }, ...rows }, call) => {
    const order = await transact(call.runtime, call.actor, async (work) => {
      const [supplier] = await requireSuppliers(work.tx, [fornecedor_id]);
      await work.tx
        .insertInto('remessas')
        .values({ filial_id: rows.filial_id, fornecedor_id, filtros: asJson(codes) })
        .onConflict((conflict) => conflict.columns(['filial_id', 'fornecedor_id']).doUpdateSet(excluded('filtros')))
        .execute();
      const values = remittanceValues(codes, supplier!.forn_cnpj);
      return textFile(work, 'remessa', await layoutOf(work.tx, 'remessa', fornecedor_id), rows, values);
    });
    return publishFile(call, order);
  },
);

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

const print = handleFile(orderFiles.print, async (rows, work) => {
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

const sheet = handleFile(orderFiles.sheet, async (rows, work) => ({
  name: 'pedido',
  table: await tableOf(work, rows),
  format: 'xlsx',
}));

const readLayout = handle(orderFiles.layout, async ({ formato, fornecedor_id, filial_id }, { tx }) => {
  const last = await tx
    .selectFrom('remessas')
    .select('filtros')
    .where((row) => row.and({ filial_id: filial_id ?? 0, fornecedor_id: fornecedor_id ?? 0 }))
    .executeTakeFirst();
  return { layout: await layoutOf(tx, formato, fornecedor_id), filtros: remittanceCodes.parse(last?.filtros ?? {}) };
});

const saveLayout = handle(orderFiles.saveLayout, async ({ formato, fornecedor_id, layout }, work) => {
  const before = await layoutOf(work.tx, formato, fornecedor_id);
  await work.tx
    .insertInto('layouts_pedido')
    .values({ formato, fornecedor_id, layout: asJson(layout) })
    .onConflict((conflict) => conflict.columns(['formato', 'fornecedor_id']).doUpdateSet(excluded('layout')))
    .execute();
  await audit(work, {
    action: 'alterar',
    entity: 'layouts_pedido',
    description: FORMATS[formato].title,
    before,
    after: layout,
  });
  return { msg: SAVED };
});

export const fileRoutes = [...quotationFiles, remittance, print, sheet, readLayout, saveLayout];
