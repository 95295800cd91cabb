import { folded, indexBy, mapInTurns, pluck, type RowResult } from '@webgestor/platform/contract';
import {
  among,
  asJson,
  requireStore,
  serveSheet,
  type SheetRow,
  updateRows,
  type Work,
} from '@webgestor/platform/server';
import { headOffice, requireStoreRow, type Store } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { changePrices, maySetOwnPrice, recordCeilings } from '../prices/change-prices.server.ts';
import { barcodeKey } from '../products/barcode-key.ts';
import { createProducts } from '../products/create-products.server.ts';
import { fullName } from '../products/full-name.ts';
import { lockCatalog, lockStockAndCatalog } from '../products/lock-catalog.server.ts';
import { addBarcodes } from '../products/product-codes.server.ts';
import {
  changedFields,
  describeChanges,
  objectionTo,
  type ProductState,
  type ProductValues,
  remarksOn,
  SHEET_FIELDS,
  type SheetField,
  stateOf,
} from './compare-row.ts';
import { barcodeOf, findProducts, namingOf } from './find-products.server.ts';
import { NamedRegisters } from './named-registers.server.ts';
import { productSheet } from './product-sheet.contract.ts';

const REASON = 'Planilha de produtos';
const PRICES = ['prod_prvenda', 'prod_prpromocao'] as const;
const COLUMNS = (Object.keys(SHEET_FIELDS) as SheetField[]).filter((name) => !['pmc', ...PRICES].includes(name));

/** A row that will be stored. */
interface Accepted {
  values: ProductValues;
  /** Undefined until a new product has been created. */
  produto_id: number | undefined;
  after: ProductState;
  changed: SheetField[];
}

const defined = (state: ProductState): ProductState =>
  Object.fromEntries(Object.entries(state).filter(([, value]) => value !== undefined));

async function storedStates(
  { tx }: Work,
  storeId: number,
  ids: number[],
): Promise<Map<number, ProductState & { revisar: boolean }>> {
  const rows = await tx
    .selectFrom('produtos as p')
    .innerJoin('precos_vigentes as v', 'v.produto_id', 'p.produto_id')
    .select([
      'p.produto_id',
      'revisar',
      'produto',
      'apresentacao',
      'cod_barras',
      'categoria_id',
      'subcategoria_id',
      'fornecedor_id',
      'prod_unidade',
    ])
    .select([
      'ncm',
      'cest',
      'registro_ms',
      'prod_ativo',
      'prod_estminimo',
      'custo_informado',
      'v.pmc',
      'prod_prvenda',
      'prod_prpromocao',
    ])
    .where('v.filial_id', '=', storeId)
    .where(among('p.produto_id', ids))
    .execute();
  return indexBy(rows, ({ produto_id }) => produto_id);
}

async function judge(
  work: Work,
  store: Store,
  rows: SheetRow<typeof productSheet>[],
  registers: NamedRegisters,
): Promise<{ results: RowResult[]; accepted: Accepted[] }> {
  const find = await findProducts(work.tx, store.filial_id, pluck(rows, 'values'));
  const found = await mapInTurns(rows, ({ values }) => find(values)?.produto_id);
  const states = await storedStates(
    work,
    store.filial_id,
    found.filter((id) => id !== undefined),
  );
  const reserved: SheetField[] = [];
  for (const name of PRICES) if (!(await maySetOwnPrice(work.tx, store.filial_id, name))) reserved.push(name);
  const firstRows = new Map<string, { line: number; values: ProductValues }>();
  const accepted: Accepted[] = [];

  const results = await mapInTurns(rows, ({ line, values }, index): RowResult => {
    const [produto_id, naming, barcode] = [found[index], namingOf(values), barcodeOf(values)];
    const about = { linha: line, registro: fullName(naming) };
    const key = String(produto_id ?? barcodeKey(barcode) ?? folded(about.registro));
    const first = firstRows.get(key);
    if (first && JSON.stringify(first.values) === JSON.stringify(values))
      return { ...about, situacao: 'igual', msg: `Repete a linha ${first.line}.` };
    if (first)
      return { ...about, situacao: 'recusado', msg: `É o mesmo produto da linha ${first.line}, com outros dados.` };
    firstRows.set(key, { line, values });

    const stored = states.get(produto_id ?? 0);
    const wanted = {
      ...stateOf(values),
      ...registers.idsOf(values),
      cod_barras: stored?.cod_barras ? undefined : barcode,
    };
    // A name that only differs in where it was split, or that lacks the presentation, is the same name.
    if (
      !stored ||
      (about.registro !== stored.produto && about.registro !== fullName({ produto: '', apresentacao: null, ...stored }))
    )
      Object.assign(wanted, naming);
    const after = { ...stored, ...defined(wanted) };
    const changed = stored
      ? changedFields(wanted, stored)
      : [...new Set(['prod_prvenda' as const, ...changedFields(wanted, {})])];
    const objection = objectionTo(after, changed, stored ? reserved : []);
    if (objection) return { ...about, situacao: 'recusado', ...objection };
    registers.require(values);
    accepted.push({ values, produto_id, after, changed });
    if (changed.length === 0) return { ...about, situacao: 'igual' };
    const msg = [...(stored ? [describeChanges(changed, wanted, stored)] : []), ...remarksOn(after)].join('. ');
    return { ...about, situacao: stored ? 'alterado' : 'criado', msg: msg || undefined };
  });
  return { results, accepted };
}

