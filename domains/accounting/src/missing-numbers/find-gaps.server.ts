import { compareText, missingNumbers, type NumberedMonth, type NumberRange } from '@webgestor/core';
import { among, type Database } from '@webgestor/database';
import { sql } from 'kysely';
import type { NumberGap } from './missing-numbers.contract.ts';

interface Series extends Pick<NumberGap, 'filial_id' | 'fantasia' | 'cnpj' | 'modelo' | 'serie'> {
  months: NumberedMonth[];
  voided: NumberRange[];
  explained: (NumberRange & { reason: string })[];
}

/** All that is known of the numbers of each series that some stores have used. */
export async function seriesOf(tx: Database, storeIds: readonly number[]): Promise<Series[]> {
  const { rows } = await sql<Series>`
    select f.filial_id, f.fantasia, f.cnpj, u.modelo, u.serie,
      json_agg(json_build_object('month', u.mes, 'used', (
        select json_agg(json_build_object('from', lower(run), 'to', upper(run) - 1)) from unnest(u.numeros) run
      ))) as months,
      (select coalesce(json_agg(json_build_object('from', de, 'to', ate)), '[]')
       from inutilizacoes i
       where (i.filial_id, i.modelo, i.serie) = (f.filial_id, u.modelo, u.serie)) as voided,
      (select coalesce(json_agg(json_build_object('from', de, 'to', ate, 'reason', justificativa) order by ate - de), '[]')
       from faltas_justificadas j
       where (j.filial_id, j.modelo, j.serie) = (f.filial_id, u.modelo, u.serie)) as explained
    from filiais f
    join numeros_usados u using (cnpj)
    where ${among('f.filial_id', storeIds)}
    group by f.filial_id, u.modelo, u.serie
    order by f.filial_id, u.modelo, u.serie`.execute(tx);
  return rows;
}

/** Latest month first, then by store, series and number. A reason goes on covering its gap as that narrows. */
export async function findGaps(tx: Database, storeIds: readonly number[]): Promise<NumberGap[]> {
  const gaps = (await seriesOf(tx, storeIds)).flatMap(({ months, voided, explained, ...series }) =>
    missingNumbers(months, voided).map(({ month, from, to }) => ({
      ...series,
      mes: month,
      de: from,
      ate: to,
      quantidade: to - from + 1,
      justificativa: explained.find((range) => range.from <= from && to <= range.to)?.reason ?? null,
    })),
  );
  return gaps.sort((a, b) => compareText(b.mes, a.mes));
}
