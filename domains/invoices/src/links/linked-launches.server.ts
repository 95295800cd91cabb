import { groupBy, pluck } from '@webgestor/contract';
import { isProductCode, type LinkedNote, type StockBatch } from '@webgestor/core';
import { among, type Database } from '@webgestor/database';
import type { Stored } from '@webgestor/server';
import { type RawBuilder, sql } from 'kysely';

export type LaunchedLine = Stored<'itens_nota'>;

export type LinkedLaunch = Stored<'notas'> & { references: string[]; lines: LaunchedLine[] };

/** These keys, and all that stored invoices link to them, directly or not. */
export function keysLinkedTo(keys: readonly string[]): RawBuilder<unknown> {
  return sql`(
    with recursive linked (chave) as (
      select unnest(${keys}::text[])
      union
      select other from linked, lateral (
        select referida as other from notas_referidas r where r.chave = linked.chave
        union all select r.chave from notas_referidas r where r.referida = linked.chave) links)
    select chave from linked)`;
}

/** The standing launches of the notes that are linked to a key. None when no note is, and it had no receiving. */
export async function loadLinkedLaunches(tx: Database, key: string): Promise<LinkedLaunch[]> {
  const { rows } = await sql<Omit<LinkedLaunch, 'lines'>>`
    select n.*, array(select referida from notas_referidas r where r.chave = n.chave) as "references"
    from notas n
    where n.excluida_em is null and n.chave in ${keysLinkedTo([key])}
      and (exists (select from notas_referidas where ${key} in (chave, referida))
        or exists (select from conferencias where chave = ${key}))
    order by n.cab_nota_id`.execute(tx);
  if (rows.length === 0) return [];
  const lines = await tx
    .selectFrom('itens_nota')
    .selectAll()
    .where(among('cab_nota_id', pluck(rows, 'cab_nota_id')))
    .orderBy('linha')
    .execute();
  const linesOf = groupBy(lines, ({ cab_nota_id }) => cab_nota_id);
  return rows.map((launch) => ({ ...launch, lines: linesOf.get(launch.cab_nota_id) ?? [] }));
}

/** The first eight characters of a key's CNPJ, which a company's branches share. */
const companyOf = (key: string): string => key.slice(6, 14);

/** Only a sale to order links the notes of two companies. No one else complements an invoice, or takes its goods back. */
export function referencesOf({ chave, references, lines }: LinkedLaunch): string[] {
  const isSaleToOrder = lines.some(({ natureza }) => natureza === 'billing' || natureza === 'delivery');
  return references.filter((key) => isSaleToOrder || companyOf(key) === companyOf(chave));
}

export function toLinkedNote(launch: LinkedLaunch): LinkedNote {
  return {
    key: launch.chave,
    references: referencesOf(launch),
    lines: launch.lines.map(
      ({ linha, natureza, produto_id, codigo, cfop, fator, unidades, valor, divida, lotes_nota, ...counted }) => ({
        line: linha,
        nature: natureza,
        product: produto_id,
        code: codigo && isProductCode(codigo) ? codigo : null,
        cfop,
        factor: fator,
        units: unidades,
        cost: valor,
        debt: divida,
        batches: (lotes_nota ?? []) as StockBatch[],
        arrived:
          counted.unidades_conferidas === null
            ? null
            : { units: counted.unidades_conferidas, batches: counted.lotes_conferidos as StockBatch[] },
      }),
    ),
  };
}
