import { groupBy } from '@webgestor/contract';
import {
  type AcquirerRow,
  addDays,
  CARD_METHODS,
  type CardFault,
  type CardMethod,
  type CardPayment,
  type CardReceivable,
  cardReceivables,
  type CardTerms,
  type IsoDate,
} from '@webgestor/core';
import { among, asJson, type Database, type Sql } from '@webgestor/database';
import { THROUGH_THE_TILL } from '@webgestor/receivables/contract';
import { uniqBy } from 'es-toolkit';
import { sql } from 'kysely';
import { BRANDS } from '../cards/card-names.ts';

export interface StoreDay {
  filial_id: number;
  dia: IsoDate;
}

export const nameOf = ({ filial_id, dia }: StoreDay): string => `${filial_id} ${dia}`;

export function daysTable(days: readonly StoreDay[]): Sql {
  const keys = days.map(({ filial_id, dia }) => ({ filial_id, dia }));
  return sql`json_to_recordset(${asJson(keys)}) days (filial_id integer, dia date)`;
}

/** The rows of a query that belong to some stores' days. Each day is looked up by its index. */
export function onDays(days: readonly StoreDay[], rows: Sql): Sql {
  return sql`(
    select found.*
    from ${daysTable(days)},
    lateral (select * from ${rows} every where (filial_id, dia) = (days.filial_id, days.dia) offset 0) found)`;
}

/** How the `chave` of a client's payment starts. */
export const CLIENT_PAYMENT = 'recebimento ';

/** All that came in at the tills, or was paid back there. A payment that went straight into an account did not. */
export const TAKINGS = sql`(
  select filial_id, dia, caixa_id, instante, venda_id, chave, forma, valor, bandeira, autorizacao, parcelas
  from pagamentos_vigentes
  union all
  select filial_id, dia, coalesce(caixa_id, caixa_do_dia(dia)), instante, null, ${sql.lit(CLIENT_PAYMENT)} || recebimento_id, forma, valor, null,
    null, 1
  from recebimentos_vigentes
  where conta_financeira_id is null and (fechamento_conv_id is null or ${among('forma', THROUGH_THE_TILL)}))`;

const ALL_METHODS = Object.keys(CARD_METHODS) as CardMethod[];

const METHOD_OF_CODE = new Map(
  ALL_METHODS.flatMap((method) => CARD_METHODS[method].codes.map((code) => [code, method] as const)),
);

export const CARD_CODES = [...METHOD_OF_CODE.keys()];

export type TillPayment = CardPayment & { filial_id: number; venda_id: number | null };

interface Coverage {
  filial_id: number;
  modalidade: CardMethod;
  de: IsoDate;
  ate: IsoDate;
  /** Sales after its import cannot be in it. In milliseconds. */
  importada: number;
}

async function loadPayments(tx: Database, days: readonly StoreDay[], codes: readonly string[]): Promise<TillPayment[]> {
  const { rows: coverage } = await sql<Coverage>`
    select filial_id, modalidade, de, ate, extract(epoch from importada_em)::float8 * 1000 as importada
    from planilhas_adquirente, jsonb_to_recordset(cobertura) covered (modalidade text, de date, ate date)
    where exists (
      select from ${daysTable(days)} where days.filial_id = planilhas_adquirente.filial_id and dia between de and ate)`.execute(
    tx,
  );
  const sheetsOf = groupBy(coverage, ({ filial_id, modalidade }) => `${filial_id} ${modalidade}`);
  const { rows } = await sql<TillPayment & { forma: string; time: number }>`
    select filial_id, venda_id, chave as key, dia as day, forma, valor as amount, bandeira as brand,
      autorizacao as authorisation, case when forma = '03' then parcelas else 1 end as instalments,
      extract(epoch from (instante at time zone fuso)::time)::integer / 60 as minute,
      extract(epoch from instante)::float8 * 1000 as time
    from ${onDays(days, sql`(select * from ${TAKINGS} takings where ${among('forma', codes)} and valor <> 0)`)} takings
    join filiais using (filial_id)
    order by instante, chave collate "C"`.execute(tx);
  for (const payment of rows) {
    const { filial_id, day, forma, time, brand } = payment;
    payment.method = METHOD_OF_CODE.get(forma)!;
    payment.brand = brand && brand in BRANDS ? brand : null;
    payment.isCovered = (sheetsOf.get(`${filial_id} ${payment.method}`) ?? []).some(
      ({ de, ate, importada }) => de <= day && day <= ate && time <= importada,
    );
  }
  return rows;
}

