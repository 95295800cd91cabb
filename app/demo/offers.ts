import { indexBy } from '@webgestor/contract';
import { addMonths, addPercent, endOfMonth, type IsoDate, startOfMonth, toInstant } from '@webgestor/core';
import { importSheet } from '@webgestor/files';
import { cmedSheet } from '@webgestor/pricing/contract';
import { saveCategoryAddition, storeRepricing } from '@webgestor/pricing/server';
import { campaignItems, campaigns, flyersContract, kitItems, kits } from '@webgestor/promotions/contract';
import { type Actor, allOf, type Runtime, type Work } from '@webgestor/server';
import { uniqBy } from 'es-toolkit';
import { sql } from 'kysely';
import { addRecord, call } from './call.ts';
import { type Chain, CHAIN_ZONE, type ChainProduct } from './chain.ts';
import { campaignPrices, CAMPAIGNS, flyerPrices, inCategory } from './offer-plan.ts';

const EVERY_DAY = { segunda: true, terca: true, quarta: true, quinta: true, sexta: true, sabado: true, domingo: true };
const AT_ANY_COST = { avisos_aceitos: ['below-cost'] };
const MONTHS = new Intl.DateTimeFormat('pt-BR', { month: 'long', year: 'numeric', timeZone: 'UTC' });

/** One flyer a month. */
async function addFlyers(work: Work, chain: Chain, today: IsoDate): Promise<void> {
  const { last } = await work.tx
    .selectFrom('tabloides')
    .select(({ fn }) => fn.max<IsoDate | null>('inicio_promocao').as('last'))
    .executeTakeFirstOrThrow();
  for (
    let start = last ? addMonths(startOfMonth(last), 1) : addMonths(startOfMonth(today), -2);
    start <= today;
    start = addMonths(start, 1)
  ) {
    const { tabloid_id } = await call({ ...work, now: toInstant(start, CHAIN_ZONE) }, flyersContract.create, {
      tabloide: {
        tabloid: `Ofertas de ${MONTHS.format(new Date(start))}`.toUpperCase(),
        inicio_promocao: start,
        termino_promocao: endOfMonth(start),
        estado: 'SP',
      },
      lojas: chain.stores.map(({ filial_id }) => ({ filial_id })),
    });
    for (const [produto_id, price] of flyerPrices(chain, Number(start.slice(5, 7)))) {
      const preco_tabloid = price.toFixed(2);
      await call(work, flyersContract.addProduct, { tabloid_id, produto_id, preco_tabloid, ...AT_ANY_COST });
    }
  }
}

async function addKitsAndCampaigns(work: Work, chain: Chain, today: IsoDate): Promise<void> {
  const everywhere = <Row>(products: ChainProduct[], row: (product: ChainProduct) => Row) =>
    chain.stores.flatMap(({ filial_id }) =>
      products.map((product) => ({ filial_id, produto_id: product.produto_id, ...row(product) })),
    );

  for (const [kit_nome, category] of [
    ['Kit Bebê', 'Infantil'],
    ['Kit Cuidados com a Pele', 'Dermocosméticos'],
    ['Kit Primeiros Socorros', 'Saúde e primeiros socorros'],
  ] as const) {
    const kit_id = await addRecord(work, kits, { kit_nome, kit_saldo: 40, kit_ativo: true });
    const parts = uniqBy(inCategory(chain, category), ({ family }) => family).slice(0, 3);
    const items = everywhere(parts, ({ price }) => ({
      kit_id,
      quantidade: 1,
      valor: price.toFixed(2),
      desconto: '12',
    }));
    for (const item of items) await call(work, kitItems.insert, { ...item, ...AT_ANY_COST });
  }

  for (const { category, ...schedule } of CAMPAIGNS) {
    const campaign = { ...EVERY_DAY, ...schedule, ativo: true, data_encerramento: addMonths(today, 12) };
    const campanha_id = await addRecord(work, campaigns, campaign);
    const items = chain.stores.flatMap(({ filial_id }) =>
      [...campaignPrices(chain, category)].map(([produto_id, price]) => ({
        campanha_id,
        filial_id,
        produto_id,
        valor: price.toFixed(2),
      })),
    );
    for (const item of items) await call(work, campaignItems.insert, { ...item, ...AT_ANY_COST });
  }
}

async function addPricing(work: Work, chain: Chain): Promise<void> {
  const categories = await work.tx.selectFrom('categorias').select(['categoria_id', 'tipo']).execute();
  for (const { filial_id } of chain.stores)
    for (const { categoria_id, tipo } of categories)
      await saveCategoryAddition(work, {
        tipo_preco: 1,
        filial_id,
        categoria_id,
        desc_porc: tipo === 'M' ? '-5' : '8',
        integra_promocao: true,
        regra_pmc: true,
      });

  const produtos = inCategory(chain, 'Dermocosméticos').map(({ produto_id, price }) => ({
    produto_id,
    prod_prfidelidade: addPercent(price, '-5').toFixed(2),
  }));
  if (produtos.length > 0)
    await storeRepricing(work, {
      filial_id: chain.stores[0]!.filial_id,
      produtos,
      filtro: 'Categoria: Dermocosméticos',
      ...AT_ANY_COST,
    });
}

/** Brings the sample's promotions up to today. Running it again changes nothing. */
export async function keepOffers(work: Work, chain: Chain, today: IsoDate): Promise<void> {
  const isFirstRun =
    !(await work.tx.selectFrom('tabloides').select('tabloid_id').executeTakeFirst()) &&
    !(await work.tx.selectFrom('kits').select('kit_id').executeTakeFirst());
  await addFlyers(work, chain, today);
  if (!isFirstRun) return;
  await addKitsAndCampaigns(work, chain, today);
  await addPricing(work, chain);
}

/** A made-up CMED list for the sample's medicines: most ceilings rise a little, and a few fall under the price. */
export async function importCeilings(runtime: Runtime, actor: Actor, chain: Chain): Promise<void> {
  if (await runtime.database.selectFrom('cmed_edicao').selectAll().executeTakeFirst()) return;
  const medicines = chain.products.filter(({ range }) => range.monitored);
  const { rows } = await sql<{
    produto_id: number;
    pmc: string;
  }>`select produto_id, pmc from produtos where pmc is not null`.execute(runtime.database);
  const ceilings = indexBy(rows, ({ produto_id }) => produto_id);
  const lines = medicines.map(({ produto_id, index, name, size, barcode, price }) => {
    const ceiling =
      index % 40 === 0
        ? addPercent(price, '-3')
        : addPercent(ceilings.get(produto_id)?.pmc ?? price, index % 5 === 0 ? '4.5' : '0');
    return [name, size, barcode, ceiling.toFixed(2)].join(';');
  });
  const importer = allOf(runtime, 'sheets').find(({ kind }) => kind.name === cmedSheet.name)!;
  await importSheet(runtime, actor, importer, {
    arquivo: Buffer.from(['PRODUTO;APRESENTAÇÃO;EAN 1;PMC 18%', ...lines].join('\n')),
  });
}
