import { columnOf } from '@webgestor/contract';
import type { Sql } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import {
  BY_PRODUCT,
  type Criteria,
  type DeclaredReport,
  during,
  PERIOD_AND_STORE,
  picked,
  STORE_NAME,
} from '@webgestor/stores/server';
import { sql } from 'kysely';
import { joinStock } from '../prices/reference-cost.server.ts';
import { shelfPrices } from '../prices/shelf-prices.server.ts';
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
  price('promocao', 'Promoção'),
];

const OTHER_PRICES = [price('crediario', 'Crediário'), price('fidelidade', 'Fidelidade')];

const BY_STORE_AND_NAME = 'loja, filial_id, produto, produto_id';

/** Each store's active products that have a price. */
function prices(criteria: Criteria, work: Work): Sql {
  const shelf = shelfPrices(work);
  return sql`
    select filial_id, produto_id, ${STORE_NAME}, cod_barras, ${SORTABLE_PRODUCT_NAME} as produto, v.pmc,
      v.prod_prvenda as venda, ${shelf.promotion} as promocao, nullif(v.prod_prcrediario, 0) as crediario,
      nullif(v.prod_prfidelidade, 0) as fidelidade, round(${shelf.cost}, 2) as custo, ${shelf.markup} as markup,
      ${shelf.belowCost} as abaixo, ${shelf.aboveCeiling} as acima, coalesce(s.saldo, 0) as saldo
    from precos_vigentes v
    join filiais using (filial_id)
    join produtos p using (produto_id)
    ${joinStock(work)}
    where prod_ativo and v.prod_prvenda > 0 and ${pickedProducts(criteria)}`;
}

const priceList: DeclaredReport = {
  id: 501,
  group: 'Preços',
  path: 'lista-de-precos',
  name: 'Lista de preços',
  description: 'Os preços de hoje dos produtos ativos, com o custo e o markup do menor preço.',
  needs: [productsScreen],
  filters: ['filial', ...BY_PRODUCT],
  columns: [
    ...PRICED_COLUMNS,
    price('pmc', 'PMC'),
    price('custo', 'Custo', OF_COSTS),
    percent('markup', 'Markup', OF_COSTS),
    number('saldo', 'Saldo'),
  ],
  query: (criteria, work) => ({
    rows: prices(criteria, work),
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
    ...OTHER_PRICES,
    price('custo', 'Custo', OF_COSTS),
    price('pmc', 'PMC'),
    text('problema', 'Problema'),
  ],
  query: (criteria, work) => ({
    rows: sql`
      select *,
        concat_ws(', ', case when abaixo then 'Abaixo do custo' end,
          case when acima then 'Acima do PMC' end) as problema
      from (${prices(criteria, work)}) prices`,
    keep: sql`problema <> ''`,
    order: BY_STORE_AND_NAME,
  }),
};

const labels: DeclaredReport = {
  id: 503,
  group: 'Preços',
  path: 'etiquetas',
  name: 'Etiquetas de preços alterados',
  description: 'Uma etiqueta de gôndola, com o preço de hoje, para cada produto cujo preço mudou no período.',
  needs: [productsScreen],
  filters: [...PERIOD_AND_STORE, ...BY_PRODUCT],
  usual: 'Últimos 7 dias',
  columns: [...PRICED_COLUMNS, date('alterado', 'Alterado em')],
  query: (criteria, work) => ({
    // A change at a central reaches a store that still sells at that price.
    rows: sql`
      select prices.*, alterado from (${prices(criteria, work)}) prices
      join (
        select e.filial_id, h.produto_id, max(instante at time zone fuso)::date as alterado
        from alteracoes_preco join historico_precos h using (alteracao_id)
        join herancas e on e.origem_id = h.filial_id
        join filiais f on f.filial_id = e.filial_id
        join precos_vigentes v on (v.produto_id, v.filial_id) = (h.produto_id, e.filial_id)
        where campo in ('prod_prvenda', 'prod_prpromocao') and anterior <> novo and ${during(criteria, 'instante')}
          and (nivel = 1 or novo = case campo when 'prod_prvenda' then v.prod_prvenda else v.prod_prpromocao end)
          and ${picked(criteria, 'e.filial_id')}
        group by 1, 2) changed using (filial_id, produto_id)`,
    order: BY_STORE_AND_NAME,
    draw: (rows) => shelfLabels(rows, criteria.today),
  }),
};

export const PRICE_REPORTS = [priceList, outOfBounds, labels];
