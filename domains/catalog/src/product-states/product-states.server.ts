import { indexBy } from '@webgestor/contract';
import { decimal } from '@webgestor/core';
import { among, asJson, type Database, excluded, insertRows, updateRows } from '@webgestor/database';
import type { RecordChange, Work } from '@webgestor/server';
import { sql } from 'kysely';
import { storePromotions } from '../offers/promotion-terms.server.ts';
import { changePrices } from '../prices/change-prices.server.ts';
import { recordCeilings } from '../prices/given-ceilings.server.ts';
import { PRICE_FIELDS } from '../prices/prices.contract.ts';
import { fullName } from '../products/full-name.ts';
import { addBarcodes } from '../products/product-codes.server.ts';
import {
  COLUMN_FIELDS,
  fieldsOf,
  type ProductEdit,
  type ProductState,
  PROMOTION_FIELDS,
  STATE_FIELDS,
  type StateField,
  TERM_FIELDS,
} from './product-state.ts';

const [COLUMNS, TERMS, PROMOTION] = [fieldsOf(COLUMN_FIELDS), fieldsOf(TERM_FIELDS), fieldsOf(PROMOTION_FIELDS)];
const BARCODES = ['cod_barras', 'cod_barras_hospitalar', 'outros_codigos'] as const;

export async function readStates(
  tx: Database,
  storeId: number,
  ids: readonly number[],
): Promise<Map<number, ProductState>> {
  const from = (table: string, names: readonly string[]): unknown => sql.join(names.map((name) => sql.id(table, name)));
  const { rows } = await sql<ProductState & { produto_id: number }>`
    select produto_id, ${from('p', COLUMNS)}, ${from('v', ['pmc', ...PRICE_FIELDS, ...TERMS])}, ${from('t', PROMOTION)},
      p.c_class_trib_notas,
      array(
        select substancia from produto_substancias l join substancias using (substancia_id)
        where l.produto_id = p.produto_id order by substancia_id) as substancias,
      array(
        select gtin from codigos_barras b where b.produto_id = p.produto_id
          and gtin not in (lpad(coalesce(cod_barras, ''), 14, '0'), lpad(coalesce(cod_barras_hospitalar, ''), 14, '0'))
        order by gtin) as outros_codigos
    from produtos p
    join precos_vigentes v using (produto_id)
    join promocoes_vigentes t using (produto_id, filial_id)
    where filial_id = ${storeId} and ${among('produto_id', ids)}`.execute(tx);
  return indexBy(rows, ({ produto_id }) => produto_id);
}

function pick<Name extends StateField>(state: ProductState, names: readonly Name[]): Pick<ProductState, Name> {
  return Object.fromEntries(names.map((name) => [name, state[name]])) as Pick<ProductState, Name>;
}

/** Stores edits of products that exist, with their prices and terms in one store. The catalogue must be locked. */
export async function writeStates(
  work: Work,
  { storeId: filial_id, reason }: { storeId: number; reason: string },
  edits: readonly ProductEdit[],
): Promise<void> {
  const { tx, now } = work;
  const changing = <Name extends StateField>(...names: Name[]): (Pick<ProductState, Name> & { produto_id: number })[] =>
    edits
      .filter(({ changed }) => names.some((name) => changed.includes(name)))
      .map(({ produto_id, after }) => ({ produto_id: produto_id!, ...pick(after, names) }));
  const idsChanging = (...names: StateField[]): number[] => changing(...names).map(({ produto_id }) => produto_id);

  const touched = new Set(edits.flatMap(({ changed }) => changed));
  const columns = COLUMNS.filter((name) => touched.has(name));
  await updateRows(tx, 'produtos', ['produto_id'], changing(...columns));
  await tx
    .updateTable('produtos')
    .set({ versao: sql`versao + 1` })
    .where(among('produto_id', idsChanging(...columns, ...TERMS, 'outros_codigos')))
    .execute();
  await addBarcodes(
    tx,
    changing(...BARCODES).flatMap(({ produto_id, ...codes }) =>
      BARCODES.flatMap((name) => codes[name]).map((barcode) => ({ produto_id, barcode })),
    ),
  );
  await sql`
    insert into produto_substancias (produto_id, substancia_id)
    select distinct produto_id, substancia_id
    from json_to_recordset(${asJson(changing('substancias'))}) given (produto_id integer, substancias text[])
    cross join unnest(given.substancias) name
    join substancias s on busca(s.substancia) = busca(name)
    on conflict do nothing`.execute(tx);

  await recordCeilings(work, { at: now }, changing('pmc'));
  for (const field of PRICE_FIELDS) {
    const prices = changing(field).map((row) => ({ produto_id: row.produto_id, filial_id, price: row[field] }));
    await changePrices(work, { reason, field }, prices);
  }
  const inStore = <Row>(rows: Row[]): (Row & { filial_id: number })[] => rows.map((row) => ({ ...row, filial_id }));
  for (const name of TERMS)
    await insertRows(tx, 'precos', inStore(changing(name)))
      .onConflict((conflict) => conflict.columns(['produto_id', 'filial_id']).doUpdateSet(excluded(name)))
      .execute();
  await storePromotions(work, inStore(changing(...PROMOTION)));

  await work.callbacks.packagingChanged(work, idsChanging(...BARCODES, 'registro_ms', 'hospitalar'));
  await work.callbacks.typedCostsChanged(work, idsChanging('custo_informado'));
}

const PER_STORE = new Set<StateField>([...PRICE_FIELDS, ...TERMS, ...PROMOTION]);

/** The trail tells a figure from a code by its places. */
function snapshot(state: ProductState, names: readonly StateField[]): object {
  const placed = (figure: string): string => decimal(figure).toFixed(decimal(figure).decimalPlaces() > 2 ? 6 : 2);
  return Object.fromEntries(
    names.map((name) => {
      const value = state[name];
      return [name, STATE_FIELDS[name].figure && typeof value === 'string' ? placed(value) : value];
    }),
  );
}

/** An edit as the product's Histórico keeps it. It names the store only when it changed something of the store's. */
export function historyOf({ produto_id, before, after, changed }: ProductEdit, storeId?: number): RecordChange {
  return {
    entity: 'produtos',
    record: produto_id!,
    storeId: changed.some((name) => PER_STORE.has(name)) ? storeId : undefined,
    description: fullName(after),
    before: before.produto ? snapshot(before, changed) : undefined,
    after: snapshot(after, changed),
  };
}
