import { OF_COSTS, productsScreen } from '@webgestor/catalog/contract';
import { pickedProducts, SORTABLE_PRODUCT_NAME } from '@webgestor/catalog/server';
import { columnOf } from '@webgestor/contract';
import { addDays, type IsoDate, type MovementKind } from '@webgestor/core';
import { asJson, type Sql } from '@webgestor/database';
import {
  BY_PRODUCT,
  type Criteria,
  type DeclaredReport,
  during,
  PERIOD_AND_STORE,
  picked,
  startOfDay,
  STORE_NAME,
} from '@webgestor/stores/server';
import { sql } from 'kysely';
import { DOCUMENT_NUMBER } from '../ledger/documents.server.ts';

const { text, code, date, amount, price, count, number } = columnOf;

export const SHELF_COLUMNS = [text('loja', 'Loja'), code('cod_barras', 'Cód. Barras'), text('produto', 'Produto')];
export const SHELF = sql`filial_id, produto_id, ${STORE_NAME}, cod_barras, ${SORTABLE_PRODUCT_NAME} as produto`;
export const SHELVES = sql`saldos s join filiais using (filial_id) join produtos using (produto_id)`;
const BY_SHELF = 'loja, filial_id, produto, produto_id';

const OF_SHELF = sql`movimentos m where m.filial_id = s.filial_id and m.produto_id = s.produto_id`;

/** The last movement of shelf `s` before a day, which holds its balance then. */
function lastBefore(day: IsoDate): Sql {
  return sql`
    select saldo, saldo_valor, custo_medio from ${OF_SHELF} and instante < ${startOfDay(day)}
    order by instante desc, ordem desc, documento desc, linha desc limit 1`;
}

/** The balance of shelf `s` at the end of a day, on its store's clock. */
export function balanceAtEnd({ dataF, today }: Pick<Criteria, 'dataF' | 'today'>): Sql {
  return dataF < today ? lastBefore(addDays(dataF, 1)) : sql`select s.saldo, s.saldo_valor, s.custo_medio`;
}

const position: DeclaredReport = {
  id: 301,
  group: 'Estoque',
  path: 'posicao-de-estoque',
  name: 'Posição valorizada',
  description: 'O saldo de cada produto ao fim de um dia, ao custo médio.',
  needs: [productsScreen],
  filters: ['dataF', 'filial', ...BY_PRODUCT],
  columns: [
    ...SHELF_COLUMNS,
    count('saldo', 'Saldo'),
    price('custo', 'Custo médio', OF_COSTS),
    amount('saldo_valor', 'Valor', OF_COSTS),
  ],
  query: (criteria) => ({
    rows: sql`
      select ${SHELF}, b.saldo, round(b.custo_medio, 2) as custo, b.saldo_valor
      from ${SHELVES}, lateral (${balanceAtEnd(criteria)}) b
      where (b.saldo <> 0 or b.saldo_valor <> 0) and ${pickedProducts(criteria)}`,
    order: BY_SHELF,
  }),
};

const underMinimum: DeclaredReport = {
  id: 302,
  group: 'Estoque',
  path: 'abaixo-do-minimo',
  name: 'Abaixo do mínimo',
  description: 'Os produtos ativos com saldo menor que o estoque mínimo.',
  needs: [productsScreen],
  filters: ['filial', ...BY_PRODUCT],
  columns: [
    ...SHELF_COLUMNS,
    text('fornecedor', 'Fornecedor'),
    number('saldo', 'Saldo'),
    number('minimo', 'Mínimo'),
    count('falta', 'Falta'),
  ],
  query: (criteria) => ({
    rows: sql`
      select ${SHELF}, fornecedor, coalesce(saldo, 0) as saldo, prod_estminimo as minimo,
        prod_estminimo - greatest(saldo, 0) as falta
      from produtos
      cross join filiais
      left join saldos using (produto_id, filial_id)
      left join fornecedores using (fornecedor_id)
      where prod_ativo and prod_estminimo > 0 and coalesce(saldo, 0) < prod_estminimo and ${pickedProducts(criteria)}`,
    order: BY_SHELF,
  }),
};

const MOVEMENT_NAMES: Record<MovementKind, string> = {
  purchase: 'Compra',
  free: 'Bonificação',
  transferIn: 'Transferência recebida',
  sale: 'Venda',
  supplierReturn: 'Devolução ao fornecedor',
  writeOff: 'Baixa',
  transferOut: 'Transferência enviada',
  customerReturn: 'Devolução de cliente',
  count: 'Contagem',
};

const ledger: DeclaredReport = {
  id: 304,
  group: 'Estoque',
  path: 'extrato-do-produto',
  name: 'Extrato de um produto',
  description: 'Cada entrada e saída de um produto, com o saldo e o custo médio depois dela.',
  needs: [productsScreen],
  filters: [...PERIOD_AND_STORE, 'produto'],
  about: 'produto_id',
  columns: [
    text('loja', 'Loja'),
    date('dia', 'Data'),
    code('hora', 'Hora'),
    text('movimento', 'Movimento'),
    code('numero', 'Documento'),
    count('entrada', 'Entrada'),
    count('saida', 'Saída'),
    price('valor', 'Valor', OF_COSTS),
    number('saldo', 'Saldo'),
    price('custo', 'Custo médio', OF_COSTS),
  ],
  query: (criteria) => ({
    rows: sql`
      select filial_id, ${STORE_NAME}, (instante at time zone fuso)::date as dia,
        to_char(instante at time zone fuso, 'HH24:MI') as hora,
             ${asJson(MOVEMENT_NAMES)} ->> tipo as movimento,
             ${DOCUMENT_NUMBER} as numero,
             nullif(greatest(variacao, 0), 0) as entrada, nullif(greatest(-variacao, 0), 0) as saida, valor, saldo,
             round(custo_medio, 2) as custo, row_number() over (order by instante, ordem, documento, linha) as sequencia
      from movimentos join filiais using (filial_id)
      where ${picked(criteria, 'filial_id', 'produto_id')} and ${during(criteria, 'instante')}
      union all
      select filial_id, fantasia, ${criteria.dataI}, null, 'Saldo anterior', null, null, null, b.saldo_valor, b.saldo,
        round(b.custo_medio, 2), 0
      from saldos s join filiais using (filial_id), lateral (${lastBefore(criteria.dataI)}) b
      where ${picked(criteria, 'filial_id', 'produto_id')}`,
    order: 'loja, filial_id, sequencia',
  }),
};

export const STOCK_REPORTS = [position, underMinimum, ledger];
