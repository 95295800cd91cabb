import { columnOf, OF_COSTS } from '@webgestor/analytics/contract';
import { picked, PRODUCT_NAME, salesFigures, type Sql } from '@webgestor/analytics/server';
import { productsScreen } from '@webgestor/catalog/contract';
import { addDays, daysBetween, type IsoDate, type MovementKind } from '@webgestor/core';
import { asJson } from '@webgestor/platform/server';
import { sql } from 'kysely';
import {
  BY_PRODUCT,
  type DeclaredReport,
  during,
  PERIOD_AND_STORE,
  pickedProducts,
  startOfDay,
  STORE_NAME,
} from './declaration.server.ts';

const { text, code, date, amount, price, count, number } = columnOf;

const SHELF_COLUMNS = [text('loja', 'Loja'), code('cod_barras', 'Cód. Barras'), text('produto', 'Produto')];
const SHELF = sql`filial_id, produto_id, ${STORE_NAME}, cod_barras, ${sql.raw(PRODUCT_NAME)} as produto`;
const SHELVES = sql`saldos s join filiais using (filial_id) join produtos using (produto_id)`;
const BY_SHELF = 'loja, filial_id, produto, produto_id';

const OF_SHELF = sql`movimentos m where m.filial_id = s.filial_id and m.produto_id = s.produto_id`;

/** The last movement of shelf `s` before a day, which holds its balance then. */
function lastBefore(day: IsoDate): Sql {
  return sql`
    select saldo, saldo_valor, custo_medio from ${OF_SHELF} and instante < ${startOfDay(day)}
    order by instante desc, ordem desc, documento desc, linha desc limit 1`;
}

const position: DeclaredReport = {
  id: 301,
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
      from ${SHELVES}, lateral (${criteria.dataF < criteria.today ? lastBefore(addDays(criteria.dataF, 1)) : sql`select s.saldo, s.saldo_valor, s.custo_medio`}) b
      where (b.saldo <> 0 or b.saldo_valor <> 0) and ${pickedProducts(criteria)}`,
    order: BY_SHELF,
  }),
};

const underMinimum: DeclaredReport = {
  id: 302,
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
      select ${SHELF}, fornecedor, coalesce(saldo, 0) as saldo, prod_estminimo as minimo, prod_estminimo - greatest(saldo, 0) as falta
      from produtos cross join filiais left join saldos using (produto_id, filial_id) left join fornecedores using (fornecedor_id)
      where prod_ativo and prod_estminimo > 0 and coalesce(saldo, 0) < prod_estminimo and ${pickedProducts(criteria)}`,
    order: BY_SHELF,
  }),
};

const DAYS_OF_COVER = 90;