/** The old system's codes hold in the store, and in the stores whose central it is. */
async function rememberCodes({ tx }: Work, storeId: number, rows: readonly Accepted[]): Promise<void> {
  const codes = rows.flatMap(({ values: { codigo }, produto_id }) => (codigo ? [{ codigo, produto_id }] : []));
  await sql`
    insert into codigos_loja (filial_id, codigo, produto_id)
    select filial_id, codigo, produto_id
    from json_to_recordset(${asJson(codes)}) given (codigo text, produto_id integer),
         (select distinct filial_id from herancas where origem_id = ${storeId} and nivel < 3) stores
    on conflict do nothing`.execute(tx);
}

async function store(work: Work, storeId: number, rows: readonly Accepted[]): Promise<void> {
  const { tx, now } = work;
  const edited = rows.filter(({ produto_id, changed }) => produto_id && changed.length > 0);
  const fresh = rows.filter(({ produto_id }) => !produto_id);
  const having = (name: SheetField, list = rows): (ProductState & { produto_id: number })[] =>
    list
      .filter(({ changed }) => changed.includes(name))
      .map(({ produto_id, after }) => ({ ...after, produto_id: produto_id! }));

  const products = fresh.map(({ after }) => ({
    ...after,
    produto: after.produto!,
    prod_prvenda: after.prod_prvenda!,
    prod_estminimo: after.prod_estminimo ?? '0',
    tipo_preco: after.pmc ? ('M' as const) : ('L' as const),
  }));
  for (const [index, id] of (await createProducts(work, products, REASON)).entries()) fresh[index]!.produto_id = id;
  const rewritten = edited.filter(({ changed }) => changed.some((name) => COLUMNS.includes(name)));
  await updateRows(
    tx,
    'produtos',
    ['produto_id'],
    rewritten.map(({ produto_id, after }) => ({
      produto_id,
      ...Object.fromEntries(COLUMNS.map((name) => [name, after[name]])),
    })),
  );
  await tx
    .updateTable('produtos')
    .set({ versao: sql`versao + 1` })
    .where(
      among(
        'produto_id',
        rewritten.map(({ produto_id }) => produto_id!),
      ),
    )
    .execute();
  await addBarcodes(
    tx,
    having('cod_barras', edited).map(({ produto_id, cod_barras }) => ({ produto_id, barcode: cod_barras ?? null })),
  );
  await recordCeilings(
    tx,
    now,
    having('pmc').map(({ produto_id, pmc }) => ({ produto_id, pmc: pmc ?? null })),
  );

  const head = (await headOffice(tx)).filial_id;
  for (const field of PRICES) {
    const at = (filial_id: number, list: Accepted[]): { produto_id: number; filial_id: number; price: string }[] =>
      having(field, list).map((product) => ({ produto_id: product.produto_id, filial_id, price: product[field]! }));
    await changePrices(work, { reason: REASON, field }, [
      ...at(storeId, edited),
      ...(field === 'prod_prvenda' ? [] : at(head, fresh)),
    ]);
  }
  await rememberCodes(work, storeId, rows);
  await work.callbacks.typedCostsChanged(
    work,
    having('custo_informado', edited).map(({ produto_id }) => produto_id),
  );
}

export const productSheetArea = serveSheet({
  kind: productSheet,
  entity: 'produtos',
  async plan(work, rows, { filial_id }) {
    const target = await (filial_id ? requireStoreRow(work.tx, filial_id) : headOffice(work.tx));
    requireStore(work.actor, target.filial_id);
    // Only a cost can revalue stock, so without one the stores go on selling meanwhile.
    await (rows.some(({ values }) => values.prod_prcompra) ? lockStockAndCatalog(work) : lockCatalog(work.tx));
    const registers = await new NamedRegisters(work.tx).load();
    const { results, accepted } = await judge(work, target, rows, registers);
    return {
      results,
      notes: registers.notes(),
      async apply() {
        await registers.createMissing();
        for (const row of accepted) Object.assign(row.after, defined(registers.idsOf(row.values)));
        await store(work, target.filial_id, accepted);
      },
    };
  },
});
