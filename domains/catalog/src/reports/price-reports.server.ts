import { columnOf } from '@webgestor/contract';
import { among, type Sql } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import {
  BY_PRODUCT,
  type Criteria,
  type DeclaredReport,
  PERIOD_AND_STORE,
  picked,
  STORE_NAME,
} from '@webgestor/stores/server';
import { sql } from 'kysely';
import { shelfChanges } from '../offers/offer-changes.server.ts';
import { joinStock } from '../prices/reference-cost.server.ts';
import { joinShelfOffer, shelfPrices } from '../prices/shelf-prices.server.ts';
import { maybeAboveCeiling, maybeBelowCost } from '../prices/suspect-products.server.ts';
import { COSTS_RIGHT, OF_COSTS } from '../products/costs.contract.ts';
import { SORTABLE_PRODUCT_NAME } from '../products/product-name.server.ts';
import { productsScreen } from '../products/products.contract.ts';
import { pickedProducts } from './picked-products.server.ts';
import { shelfLabels } from './shelf-labels.server.ts';

const { text, code, date, price, number, percent } = columnOf;

const PRICED_COLUMNS = [
  text('loja', 'Loja'),
  code('cod_barras', 'Cód. Barras'),
  text('produto', 'Produto'),
  price('venda', 'Venda'),
];

/** The promotion, flyer or campaign that wins now. */
const OFFER = price('promocao', 'Oferta');

const OTHER_PRICES = [price('crediario', 'Crediário'), price('fidelidade', 'Fidelidade')];

/** A column that a report leaves out is never worked out. */
const SHOWN = sql`filial_id, produto_id, loja, cod_barras, produto, venda, promocao`;
const HAS_PRICE = sql`venda > 0`;
const BY_STORE_AND_NAME = 'loja, filial_id, produto, produto_id';

/** Each store's active products. */
function prices(criteria: Criteria, work: Work): Sql {
  const shelf = shelfPrices(work);
  return sql`
    select filial_id, produto_id, ${STORE_NAME}, cod_barras, ${SORTABLE_PRODUCT_NAME} as produto, v.pmc,
      v.prod_prvenda as venda, winner.preco as promocao, winner.termino, winner.horario_fim,
      ${shelf.promotion} as promocao_do_produto, ${shelf.lowestOffer} as menor_oferta,
      ${shelf.highestOffer} as maior_oferta, nullif(v.prod_prcrediario, 0) as crediario,
      nullif(v.prod_prfidelidade, 0) as fidelidade, round(${shelf.cost}, 2) as custo, ${shelf.markup} as markup,
      ${shelf.belowCost} as abaixo, ${shelf.aboveCeiling} as acima, coalesce(s.saldo, 0) as saldo
    from precos_vigentes v
    join filiais using (filial_id)
    join produtos p using (produto_id)
    ${joinStock(work)}
    ${joinShelfOffer(work)}
    where prod_ativo and ${pickedProducts(criteria)}`;
}

const priceList: DeclaredReport = {
  id: 501,
  group: 'Preços',
  path: 'lista-de-precos',
  name: 'Lista de preços',
  description: 'Os preços de agora dos produtos ativos, com a oferta que vale, o custo e o markup.',
  needs: [productsScreen],
  filters: ['filial', ...BY_PRODUCT],
  columns: [
    ...PRICED_COLUMNS,
    OFFER,
    price('pmc', 'PMC'),
    price('custo', 'Custo', OF_COSTS),
    percent('markup', 'Markup', OF_COSTS),
    number('saldo', 'Saldo'),
  ],
  query: (criteria, work) => ({
    rows: sql`select ${SHOWN}, pmc, custo, markup, saldo from (${prices(criteria, work)}) prices`,
    keep: HAS_PRICE,
    order: BY_STORE_AND_NAME,
  }),
};

const outOfBounds: DeclaredReport = {
  id: 502,
  group: 'Preços',
  path: 'abaixo-do-custo-ou-acima-do-pmc',
  name: 'Abaixo do custo ou acima do PMC',
  description: 'Os preços de hoje que dão prejuízo, ou que passam do teto legal.',
  needs: [productsScreen, COSTS_RIGHT],
  filters: ['filial', ...BY_PRODUCT],
  columns: [
    ...PRICED_COLUMNS,
    price('promocao', 'Promoção'),
    ...OTHER_PRICES,
    price('oferta', 'Tabl./Camp.'),
    price('custo', 'Custo', OF_COSTS),
    price('pmc', 'PMC'),
    text('problema', 'Problema'),
  ],
  async query(criteria, work) {
    const suspects = [...(await maybeAboveCeiling(work)), ...(await maybeBelowCost(work))];
    return {
      rows: sql`
        select filial_id, produto_id, loja, cod_barras, produto, venda, promocao_do_produto as promocao, crediario,
          fidelidade, case when maior_oferta > pmc then maior_oferta else menor_oferta end as oferta, custo, pmc,
          concat_ws(', ', case when abaixo then 'Abaixo do custo' end,
            case when acima then 'Acima do PMC' end) as problema
        from (${prices(criteria, work)}) prices
        where ${among('produto_id', suspects)}`,
      keep: sql`problema <> ''`,
      order: BY_STORE_AND_NAME,
    };
  },
};

const labels: DeclaredReport = {
  id: 503,
  group: 'Preços',
  path: 'etiquetas',
  name: 'Etiquetas de preços alterados',
  description:
    'Uma etiqueta de gôndola, com o preço de agora, para cada produto cujo preço ou oferta mudou no período.',
  needs: [productsScreen],
  filters: [...PERIOD_AND_STORE, ...BY_PRODUCT],
  usual: 'Últimos 7 dias',
  columns: [
    ...PRICED_COLUMNS,
    OFFER,
    date('termino', 'Oferta até'),
    code('horario_fim', 'Hora'),
    date('alterado', 'Alterado em'),
  ],
  query: (criteria, work) => ({
    rows: sql`
      select ${SHOWN}, termino, horario_fim, alterado
      from (${prices(criteria, work)}) prices
      join (
        select filial_id, produto_id, max(minuto)::date as alterado
        from (${shelfChanges(work, picked(criteria, 'f.filial_id'), criteria.dataI)}) changes
        where minuto::date <= ${criteria.dataF}
        group by 1, 2) changed using (filial_id, produto_id)`,
    keep: HAS_PRICE,
    order: BY_STORE_AND_NAME,
    draw: (rows) => shelfLabels(rows, criteria.today),
  }),
};

export const PRICE_REPORTS = [priceList, outOfBounds, labels];
