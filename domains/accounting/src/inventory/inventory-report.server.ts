import { OF_COSTS, TAX_LISTS } from '@webgestor/catalog/contract';
import { SORTABLE_PRODUCT_NAME } from '@webgestor/catalog/server';
import { columnOf } from '@webgestor/contract';
import { addDays, type IsoDate } from '@webgestor/core';
import { among, asJson, type Sql } from '@webgestor/database';
import type { Report } from '@webgestor/files';
import { balanceAtEnd, SHELVES } from '@webgestor/inventory/server';
import { listedTaxList } from '@webgestor/pricing/server';
import { startOfDay, STORE_NAME } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { JOIN_RECEIPT_LINE } from '../tax-faults/receipt-line.server.ts';
import { STANDINGS } from './inventory.contract.ts';

/** Some stores at the end of a day. */
export interface Position {
  dataF: IsoDate;
  /** In the store whose clock is furthest ahead. */
  today: IsoDate;
  storeIds: readonly number[];
}

/** Each shelf that held something. `which` may name the columns of `produtos`. */
export function heldShelves(position: Position, which: Sql = sql`true`): Sql {
  return sql`
    select filial_id, produto_id, ${STORE_NAME}, cod_barras, ${SORTABLE_PRODUCT_NAME} as produto, cest, prod_lista,
      ncm as ncm_cadastro, prod_unidade as unidade, b.saldo, fuso,
      ${startOfDay(addDays(position.dataF, 1))} as fim,
      case when b.custo_medio is not null or b.saldo_valor <> 0 then b.saldo_valor end as valor,
      case when b.saldo <= 0 then 'negativo'
        when b.custo_medio is null and b.saldo_valor = 0 then 'sem_custo' else 'valorizado' end as situacao
    from ${SHELVES}, lateral (${balanceAtEnd(position)}) b
    where (b.saldo <> 0 or b.saldo_valor <> 0) and ${among('filial_id', position.storeIds)} and ${which}`;
}

const OF_SHELF = sql`m.filial_id = linha.filial_id and m.produto_id = linha.produto_id`;

/** A column `c.…` of the shelf's latest receipt line that meets a condition, among its last three sales. */
const onLatestReceipt = (column: Sql, condition: Sql): Sql => sql`(
  select ${column}
  from (
    select documento, m.linha, instante from movimentos m
    where ${OF_SHELF} and tipo = 'sale' order by instante desc limit 3) m
  join vendas_vigentes v using (documento)
  join itens_venda i on (i.venda_id, i.linha) = (v.venda_id, m.linha)
  ${JOIN_RECEIPT_LINE}
  where ${condition}
  order by m.instante desc, m.documento, m.linha
  limit 1)`;

/** The code on the shelf's latest receipts, else the one that a sheet gave. A line with no code is kept by its name. */
export const TILL_CODE = sql`coalesce(
  ${onLatestReceipt(sql`c.codigo`, sql`c.codigo <> ''`)},
  (select min(codigo) from codigos_loja m where ${OF_SHELF} and codigo !~ ' '))`;

/** A product that came from a sheet often has no NCM, though its till does. */
export const SHELF_NCM = sql`coalesce(
  linha.ncm_cadastro,
  ${onLatestReceipt(sql`c.ncm`, sql`c.ncm ~ '^[0-9]{8}$' and c.ncm <> '00000000'`)})`;

/** Some of `heldShelves`, with their list, their cost and the last invoice that had brought them to their store. */
export function describedShelves(shelves: Sql): Sql {
  return sql`
    select linha.*, nota.*, ${SHELF_NCM} as ncm, round(valor / nullif(saldo, 0), 2) as custo,
      ${asJson(TAX_LISTS)} ->> coalesce(${listedTaxList(sql`linha.produto_id`)}, prod_lista) as lista
    from (${shelves}) linha
    left join lateral (
      select nota_fiscal, (emissao at time zone linha.fuso)::date as nota_dia, emitente as nota_emitente,
        chave as nota_chave
      from movimentos m
      join notas_recebidas r on r.chave = m.documento collate "default"
      where ${OF_SHELF} and instante < linha.fim and tipo in ('purchase', 'free', 'transferIn')
      order by instante desc, ordem desc, documento desc
      limit 1) nota on true`;
}

export const SHELF_ORDER = 'loja, filial_id, produto, produto_id';

const { text, code, date, amount, price, number } = columnOf;

export function inventoryReport(position: Position): Report {
  return {
    columns: [
      text('loja', 'Loja'),
      code('produto_id', 'Código'),
      code('codigo_pdv', 'Código no caixa'),
      code('cod_barras', 'Cód. Barras'),
      text('produto', 'Produto'),
      code('ncm', 'NCM'),
      code('cest', 'CEST'),
      text('lista', 'Lista CMED'),
      text('unidade', 'Unidade'),
      number('saldo', 'Quantidade'),
      price('custo', 'Custo médio', OF_COSTS),
      amount('valor', 'Valor', OF_COSTS),
      text('nome_situacao', 'Situação'),
      code('nota_fiscal', 'Última nota'),
      date('nota_dia', 'Emissão'),
      text('nota_emitente', 'Emitente'),
      code('nota_chave', 'Chave de acesso'),
    ],
    rows: describedShelves(heldShelves(position)),
    lookUps: { codigo_pdv: TILL_CODE, nome_situacao: sql`${asJson(STANDINGS)} ->> situacao` },
    order: SHELF_ORDER,
  };
}
