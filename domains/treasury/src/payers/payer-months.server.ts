import { decimal, type IsoDate, payerStanding } from '@webgestor/core';
import { among, type Sql } from '@webgestor/database';
import type { Stored, Work } from '@webgestor/server';
import { sql } from 'kysely';
import { watchedPeriods } from '../accounts/watched-periods.server.ts';
import { todayOf } from '../today.server.ts';
import type { ListedMonth } from './payers.contract.ts';

/** `aceito` is what was refused and has been given up. */
export const PAYER_MONTHS = sql`(
  select r.*, p.pagador, p.dias_pagamento, p.dias_contestacao, pago_em, coalesce(recebido, 0.00) as recebido,
    coalesce(aceito, 0.00) as aceito
  from repasses r
  join pagadores p using (pagador_id)
  left join (
    select repasse_id, sum(valor) filter (where tipo = 'repasse') as recebido,
      sum(valor) filter (where tipo = 'glosa') as aceito, min(dia) as pago_em
    from lancamentos_vigentes
    where repasse_id is not null
    group by repasse_id) settled using (repasse_id)
  where esperado <> 0 or pago_em is not null)`;

type StoredMonth = Stored<'repasses'> &
  Pick<ListedMonth, 'pagador' | 'fantasia' | 'dias_pagamento' | 'dias_contestacao' | 'recebido'> & {
    aceito: string;
    pago_em: IsoDate | null;
  };

export type PayerMonth = StoredMonth & ListedMonth;

/** `since` is when the store's bank account opened. A month that fell due before that, or with none, is not chased. */
function standingOf(month: StoredMonth, today: IsoDate, since: IsoDate | undefined): PayerMonth {
  const { mes, esperado, recebido, aceito, pago_em, contestado_em } = month;
  const { dueOn, awaited, refused, contestBy } = payerStanding(
    { month: mes, expected: esperado, received: recebido, paidOn: pago_em },
    { paymentDays: month.dias_pagamento, contestDays: month.dias_contestacao },
  );
  const open = decimal(esperado).minus(recebido).minus(aceito);

  function state(): ListedMonth['situacao'] {
    if (open.lte(0)) return 'encerrado';
    if (!pago_em) return dueOn >= today ? 'previsto' : since && dueOn >= since ? 'atrasado' : 'anterior';
    if (contestado_em) return 'contestado';
    return contestBy && contestBy < today ? 'prescrito' : 'glosa';
  }

  const situacao = state();
  return {
    ...month,
    referencia: `${mes.slice(5, 7)}/${mes.slice(0, 4)}`,
    vencimento: dueOn,
    a_receber: situacao === 'anterior' ? '0.00' : awaited.toFixed(2),
    glosado: refused.toFixed(2),
    aberto: open.toFixed(2),
    contestar_ate: situacao === 'encerrado' ? null : contestBy,
    situacao,
  };
}

/** The months of some stores, the latest first. A chain has a few hundred a year. */
export async function payerMonths(
  work: Work,
  storeIds: readonly number[],
  wanted: Sql = sql`true`,
): Promise<PayerMonth[]> {
  const { rows } = await sql<StoredMonth>`
    select months.*, fantasia
    from ${PAYER_MONTHS} months
    join filiais using (filial_id)
    where ${among('filial_id', storeIds)} and ${wanted}
    order by mes desc, pagador, filial_id`.execute(work.tx);
  const today = await todayOf(work);
  const openings = new Map((await watchedPeriods(work, storeIds)).map(({ filial_id, desde }) => [filial_id, desde]));
  return rows.map((month) => standingOf(month, today, openings.get(month.filial_id)));
}
