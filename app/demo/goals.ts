import { goalsContract } from '@webgestor/analytics/contract';
import { addDays, allocate, decimal, type IsoDate, lastDayOf, monthOf } from '@webgestor/core';
import type { Work } from '@webgestor/server';
import { sql } from 'kysely';
import { call } from './call.ts';
import type { Chain } from './chain.ts';

const TIERS = [
  { a_partir_de: '90', percentual: '0.5' },
  { a_partir_de: '100', percentual: '1' },
  { a_partir_de: '110', percentual: '1.5' },
];

/** Each store's goal over what it sells now, so that one is ahead and one behind. */
const AMBITION = ['1.04', '0.94', '1.1'];

/** Gives the months of yesterday and today their goals, unless someone has. */
export async function setGoals(work: Work, { stores }: Chain, today: IsoDate): Promise<void> {
  for (const mes of new Set([monthOf(addDays(today, -1)), monthOf(today)]))
    for (const { filial_id, index } of stores) {
      const { versao, equipe } = await call(work, goalsContract.read, { filial_id, mes });
      if (versao > 0) continue;
      const { rows } = await sql<{ daily: string | null }>`
        select avg(receita) as daily
        from resumo_vendas_dia where filial_id = ${filial_id} and dia between ${addDays(today, -28)} and ${addDays(today, -1)}`.execute(
        work.tx,
      );
      if (!rows[0]!.daily) continue;
      const month = decimal(rows[0]!.daily).times(lastDayOf(mes).slice(8));
      const valor = month
        .times(AMBITION[index % AMBITION.length]!)
        .toNearest(300, 0)
        .toFixed(2);
      const parts =
        equipe.length > 0
          ? allocate(
              valor,
              equipe.map(() => '1'),
            )
          : [];
      await call(work, goalsContract.save, {
        filial_id,
        mes,
        valor,
        vendedores: equipe.map(({ vendedor_id }, place) => ({ vendedor_id, valor: parts[place]!.toFixed(2) })),
        faixas: equipe.length > 0 ? TIERS : [],
        avisos_aceitos: ['unlikely-goal', 'unlikely-seller-goal'],
      });
    }
}
