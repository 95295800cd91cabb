import { permissionFor, pluck, sentences } from '@webgestor/contract';
import { asJson } from '@webgestor/database';
import { serveSheet } from '@webgestor/files';
import { can, type RecordChange, requireStore, type Work } from '@webgestor/server';
import { hasEveryStore, headOffice, requireStoreRow } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { PRICE_FIELDS } from '../prices/prices.contract.ts';
import { NamedRegisters } from '../product-states/named-registers.server.ts';
import { fieldsOf, type ProductEdit, PROMOTION_FIELDS, type StateField } from '../product-states/product-state.ts';
import { historyOf, writeStates } from '../product-states/product-states.server.ts';
import { createProducts } from '../products/create-products.server.ts';
import { fullName } from '../products/full-name.ts';
import { lockCatalog, lockStockAndCatalog } from '../products/lock-catalog.server.ts';
import { productsScreen } from '../products/products.contract.ts';
import { type Accepted, judgeRows } from './judge-rows.server.ts';
import { productSheet } from './product-sheet.contract.ts';
import type { SheetStock, StockPlan } from './sheet-stock.ts';

const reason = 'Planilha de produtos';

/** What a product is created with. Most sheets bring no more, and then no row is written twice. */
const CREATED_WITH = new Set<StateField>([
  'produto',
  'apresentacao',
  'cod_barras',
  'categoria_id',
  'subcategoria_id',
  'fornecedor_id',
  'prod_unidade',
  'tipo_preco',
  'atualizar_preco',
  'custo_informado',
  'ncm',
  'cest',
  'prod_ativo',
  'prod_estminimo',
  'prod_prvenda',
]);

const PRICES: StateField[] = [...PRICE_FIELDS, ...fieldsOf(PROMOTION_FIELDS), 'pmc'];

/** As in the form, a new product's first prices need no further right. */
async function deniedChanges(work: Work, edits: readonly ProductEdit[]): Promise<(string | false)[]> {
  const changed = new Set(edits.flatMap((edit) => (edit.produto_id ? edit.changed : [])));
  const reprices = PRICES.some((name) => changed.has(name));
  return [
    reprices && !can(work.actor, permissionFor(productsScreen, 'precos')) && 'alterar preços e promoções',
    changed.has('pmc') && !(await hasEveryStore(work)) && 'alterar o PMC, que vale para todas as lojas',
  ];
}

/** The old system's codes hold in the store, and in the stores whose central it is. */
async function rememberCodes({ tx }: Work, storeId: number, products: readonly Accepted[]): Promise<void> {
  const codes = products.flatMap(({ newCode, edit }) =>
    newCode ? { codigo: newCode, produto_id: edit.produto_id } : [],
  );
  await sql`
    insert into codigos_loja (filial_id, codigo, produto_id)
    select filial_id, codigo, produto_id
    from json_to_recordset(${asJson(codes)}) given (codigo text, produto_id integer),
         (select distinct filial_id from herancas where origem_id = ${storeId} and nivel < 3) stores
    on conflict do nothing`.execute(tx);
}

/** A new product's prices are the head office's, so that every store starts with them. */
async function store(work: Work, storeId: number, products: readonly Accepted[]): Promise<RecordChange[]> {
  const edits = pluck(products, 'edit');
  const [known, fresh] = [edits.filter(({ produto_id }) => produto_id), edits.filter(({ produto_id }) => !produto_id)];
  const ids = await createProducts(work, pluck(fresh, 'after'), reason);
  for (const [index, id] of ids.entries()) fresh[index]!.produto_id = id;
  const rest = fresh.map((edit) => ({ ...edit, changed: edit.changed.filter((name) => !CREATED_WITH.has(name)) }));
  await writeStates(work, { storeId: (await headOffice(work.tx)).filial_id, reason }, rest);
  await work.callbacks.packagingChanged(work, ids);
  await writeStates(work, { storeId, reason }, known);
  await rememberCodes(work, storeId, products);

  return products
    .filter(({ edit, newCode }) => edit.changed.length > 0 || newCode)
    .map(({ edit, newCode }) => {
      const change = historyOf(edit, edit.before.produto ? storeId : undefined);
      // A copy would take several times the memory, in each of tens of thousands of rows.
      Object.assign(change.after!, { codigo: newCode });
      return change;
    });
}

/** Adds to each product's rows what becomes of its stock. A fault in the stock never costs the product. */
async function planStock(
  work: Work,
  place: { storeId: number; date?: string | null },
  products: readonly Accepted[],
): Promise<StockPlan | null> {
  const stocked = products.filter(({ rows }) => rows.some(({ row }) => row.values.prod_saldo));
  if (stocked.length === 0) return null;
  const stocks = stocked.map(({ edit, rows, refusedLine }): SheetStock => {
    const unread = rows.find(({ row }) =>
      row.damaged?.some((name) => name === 'prod_saldo' || name === 'prod_prcompra'),
    );
    return {
      product: edit,
      name: fullName(edit.after),
      rows: rows.flatMap(({ row: { line, values } }) =>
        values.prod_saldo ? { line, values: { ...values, prod_saldo: values.prod_saldo } } : [],
      ),
      refusedLine: refusedLine ?? unread?.row.line,
    };
  });
  const plan = await work.callbacks.planOpeningStock(work, place, stocks);
  for (const [index, { situacao, msg }] of plan.outcomes.entries()) {
    const { result } = stocked[index]!.rows[0]!;
    if (situacao === 'recusado') result.msg = sentences(result.msg, `Atenção, estoque ignorado: ${msg}`);
    else if (situacao !== 'igual') {
      result.msg = sentences(`Estoque: ${msg}`, result.msg);
      if (result.situacao === 'igual') result.situacao = 'alterado';
    }
  }
  return plan;
}

export const productSheetArea = serveSheet({
  kind: productSheet,
  entity: 'produtos',
  async plan(work, rows, { filial_id, data }, { refused }) {
    const target = await (filial_id ? requireStoreRow(work.tx, filial_id) : headOffice(work.tx));
    const storeId = target.filial_id;
    requireStore(work.actor, storeId);
    // With no cost and no stock in the sheet, the stores go on selling meanwhile.
    const movesStock = rows.some(({ values }) => values.prod_prcompra ?? values.prod_saldo);
    await (movesStock ? lockStockAndCatalog(work) : lockCatalog(work.tx));
    const registers = await new NamedRegisters(work.tx).load();
    const { results, accepted } = await judgeRows(work, target, { rows, refused }, registers);
    const stock = await planStock(work, { storeId, date: data }, accepted);
    const edits = pluck(accepted, 'edit');
    const stayPut = accepted.some(
      ({ edit, rows: [first] }) =>
        !edit.produto_id && edit.after.tipo_preco === 'M' && first!.row.values.atualizar_preco === undefined,
    );
    return {
      results,
      denied: [...(await deniedChanges(work, edits)), ...registers.denied(work.actor, edits)],
      notes: [
        ...registers.notes(edits),
        ...(stock?.notes ?? []),
        ...(stayPut
          ? [
              'As notas não levarão estes preços ao PMC. Para isso, use a coluna Atualizar preço ou a alteração em lote.',
            ]
          : []),
      ],
      async apply() {
        await registers.createMissing(edits);
        return [...(await store(work, storeId, accepted)), ...((await stock?.apply()) ?? [])];
      },
    };
  },
});