async function loadAcquirerRows(tx: Database, days: readonly StoreDay[]): Promise<(AcquirerRow & StoreDay)[]> {
  // A sale that any of its rows says was cancelled will not be paid.
  const { rows } = await sql<AcquirerRow & StoreDay>`
    select filial_id, codigo as key, dia as day, minuto as minute, bandeira as brand, autorizacao as authorisation,
      modalidade as method, parcela as instalment, parcelas as instalments, bruto as gross, taxa as fee,
      antecipacao as "advanceFee", coalesce(pago_em, vencimento) as "dueOn"
    from (
      select *, bool_or(cancelada) over (partition by filial_id, dia, codigo) as desfeita
      from ${onDays(days, sql`linhas_adquirente`)} told) told
    where not desfeita
    order by filial_id, dia, codigo, parcela`.execute(tx);
  return rows;
}

/** These days and, in a store that has an acquirer's sheet, those beside them: a sale may cross midnight. */
export async function withNeighbours(tx: Database, days: readonly StoreDay[]): Promise<StoreDay[]> {
  const { rows: near } = await sql<StoreDay>`
    select filial_id, dia
    from ${daysTable(days)}
    where exists (
      select from planilhas_adquirente p
      where p.filial_id = days.filial_id and dia between primeiro_dia - 1 and ultimo_dia + 1)`.execute(tx);
  const beside = near.flatMap(({ filial_id, dia }) => [-1, 1].map((step) => ({ filial_id, dia: addDays(dia, step) })));
  return uniqBy([...days, ...beside], nameOf);
}

export interface StoreCards {
  filial_id: number;
  receivables: CardReceivable[];
  faults: CardFault[];
}

/** Every card payment of some stores' days, what each will bring, and what is wrong with them. */
export async function cardsOn(tx: Database, days: readonly StoreDay[], methods = ALL_METHODS): Promise<StoreCards[]> {
  const around = await withNeighbours(tx, days);
  const codes = methods.flatMap((method) => CARD_METHODS[method].codes);
  const payments = groupBy(await loadPayments(tx, around, codes), ({ filial_id }) => filial_id);
  const told = (await loadAcquirerRows(tx, around)).filter(({ method }) => methods.includes(method ?? 'credito'));
  const rows = groupBy(told, ({ filial_id }) => filial_id);
  const { rows: table } = await sql<CardTerms>`
    select filial_id as "storeId", modalidade as method, bandeira as brand, desde_parcelas as "fromInstalments",
      vigente_desde as "startsOn", taxa_percentual as percent, tarifa as "flatFee", prazo_dias as days
    from taxas_cartao`.execute(tx);

  return [...groupBy(days, ({ filial_id }) => filial_id)].map(([filial_id, own]) => {
    const wanted = new Set(own.map(({ dia }) => dia));
    const isWanted = ({ day }: { day: IsoDate }): boolean => wanted.has(day);
    const given = { payments: payments.get(filial_id) ?? [], rows: rows.get(filial_id) ?? [], table };
    const { receivables, faults } = cardReceivables(filial_id, given);
    return {
      filial_id,
      receivables: receivables.filter(isWanted),
      faults: faults.filter(isWanted),
    };
  });
}

/** The days whose sales pay into some deposits. */
export async function daysBehind(tx: Database, depositIds: readonly number[]): Promise<StoreDay[]> {
  const { rows } = await sql<StoreDay>`
    select distinct filial_id, dia
    from depositos_cartao
    join recebiveis_dia using (filial_id, vencimento, modalidade)
    where ${among('deposito_id', depositIds)}`.execute(tx);
  return rows;
}
