import {
  ALREADY_WARNED,
  guardPrices,
  isFoundBy,
  PRODUCT_NAME,
  productName,
  runningPromotionPrice,
} from '@webgestor/catalog/server';
import { notFound, pluck, pluralise, refusal, SAVED } from '@webgestor/contract';
import { formatMoney } from '@webgestor/core';
import { alphabetical, among, insertRows } from '@webgestor/database';
import { audit, handle, requireStore, type Route, type Work } from '@webgestor/server';
import { type RawBuilder, sql } from 'kysely';
import { z } from 'zod';
import { type OfferedProduct, replicaStores, type SearchEndpoint } from './store-lists.contract.ts';

export interface ListTables {
  owner: 'kits' | 'campanhas';
  items: 'itens_kit' | 'itens_campanha';
  idField: 'kit_id' | 'campanha_id';
  nameField: 'kit_nome' | 'campanha';
  /** The columns of an item, besides its key and whether it is active. */
  terms: readonly string[];
  /** What one unit of an item sells for, from its columns. */
  unitPrice(item: { valor: string; desconto?: string }): string;
}

export interface ItemKey {
  id: number;
  filial_id: number;
  produto_id: number;
}

/** The products `p` as a store offers them. */
export function offeredIn(work: Work, storeId: number): RawBuilder<OfferedProduct> {
  return sql`
    select p.produto_id, ${PRODUCT_NAME} as produto, p.cod_barras, f.fornecedor,
      v.prod_prvenda, ${runningPromotionPrice(work)} as prod_prpromocao, coalesce(s.saldo, 0) as prod_saldo
    from produtos p
    join precos_vigentes v on v.produto_id = p.produto_id and v.filial_id = ${storeId}
    left join ${work.callbacks.stockLevels} s on s.produto_id = p.produto_id and s.filial_id = v.filial_id
    left join fornecedores f on f.fornecedor_id = p.fornecedor_id`;
}

export function searchRouteOf(search: SearchEndpoint): Route {
  return handle(search, async ({ filial_id, produto, saldo }, work) => {
    const { rows } = await sql<OfferedProduct>`
      ${offeredIn(work, filial_id)} where p.prod_ativo and ${isFoundBy(produto)} ${saldo ? sql`and s.saldo > 0` : sql``}
      order by ${alphabetical('p.produto')}, p.apresentacao limit 30`.execute(work.tx);
    return { lista: rows };
  });
}

/** One store's list, each row with the product as the store offers it. */
export async function itemsOf<Item>(
  work: Work,
  { items, idField }: ListTables,
  id: number,
  storeId: number,
): Promise<(Item & OfferedProduct)[]> {
  const { rows } = await sql<Item & OfferedProduct>`
    select * from ${sql.table(items)} i join (${offeredIn(work, storeId)}) o using (produto_id)
    where i.${sql.id(idField)} = ${id} and i.filial_id = ${storeId} order by ${alphabetical('produto')}`.execute(
    work.tx,
  );
  return rows;
}

/** Changes to one list take turns, and the owner cannot go away under them. */
async function lockOwner({ tx }: Work, { owner, idField, nameField }: ListTables, id: number): Promise<string> {
  const { rows } = await sql<{ name: string }>`
    select ${sql.id(nameField)} as name
    from ${sql.table(owner)}
    where ${sql.id(idField)} = ${id} for no key update`.execute(tx);
  if (!rows[0]) throw notFound();
  return rows[0].name;
}

async function record(work: Work, tables: ListTables, id: number, storeId: number, what: string): Promise<void> {
  const description = `${await lockOwner(work, tables, id)}: ${what}`;
  await audit(work, { action: 'alterar', entity: tables.owner, record: id, storeId, description });
}

const isItem = ({ idField }: ListTables, { id, produto_id }: ItemKey): RawBuilder<boolean> =>
  sql`${sql.id(idField)} = ${id} and produto_id = ${produto_id}`;

async function recordItem(work: Work, tables: ListTables, key: ItemKey, what: string): Promise<void> {
  await record(work, tables, key.id, key.filial_id, `${await productName(work.tx, key.produto_id)} ${what}`);
}

type ItemTerms = Parameters<ListTables['unitPrice']>[0] & { quantidade?: number; avisos_aceitos?: string[] };

