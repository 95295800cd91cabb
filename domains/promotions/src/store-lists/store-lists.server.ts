import { isFoundBy } from '@webgestor/catalog/server';
import { counted, notFound, refusal, SAVED } from '@webgestor/platform/contract';
import {
  alphabetical,
  among,
  audit,
  type Database,
  handle,
  insertRows,
  requireStore,
  type Route,
  type Work,
} from '@webgestor/platform/server';
import { type RawBuilder, sql } from 'kysely';
import { z } from 'zod';
import { type OfferedProduct, replicaStores, type SearchEndpoint } from './store-lists.contract.ts';

export interface ListTables {
  owner: 'kits' | 'campanhas';
  items: 'itens_kit' | 'itens_campanha';
  idField: 'kit_id' | 'campanha_id';
  /** The columns of an item, besides its key and whether it is active. */
  terms: readonly string[];
}

export interface ItemKey {
  id: number;
  filial_id: number;
  produto_id: number;
}

/** The products `p` as a store offers them. */
export function offeredIn(storeId: number): RawBuilder<OfferedProduct> {
  return sql`
    select p.produto_id, concat_ws(' ', p.produto, p.apresentacao) as produto, p.cod_barras, f.fornecedor,
      v.prod_prvenda, v.prod_prpromocao, coalesce(s.saldo, 0) as prod_saldo
    from produtos p
    join precos_vigentes v on v.produto_id = p.produto_id and v.filial_id = ${storeId}
    left join saldos s on s.produto_id = p.produto_id and s.filial_id = v.filial_id
    left join fornecedores f on f.fornecedor_id = p.fornecedor_id`;
}

export function searchRouteOf(search: SearchEndpoint): Route {
  return handle(search, async ({ filial_id, produto, saldo }, { tx }) => {
    const { rows } = await sql<OfferedProduct>`
      ${offeredIn(filial_id)} where p.prod_ativo and ${isFoundBy(produto)} ${saldo ? sql`and s.saldo > 0` : sql``}
      order by ${alphabetical('p.produto')}, p.apresentacao limit 30`.execute(tx);
    return { lista: rows };
  });
}

/** One store's list, each row with the product as the store offers it. */
export async function itemsOf<Item>(
  tx: Database,
  { items, idField }: ListTables,
  id: number,
  storeId: number,
): Promise<(Item & OfferedProduct)[]> {
  const { rows } = await sql<Item & OfferedProduct>`
    select * from ${sql.table(items)} i join (${offeredIn(storeId)}) o using (produto_id)
    where i.${sql.id(idField)} = ${id} and i.filial_id = ${storeId} order by ${alphabetical('produto')}`.execute(tx);
  return rows;
}

/** Changes to one list take turns, and the owner cannot go away under them. */
async function record(
  work: Work,
  { owner, idField }: ListTables,
  id: number,
  storeId: number,
  description: string,
): Promise<void> {
  const { rows } =
    await sql`select from ${sql.table(owner)} where ${sql.id(idField)} = ${id} for no key update`.execute(work.tx);
  if (rows.length === 0) throw notFound();
  await audit(work, { action: 'alterar', entity: owner, record: id, storeId, description });
}

const isItem = ({ idField }: ListTables, { id, produto_id }: ItemKey): RawBuilder<boolean> =>
  sql`${sql.id(idField)} = ${id} and produto_id = ${produto_id}`;

export async function insertItem(
  work: Work,
  tables: ListTables,
  key: ItemKey,
  terms: Record<string, unknown>,
): Promise<{ msg: string }> {
  await record(work, tables, key.id, key.filial_id, `Produto ${key.produto_id} incluído`);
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
  terms: Record<string, unknown>,
): Promise<{ msg: string }> {
  await record(work, tables, key.id, key.filial_id, `Produto ${key.produto_id} alterado`);
  const changes = Object.entries(terms).map(([name, value]) => sql`${sql.id(name)} = ${value}`);
  const { numAffectedRows } = await sql`
    update ${sql.table(tables.items)} set ${sql.join(changes)} where ${isItem(tables, key)} and filial_id = ${key.filial_id}`.execute(
    work.tx,
  );
  if (!numAffectedRows) throw notFound();
  return { msg: SAVED };
}

export async function switchItem(
  work: Work,
  tables: ListTables,
  key: ItemKey,
  { ativo, replicar }: { ativo?: boolean; replicar?: boolean },
): Promise<{ msg: string }> {
  const items = sql.table(tables.items);
  await record(
    work,
    tables,
    key.id,
    key.filial_id,
    `Produto ${key.produto_id} ativado ou desativado${replicar ? ' em todas as lojas' : ''}`,
  );
  const { rows } = await sql<{ ativo: boolean }>`
    with wanted as (select coalesce(${ativo ?? null}, not ativo) as active from ${items} where ${isItem(tables, key)} and filial_id = ${key.filial_id})
    update ${items} set ativo = active from wanted
    where ${isItem(tables, key)} and ${among('filial_id', replicar ? work.actor.storeIds : [key.filial_id])} returning ativo`.execute(
    work.tx,
  );
  if (!rows[0]) throw notFound();
  return { msg: rows[0].ativo ? 'Produto ativado.' : 'Produto desativado.' };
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

  const msg = `Lista replicada para ${counted(storeIds.length, 'loja')}.`;
  await record(work, tables, id, filial_id, msg);
  const [items, key] = [sql.table(tables.items), sql.id(tables.idField)];
  const terms = [...tables.terms, 'ativo'].map((name) => sql.id(name));
  await sql`
    insert into ${items} (${key}, filial_id, produto_id, ${sql.join(terms)})
    select ${key}, target, produto_id, ${sql.join(terms)} from ${items}, unnest(${storeIds}::integer[]) target
    where ${key} = ${id} and filial_id = ${filial_id} and ${among(
      'produto_id',
      source.map(({ produto_id }) => produto_id),
    )}
    on conflict (${key}, filial_id, produto_id)
    ${overwrite ? sql`do update set ${sql.join(terms.map((term) => sql`${term} = excluded.${term}`))}` : sql`do nothing`}`.execute(
    work.tx,
  );
  return { msg };
}
