import { PRICE_FIELDS, someOf } from '@webgestor/catalog/contract';
import { acceptHeldCeilings, lockCatalog } from '@webgestor/catalog/server';
import { groupBy, notFound, permissionFor, pluck, pluralise, refusal, SAVED } from '@webgestor/contract';
import { alphabetical, among } from '@webgestor/database';
import { audit, type FirstStep, handle, joinAreas, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import type { Repriced } from '../repricing/repricing.contract.ts';
import { storeRepricing } from '../repricing/store-repricing.server.ts';
import { cmedSheetArea } from './cmed-sheet.server.ts';
import { cmedContract, cmedScreen, FINDINGS } from './cmed.contract.ts';
import { comparisonOf, findingsIn, type FoundRow, suggested } from './findings.server.ts';
import { matchCeilings } from './match-ceilings.server.ts';
import { ratesOfStores } from './store-rates.server.ts';

declare module '@webgestor/server' {
  interface Callbacks {
    /**
     * Caps some products' running flyers and campaigns in these stores, and names those that the user may not change.
     */
    capOffers(
      work: Work,
      storeIds: readonly number[],
      productIds: readonly number[],
    ): Promise<{ capped: number; denied: string[] }>;
  }
}

const compare = handle(
  cmedContract.compare,
  async ({ filial_id, situacao = 'todos', pagina = 1, porPagina = 10 }, work) => {
    const { tx } = work;
    const aliquotas = (await ratesOfStores(tx)).find((store) => store.filial_id === filial_id) ?? null;
    if (filial_id && !aliquotas) throw notFound('Loja não encontrada.');
    const findings = await findingsIn(work, filial_id);
    const page = sql`
      order by ${alphabetical('p.produto')}, p.apresentacao, produto_id, filial_id
      limit ${porPagina} offset ${(pagina - 1) * porPagina}`;
    const rows = await findings.rows(situacao, page);
    const totais = await findings.counts();
    const edition = await tx
      .selectFrom('cmed_edicao')
      .select(['publicada_em', sql<number>`(select count(*) from cmed_medicamentos)`.as('medicamentos')])
      .executeTakeFirst();
    return {
      lista: rows.map(comparisonOf),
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
  const accepted = await acceptHeldCeilings(work, filial_id ? [filial_id] : work.actor.storeIds, produtos);
  const msg = `${pluralise(accepted, 'teto aceito', 'tetos aceitos')}.`;
  await audit(work, { action: 'alterar', entity: 'tetos_cmed', storeId: filial_id ?? undefined, description: msg });
  return { msg };
});

/** Nothing, for a product whose only fault is a flyer's or a campaign's. */
function repriced(row: FoundRow): Repriced[] {
  const prices = PRICE_FIELDS.map((name) => [name, suggested(row, name)] as const).filter(
    ([name, price]) => price !== row[name],
  );
  return prices.length > 0 ? [{ produto_id: row.produto_id, ...Object.fromEntries(prices) }] : [];
}

const apply = handle(cmedContract.apply, async ({ filial_id, situacao, produtos, avisos_aceitos }, work) => {
  await lockCatalog(work.tx);
  const chosen = sql`and ${produtos ? among('produto_id', produtos) : sql`true`} order by filial_id`;
  const rows = await (await findingsIn(work, filial_id)).rows(situacao, chosen);
  const byStore = groupBy(rows, (row) => row.filial_id);
  let changed = 0;
  for (const [storeId, theirs] of byStore) {
    const repricing = { filial_id: storeId, produtos: theirs.flatMap(repriced), avisos_aceitos };
    if (repricing.produtos.length === 0) continue;
    changed += (await storeRepricing(work, { ...repricing, filtro: `Tabela CMED: ${FINDINGS[situacao]}` })).precos;
  }
  const withOffers = situacao === 'acima' ? rows.filter(({ offers }) => offers) : [];
  const { capped, denied } = await work.callbacks.capOffers(work, [...byStore.keys()], pluck(withOffers, 'produto_id'));
  const left =
    denied.length > 0
      ? ` Você não pode alterar ${someOf(denied)}, que segue acima do PMC: peça a quem altera ofertas em todas as lojas participantes.`
      : '';
  if (changed + capped === 0) throw refusal('no-change', `Nenhum preço foi alterado.${left}`);
  return { msg: `${pluralise(changed + capped, 'preço alterado', 'preços alterados')}.${left}` };
});

const listStep: FirstStep = {
  screen: cmedScreen,
  permission: permissionFor(cmedScreen, 'importar'),
  position: 70,
  titulo: 'Importe a lista da CMED',
  como: 'Baixe a lista de preços (PMC) no site da Anvisa, e confira a alíquota de ICMS de cada loja.',
  sem_isso: 'só há teto para o que vem com PMC na nota, e um preço ilegal passa sem aviso.',
  acao: 'Importar lista',
  check: async ({ tx }) => (await tx.selectFrom('cmed_edicao').select('publicada_em').executeTakeFirst()) !== undefined,
};

export const cmedArea = joinAreas(
  { screens: [cmedScreen], routes: [compare, saveRates, accept, apply], firstSteps: [listStep] },
  cmedSheetArea,
);
