import { pluck } from '@webgestor/contract';
import { formatDate, sum } from '@webgestor/core';
import type { HeadlineSource } from '@webgestor/server';
import { balancesOf } from '../accounts/balances.server.ts';
import { visibleAccounts } from '../accounts/find-accounts.server.ts';
import { catchUpBrowsing } from '../takings/catch-up.server.ts';
import { forecastScreen } from './forecast.contract.ts';
import { startingCash } from './starting-cash.server.ts';

/** What the forecast starts from, less the cash, with the day up to which every bank has confirmed it. */
export const inTheBank: HeadlineSource = {
  screen: forecastScreen,
  position: 10,
  titulo: 'No banco',
  async find(work) {
    const banks = (await visibleAccounts(work)).filter(({ tipo_conta }) => tipo_conta === 'banco');
    if (banks.length === 0) return { valor: null, detalhe: 'As suas lojas não têm conta bancária aqui' };
    await catchUpBrowsing(work);
    const { bancos, a_conferir } = (await startingCash(work, work.actor.storeIds))!;
    const ends = pluck(await balancesOf(work, banks), 'extrato_ate');
    const detalhe = ends.includes(null)
      ? 'Estimado: há conta sem extrato'
      : `Extratos até ${formatDate(ends.sort()[0]!).slice(0, 5)}, e o lançado depois`;
    return { valor: sum([bancos, a_conferir]).toFixed(2), detalhe };
  },
};
