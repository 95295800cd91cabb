import { PRICE_FIELDS, PRICE_NAMES, type PriceField } from '@webgestor/catalog/contract';
import { maybeAboveCeiling, maybeCapped, PRODUCT_NAME, runningOffers, shelfPrices } from '@webgestor/catalog/server';
import { followCeiling, formatDecimal } from '@webgestor/core';
import { among, type Sql } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { sql } from 'kysely';
import type { Comparison, Finding } from './cmed.contract.ts';

export type FoundRow = Omit<Comparison, 'sugerido' | 'outros'> &
  Record<PriceField, string> & {
    rises: boolean;
    /** Null unless it is running. */
    promotion: string | null;
    offers: { nome: string; preco: string }[] | null;
  };

/** What the findings of one store, or of each of the actor's, are read with. */
export interface Findings {
  rows(finding: Finding, more: Sql): Promise<FoundRow[]>;
  counts(): Promise<Record<Finding, number>>;
}

const LISTED = sql`tetos_cmed t join produtos p using (produto_id)`;
const PRICED = sql`${LISTED} join precos_vigentes v using (produto_id, filial_id)`;

/** A ceiling may also be an invoice's or typed, and then has no row `t` of the list. */
const ANY_CEILING = sql`
  precos_vigentes v join produtos p using (produto_id) left join tetos_cmed t using (produto_id, filial_id)`;

export async function findingsIn(work: Work, storeId: number | null | undefined): Promise<Findings> {
  const { tx, actor } = work;
  const shelf = shelfPrices(work);
  const inScope = sql`${among('filial_id', storeId ? [storeId] : actor.storeIds)} and p.prod_ativo`;
  const tests: Record<Finding, Sql> = {
    acima: sql`${among('produto_id', await maybeAboveCeiling(work))} and ${shelf.aboveCeiling}`,
    limitado: sql`${among('produto_id', await maybeCapped(work))}
      and v.preco_matriz > least(t.pmc, p.pmc) and v.limitado`,
    // Once someone has changed the price, they have answered the new ceiling. Across the chain, a store that inherits
    // rises with its central, and must not get a price of its own.
    subir: sql`t.retido is null and t.pmc > t.anterior and ${storeId ? sql`true` : sql`not v.herdado`}
      and v.pmc = t.pmc and v.prod_prvenda = t.preco_anterior
      and least(trunc(t.preco_anterior * t.pmc / t.anterior, 2), t.pmc) > t.preco_anterior`,
    retido: sql`t.retido is not null`,
    mudou: sql`t.retido is null and t.pmc is distinct from t.anterior`,
    todos: sql`true`,
  };
  const sources: Partial<Record<Finding, Sql>> = { acima: ANY_CEILING, limitado: ANY_CEILING, subir: PRICED };

  return {
    async counts() {
      const counts = (Object.keys(tests) as Finding[]).map(
        (name) =>
          sql`(select count(*) from ${sources[name] ?? LISTED} where ${inScope} and ${tests[name]}) as ${sql.id(name)}`,
      );
      return (await sql<Record<Finding, number>>`select ${sql.join(counts)}`.execute(tx)).rows[0]!;
    },
    async rows(finding, more) {
      const { rows } = await sql<FoundRow>`
        select produto_id, filial_id, fantasia, p.cod_barras, ${PRODUCT_NAME} as produto, t.anterior,
          coalesce(t.ambiguo, false) as ambiguo,
          ${finding === 'retido' ? sql`t.retido` : sql`coalesce(v.pmc, t.retido)`} as pmc,
          coalesce(${tests.subir}, false) as rises, ${shelf.promotion} as promotion,
          ${sql.join(PRICE_FIELDS.map((name) => sql.id('v', name)))},
          (select json_agg(json_build_object('nome', nome, 'preco', preco::text) order by regra, oferta_id)
            ${runningOffers(work)} and preco > v.pmc) as offers
        from ${sources[finding] ?? PRICED}
        join filiais using (filial_id)
        where ${inScope} and ${tests[finding]} ${more}`.execute(tx);
      return rows;
    },
  };
}

/** Every price comes down to the ceiling, and only the sale price goes up with it. */
export function suggested(row: FoundRow, name: PriceField): string {
  return followCeiling(row[name], {
    from: row.rises && name === 'prod_prvenda' ? row.anterior : null,
    to: row.pmc,
  }).toFixed(2);
}

export function comparisonOf(row: FoundRow): Comparison {
  const onShelf = { ...row, prod_prpromocao: row.promotion ?? '0.00' };
  const others = [
    ...PRICE_FIELDS.filter((name) => name !== 'prod_prvenda' && suggested(onShelf, name) !== onShelf[name]).map(
      (name) => ({ nome: PRICE_NAMES[name], preco: row[name] }),
    ),
    ...(row.offers ?? []),
  ];
  const outros = others.map(({ nome, preco }) => `${formatDecimal(preco)} ${nome}`).join('; ') || null;
  return { ...row, sugerido: suggested(row, 'prod_prvenda'), outros };
}