export async function insertItem(
  work: Work,
  tables: ListTables,
  key: ItemKey,
  { avisos_aceitos, ...terms }: ItemTerms,
): Promise<{ msg: string }> {
  await recordItem(work, tables, key, `incluído por ${formatMoney(tables.unitPrice(terms))}`);
  await guardPrices(work, [{ ...key, price: tables.unitPrice(terms) }], { avisos_aceitos });
  const row = { [tables.idField]: key.id, filial_id: key.filial_id, produto_id: key.produto_id, ...terms };
  const inserted = await insertRows(work.tx, tables.items, [row as never])
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  if (!inserted.numInsertedOrUpdatedRows) throw refusal('duplicate', 'Produto já cadastrado!', { status: 409 });
  return { msg: 'Produto inserido com sucesso!' };
}

export async function updateItem(
  work: Work,
  tables: ListTables,
  key: ItemKey,
  { avisos_aceitos, ...terms }: ItemTerms,
): Promise<{ msg: string }> {
  await recordItem(work, tables, key, `alterado, por ${formatMoney(tables.unitPrice(terms))}`);
  await guardPrices(work, [{ ...key, price: tables.unitPrice(terms) }], { avisos_aceitos });
  const changes = Object.entries(terms).map(([name, value]) => sql`${sql.id(name)} = ${value}`);
  const { numAffectedRows } = await sql`
    update ${sql.table(tables.items)}
    set ${sql.join(changes)}
    where ${isItem(tables, key)} and filial_id = ${key.filial_id}`.execute(work.tx);
  if (!numAffectedRows) throw notFound();
  return { msg: SAVED };
}

export async function removeItem(work: Work, tables: ListTables, key: ItemKey): Promise<{ msg: string }> {
  await recordItem(work, tables, key, 'removido');
  const { numAffectedRows } = await sql`
    delete from ${sql.table(tables.items)} where ${isItem(tables, key)} and filial_id = ${key.filial_id}`.execute(
    work.tx,
  );
  if (!numAffectedRows) throw notFound();
  return { msg: 'Registro Removido com Sucesso!' };
}

export async function switchItem(
  work: Work,
  tables: ListTables,
  key: ItemKey,
  { ativo, replicar }: { ativo?: boolean; replicar?: boolean },
): Promise<{ msg: string }> {
  const items = sql.table(tables.items);
  await lockOwner(work, tables, key.id);
  const { rows } = await sql<{ ativo: boolean }>`
    with wanted as (select coalesce(${ativo ?? null}, not ativo) as active from ${items}
      where ${isItem(tables, key)} and filial_id = ${key.filial_id})
    update ${items} set ativo = active from wanted
    where ${isItem(tables, key)} and ${among('filial_id', replicar ? work.actor.storeIds : [key.filial_id])}
    returning ativo`.execute(work.tx);
  if (!rows[0]) throw notFound();
  const state = rows[0].ativo ? 'ativado' : 'desativado';
  await recordItem(work, tables, key, replicar ? `${state} em todas as lojas` : state);
  return { msg: `Produto ${state}.` };
}

/** Copies stored rows to other stores. A product that a store already lists keeps its own terms, unless `overwrite` is set. */
export async function replicateItems(
  work: Work,
  tables: ListTables,
  source: readonly ItemKey[],
  stores: z.output<typeof replicaStores>,
  overwrite: boolean,
): Promise<{ msg: string }> {
  const storeIds = [...new Set(stores.map((store) => (typeof store === 'number' ? store : store.filial_id)))];
  const { id, filial_id } = source[0]!;
  for (const storeId of [filial_id, ...storeIds]) requireStore(work.actor, storeId);
  if (source.some((item) => item.id !== id || item.filial_id !== filial_id))
    throw refusal('mixed-lists', 'Replique a lista de uma loja por vez.');

  const msg = `Lista replicada para ${pluralise(storeIds.length, 'loja')}.`;
  await record(work, tables, id, filial_id, msg);
  const [items, key] = [sql.table(tables.items), sql.id(tables.idField)];
  const terms = [...tables.terms, 'ativo'].map((name) => sql.id(name));
  const { rows: copies } = await sql<Omit<ItemKey, 'id'> & ItemTerms>`
    insert into ${items} (${key}, filial_id, produto_id, ${sql.join(terms)})
    select ${key}, target, produto_id, ${sql.join(terms)} from ${items}, unnest(${storeIds}::integer[]) target
    where ${key} = ${id} and filial_id = ${filial_id} and ${among('produto_id', pluck(source, 'produto_id'))}
    on conflict (${key}, filial_id, produto_id)
    ${overwrite ? sql`do update set ${sql.join(terms.map((term) => sql`${term} = excluded.${term}`))}` : sql`do nothing`}
    returning *`.execute(work.tx);
  // Another state's store has ceilings of its own. Selling under cost was accepted when the list was made.
  const prices = copies.map((copy) => ({ ...copy, price: tables.unitPrice(copy) }));
  await guardPrices(work, prices, ALREADY_WARNED);
  return { msg };
}
