import { type MergeStep, recordLearnedClasses } from '@webgestor/catalog/server';
import { groupBy, pluck } from '@webgestor/contract';
import { type EntryNature, type FiscalItem, goodsClassName, learnedTaxClass } from '@webgestor/core';
import { among, type Sql } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { sql } from 'kysely';

// Products learn `cClassTrib` from the launches that stand. Whoever calls these holds the catalogue's lock.

/** A supplier's sales. A transfer only echoes our own code, and a bonus's is often a system's default. */
const TEACHING: EntryNature[] = ['purchase', 'billing', 'consignment', 'consignmentBilling'];

export function goodsClassOf({ taxes: { taxClass } }: FiscalItem): string | null {
  return goodsClassName(taxClass) ? taxClass : null;
}

/** Notes what some lines say, where it is their supplier's latest word, and gives the products that it was news for. */
async function noteWords({ tx }: Work, lines: Sql): Promise<number[]> {
  const { rows } = await sql<{ produto_id: number }>`
    insert into classes_fornecedor as stored (produto_id, fornecedor_id, c_class_trib, emissao, chave)
    select distinct on (produto_id, fornecedor_id) produto_id, fornecedor_id, c_class_trib, emissao, chave
    from itens_nota
    join notas_vigentes using (cab_nota_id)
    join notas_recebidas using (chave)
    where ${lines} and produto_id is not null and c_class_trib is not null and natureza = any(${TEACHING}::text[])
    order by produto_id, fornecedor_id, emissao desc, chave collate "C" desc, linha desc
    on conflict (produto_id, fornecedor_id) do update
    set c_class_trib = excluded.c_class_trib, emissao = excluded.emissao, chave = excluded.chave
    where (excluded.emissao, excluded.chave) > (stored.emissao, stored.chave)
    returning produto_id`.execute(tx);
  return [...new Set(pluck(rows, 'produto_id'))];
}

async function tellCatalogue(work: Work, productIds: readonly number[]): Promise<void> {
  if (productIds.length === 0) return;
  const words = await work.tx
    .selectFrom('classes_fornecedor')
    .select(['produto_id', 'c_class_trib as code', 'emissao as issuedAt'])
    .where(among('produto_id', productIds))
    .execute();
  const wordsOf = groupBy(words, ({ produto_id }) => produto_id);
  await recordLearnedClasses(
    work,
    productIds.map((produto_id) => ({
      produto_id,
      c_class_trib_notas: learnedTaxClass(wordsOf.get(produto_id) ?? []),
    })),
  );
}

export async function learnTaxClasses(work: Work, launchIds: readonly number[]): Promise<void> {
  await tellCatalogue(work, await noteWords(work, among('cab_nota_id', launchIds)));
}

async function learnAfresh(work: Work, productIds: readonly number[]): Promise<void> {
  if (productIds.length === 0) return;
  await work.tx.deleteFrom('classes_fornecedor').where(among('produto_id', productIds)).execute();
  await noteWords(work, among('produto_id', productIds));
  await tellCatalogue(work, productIds);
}

/** After a launch was deleted, its supplier's word is that of the invoice before. */
export async function forgetTaxClasses(work: Work, key: string): Promise<void> {
  const taught = await work.tx.selectFrom('classes_fornecedor').select('produto_id').where('chave', '=', key).execute();
  await learnAfresh(work, pluck(taught, 'produto_id'));
}

/** It runs once the duplicate's invoice lines are the twin's. */
export const taxClassesMergeStep: MergeStep = {
  tables: ['classes_fornecedor'],
  run: (work, fromId, toId) => learnAfresh(work, [fromId, toId]),
};
