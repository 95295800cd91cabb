import { PRICE_FIELDS, type PriceField } from '@webgestor/catalog/contract';
import { acceptHeldCeilings, lockCatalog, PRODUCT_NAME, shelfPrices } from '@webgestor/catalog/server';
import { notFound, pluralise, SAVED } from '@webgestor/contract';
import { followCeiling } from '@webgestor/core';
import { alphabetical, among } from '@webgestor/database';
import { audit, handle, joinAreas, type Work } from '@webgestor/server';
import { type RawBuilder, sql } from 'kysely';
import { storeRepricing } from '../repricing/store-repricing.server.ts';
import { cmedSheetArea } from './cmed-sheet.server.ts';
import { cmedContract, cmedScreen, type Comparison, type Finding, FINDINGS } from './cmed.contract.ts';
import { matchCeilings } from './match-ceilings.server.ts';
import { ratesOfStores } from './store-rates.server.ts';

/** Tests on a store's ceiling from the list `t`, and the prices `v` in force there. */
const findingTests = (work: Work): Record<Finding, RawBuilder<boolean>> => ({
  acima: shelfPrices(work).aboveCeiling,
  // Once someone has changed the price, they have answered the new ceiling.
  subir: sql`t.retido is null and v.pmc = t.pmc and v.prod_prvenda = t.preco_anterior and t.pmc > t.anterior
    and least(trunc(v.prod_prvenda * t.pmc / t.anterior, 2), t.pmc) > v.prod_prvenda`,
  retido: sql`t.retido is not null`,
  mudou: sql`t.retido is null and t.pmc is distinct from t.anterior`,
  todos: sql`true`,
});

type Row = Omit<Comparison, 'sugerido'> & Record<PriceField, string> & { rises: boolean };

function listed(storeId: number, test: RawBuilder<boolean> = sql`true`): RawBuilder<unknown> {
  return sql`
    from tetos_cmed t join produtos p using (produto_id) join precos_vigentes v using (produto_id, filial_id)
    where t.filial_id = ${storeId} and p.prod_ativo and ${test}`;
}

async function rowsOfFinding(work: Work, storeId: number, finding: Finding, more: RawBuilder<unknown>): Promise<Row[]> {
  const { rows } = await sql<Row>`
    select p.produto_id, p.cod_barras, ${PRODUCT_NAME} as produto, t.anterior, t.ambiguo,
      ${finding === 'retido' ? sql`t.retido` : sql`coalesce(v.pmc, t.retido)`} as pmc,
      coalesce(${findingTests(work).subir}, false) as rises,
      ${sql.join(PRICE_FIELDS.map((name) => sql.id('v', name)))}
    ${listed(storeId, findingTests(work)[finding])} ${more}`.execute(work.tx);
  return rows;
}

/** Every price comes down to the ceiling, and only the sale price goes up with it. */
function suggested(row: Row, name: PriceField): string {
  return followCeiling(row[name], {
    from: row.rises && name === 'prod_prvenda' ? row.anterior : null,
    to: row.pmc,
  }).toFixed(2);
}

const onlyThese = (ids: number[] | undefined): RawBuilder<unknown> =>
  ids ? sql`and ${among('produto_id', ids)}` : sql``;

const compare = handle(
  cmedContract.compare,
  async ({ filial_id, situacao = 'todos', pagina = 1, porPagina = 10 }, work) => {
    const { tx } = work;
    const aliquotas = (await ratesOfStores(tx)).find((store) => store.filial_id === filial_id);
    if (!aliquotas) throw notFound('Loja não encontrada.');
    const page = sql`
      order by ${alphabetical('p.produto')}, p.apresentacao, p.produto_id
      limit ${porPagina} offset ${(pagina - 1) * porPagina}`;
    const rows = await rowsOfFinding(work, filial_id, situacao, page);
    const counts = Object.entries(findingTests(work)).map(
      ([name, test]) => sql`count(*) filter (where ${test}) as ${sql.id(name)}`,
    );
    const totais = (await sql<Record<Finding, number>>`select ${sql.join(counts)} ${listed(filial_id)}`.execute(tx))
      .rows[0]!;
    const edition = await tx
      .selectFrom('cmed_edicao')
      .select(['publicada_em', sql<number>`(select count(*) from cmed_medicamentos)`.as('medicamentos')])
      .executeTakeFirst();
    return {
      lista: rows.map((row) => ({ ...row, sugerido: suggested(row, 'prod_prvenda') })),
      total: totais[situacao],
      totais,
      aliquotas,
      edicao: edition ?? null,
    };
  },
);

const saveRates = handle(cmedContract.saveRates, async (rates, work) => {
  await lockCatalog(work.tx);
  await work.tx
    .insertInto('aliquotas_cmed')
    .values(rates)
    .onConflict((conflict) => conflict.column('filial_id').doUpdateSet(rates))
    .execute();
  await matchCeilings(work, [rates]);
  await audit(work, {
    action: 'alterar',
    entity: 'aliquotas_cmed',
    storeId: rates.filial_id,
    description: 'Alíquotas de ICMS da tabela CMED',
    after: rates,
  });
  return { msg: SAVED };
});

const accept = handle(cmedContract.accept, async ({ filial_id, produtos }, work) => {
  await lockCatalog(work.tx);
  const accepted = await acceptHeldCeilings(work, filial_id, produtos);
  const msg = `${pluralise(accepted, 'teto aceito', 'tetos aceitos')}.`;
  await audit(work, { action: 'alterar', entity: 'tetos_cmed', storeId: filial_id, description: msg });
  return { msg };
});

const apply = handle(cmedContract.apply, async ({ filial_id, situacao, produtos, avisos_aceitos }, work) => {
  await lockCatalog(work.tx);
  const rows = await rowsOfFinding(work, filial_id, situacao, onlyThese(produtos));
  const repriced = rows.map((row) => {
    const prices = PRICE_FIELDS.map((name) => [name, suggested(row, name)] as const).filter(
      ([name, price]) => price !== row[name],
    );
    return { produto_id: row.produto_id, ...Object.fromEntries(prices) };
  });
  return storeRepricing(work, {
    filial_id,
    produtos: repriced,
    avisos_aceitos,
    filtro: `Tabela CMED: ${FINDINGS[situacao]}`,
  });
});

export const cmedArea = joinAreas(
  { screens: [cmedScreen], routes: [compare, saveRates, accept, apply] },
  cmedSheetArea,
);
