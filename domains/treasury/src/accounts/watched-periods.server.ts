import { addDays, CARD_METHODS, type IsoDate, nextBankingDay } from '@webgestor/core';
import { asJson, type Sql } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { sql } from 'kysely';

/** The bank account into which one method pays one store, and the days of it that we know. */
export interface Watched {
  filial_id: number;
  modalidade: string;
  conta_financeira_id: number;
  /** Its opening. What fell due before is inside its opening balance. */
  desde: IsoDate;
  /** The first and last day of its statements. */
  primeiro: IsoDate | null;
  ultimo: IsoDate | null;
  /** What fell due from `primeiro` to the day before this should be in them. */
  limite: IsoDate | null;
}

/** A statement's last banking day may not be whole, and a weekend's Pix is listed on Monday. */
function lastBankingDay(day: IsoDate): IsoDate {
  return nextBankingDay(day) === day ? day : lastBankingDay(addDays(day, -1));
}

/**
 * A method pays into the account that last received from it; before that, into the store's own, the network's or the
 * oldest. A chain with no bank account has nothing watched.
 */
export async function watchedPeriods({ tx }: Work, storeIds: readonly number[]): Promise<Watched[]> {
  const { rows } = await sql<Omit<Watched, 'limite'>>`
    with banks as materialized (
      select conta_financeira_id, filial_id as dona, data_abertura as desde, primeiro, ultimo
      from contas_financeiras a,
      lateral (
        select min(primeiro_dia) as primeiro, max(ultimo_dia) as ultimo
        from extratos where conta_financeira_id = a.conta_financeira_id) files
      where tipo_conta = 'banco')
    select s.filial_id, m.modalidade, bank.*
    from unnest(${storeIds}::integer[]) s (filial_id)
    cross join unnest(${Object.keys(CARD_METHODS)}::text[]) m (modalidade)
    left join lateral (
      select (
        select max(conta_financeira_id) from lancamentos_vigentes where deposito_id = d.deposito_id) as conta_financeira_id
      from depositos_cartao d
      where d.filial_id = s.filial_id and d.modalidade = m.modalidade and d.baixado <> 0
      order by d.vencimento desc
      limit 1) last on true,
    lateral (
      select conta_financeira_id, desde, primeiro, ultimo
      from banks
      order by conta_financeira_id is not distinct from last.conta_financeira_id desc,
        dona is not distinct from s.filial_id desc, dona is null desc, conta_financeira_id
      limit 1) bank`.execute(tx);
  return rows.map((row) => ({ ...row, limite: row.ultimo && lastBankingDay(row.ultimo) }));
}

/** To join by `filial_id` and `modalidade`. */
export function watchedTable(periods: readonly Watched[]): Sql {
  return sql`json_to_recordset(${asJson(periods)}) watched (
    filial_id integer, modalidade text, conta_financeira_id integer, desde date, primeiro date, ultimo date, limite date)`;
}
