import { permissionFor, pluck } from '@webgestor/contract';
import { addDays } from '@webgestor/core';
import { among } from '@webgestor/database';
import type { FirstStep, Work } from '@webgestor/server';
import { storesLacking } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { nameable } from './accounts/find-accounts.server.ts';
import { cardFees } from './fees/fees.contract.ts';
import { MAY_RECONCILE, reconciliationScreen } from './reconciliation/reconciliation.contract.ts';
import { catchUpBrowsing } from './takings/catch-up.server.ts';
import { todayOf } from './today.server.ts';

/** Older sales may be from before the first fee that anyone remembers. */
const RECENT_DAYS = 31;

export const TREASURY_STEPS: FirstStep[] = [
  {
    screen: cardFees.screen,
    permission: permissionFor(cardFees.screen, 'gravar'),
    position: 90,
    titulo: 'Informe as taxas de cartão',
    como: 'A taxa e o prazo do débito, do crédito e do Pix, como estão no contrato da maquininha.',
    sem_isso: 'o resultado não desconta as taxas, e a previsão espera mais do que vai cair na conta.',
    acao: 'Informar taxas',
    async check(work: Work): Promise<boolean | string[]> {
      if (!(await work.tx.selectFrom('taxas_cartao').select('modalidade').limit(1).executeTakeFirst())) return false;
      await catchUpBrowsing(work);
      const since = addDays(await todayOf(work), -RECENT_DAYS);
      return storesLacking(
        work,
        sql`exists (select from taxas_cartao where coalesce(filial_id = f.filial_id, true))
          and not exists (select from recebiveis_dia where filial_id = f.filial_id and dia >= ${since} and sem_taxa > 0)`,
      );
    },
  },
  {
    screen: reconciliationScreen,
    permission: MAY_RECONCILE,
    position: 100,
    titulo: 'Traga o extrato do banco',
    como: 'Envie o OFX. A conta é criada a partir dele.',
    sem_isso: 'a previsão parte de zero, e ninguém nota o depósito de cartão que não veio.',
    acao: 'Importar OFX',
    async check(work: Work): Promise<boolean | string[]> {
      const theirs = among('conta_financeira_id', pluck(await nameable(work), 'conta_financeira_id'));
      const statements = work.tx.selectFrom('extratos').select('extrato_id').where(theirs);
      return (await statements.limit(1).executeTakeFirst()) !== undefined;
    },
  },
];