const idleAndExcess: DeclaredReport = {
  id: 303,
  path: 'parados-e-em-excesso',
  name: 'Parados e em excesso',
  description: `O estoque de hoje que não vendeu no período, ou que passa do mínimo e de ${DAYS_OF_COVER} dias de venda.`,
  needs: [productsScreen],
  filters: [...PERIOD_AND_STORE, ...BY_PRODUCT],
  usual: 'Últimos 90 dias',
  columns: [
    ...SHELF_COLUMNS,
    text('situacao', 'Situação'),
    count('saldo', 'Saldo'),
    count('vendido', 'Vendido'),
    number('cobertura', 'Dura (dias)'),
    count('sobra', 'Sobra'),
    amount('valor', 'Valor da sobra', OF_COSTS),
  ],
  query(criteria) {
    const days = sql.lit(daysBetween(criteria.dataI, criteria.dataF) + 1);
    return {
      rows: sql`
        select ${SHELF}, case when vendido = 0 then 'Parado' else 'Excesso' end as situacao, saldo, vendido,
               round(saldo * ${days} / nullif(vendido, 0)) as cobertura, sobra, round(saldo_valor * sobra / saldo, 2) as valor
        from ${SHELVES}
        left join (${salesFigures(criteria, { by: ['filial_id', 'produto_id'], measures: ['quantidade'] })}) sold using (filial_id, produto_id),
        lateral (select greatest(quantidade, 0) as vendido) demand,
        lateral (
          select case when vendido = 0 then saldo
                 else floor(saldo - greatest(vendido * ${sql.lit(DAYS_OF_COVER)} / ${days}, prod_estminimo)) end as sobra) spare
        where saldo > 0 and sobra > 0 and ${pickedProducts(criteria)}`,
      order: 'valor desc, filial_id, produto_id',
    };
  },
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

/** The number that a person knows a movement's document by. A CF-e's key holds it in another place than an NF-e's. */
const DOCUMENT_NUMBER = sql`
  case
    when length(documento) < 44 then coalesce(substring(documento from '[0-9]+$'), 'Estoque inicial')
    when substr(right(documento, 44), 21, 2) = '59' then 'CF-e ' || ltrim(left(right(documento, 13), 6), '0')
    else 'NF ' || ltrim(left(right(documento, 19), 9), '0')
  end`;

const ledger: DeclaredReport = {
  id: 304,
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
      select filial_id, ${STORE_NAME}, (instante at time zone fuso)::date as dia, to_char(instante at time zone fuso, 'HH24:MI') as hora,
             ${asJson(MOVEMENT_NAMES)} ->> tipo as movimento,
             ${DOCUMENT_NUMBER} as numero,
             nullif(greatest(variacao, 0), 0) as entrada, nullif(greatest(-variacao, 0), 0) as saida, valor, saldo,
             round(custo_medio, 2) as custo, row_number() over (order by instante, ordem, documento, linha) as sequencia
      from movimentos join filiais using (filial_id)
      where ${picked(criteria, 'filial_id', 'produto_id')} and ${during(criteria, 'instante')}
      union all
      select filial_id, fantasia, ${criteria.dataI}, null, 'Saldo anterior', null, null, null, b.saldo_valor, b.saldo, round(b.custo_medio, 2), 0
      from saldos s join filiais using (filial_id), lateral (${lastBefore(criteria.dataI)}) b
      where ${picked(criteria, 'filial_id', 'produto_id')}`,
    order: 'loja, filial_id, sequencia',
  }),
};

const controlled: DeclaredReport = {
  id: 305,
  path: 'medicamentos-controlados',
  name: 'Medicamentos controlados',
  description: 'Saldo inicial, entradas, saídas e saldo final de psicotrópicos e antimicrobianos.',
  needs: [productsScreen],
  filters: [...PERIOD_AND_STORE, 'produto'],
  columns: [
    text('loja', 'Loja'),
    text('produto', 'Produto'),
    text('controle', 'Controle'),
    code('registro_ms', 'Registro MS'),
    count('inicial', 'Inicial'),
    count('entradas', 'Entradas'),
    count('saidas', 'Saídas'),
    count('saldo', 'Final'),
  ],
  query: (criteria) => ({
    rows: sql`
      select ${SHELF}, case when psicotropico then coalesce('Lista ' || lista, 'Psicotrópico') else 'Antimicrobiano' end as controle,
             registro_ms, coalesce(b.saldo, 0) as inicial, entradas, saidas
      from ${SHELVES} left join lateral (${lastBefore(criteria.dataI)}) b on true,
        lateral (
          select coalesce(sum(greatest(variacao, 0)), 0) as entradas, coalesce(sum(greatest(-variacao, 0)), 0) as saidas
          from ${OF_SHELF} and ${during(criteria, 'instante')}) moved
      where (psicotropico or antimicrobiano) and (b.saldo <> 0 or entradas + saidas > 0) and ${pickedProducts(criteria)}`,
    formulas: { saldo: 'inicial + entradas - saidas' },
    order: BY_SHELF,
  }),
};

export const STOCK_REPORTS = [position, underMinimum, idleAndExcess, ledger, controlled];
