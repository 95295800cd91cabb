import { pluralise } from '@webgestor/contract';
import { addDays, decimal, formatMoney, sum, toLocalTime } from '@webgestor/core';
import type { HeadlineSource } from '@webgestor/server';
import { headOffice } from '@webgestor/stores/server';
import { cashRegistersScreen, RECENT_DAYS } from './cash-registers.contract.ts';
import { countedRegisters, differs } from './find-registers.server.ts';

/** One till's surplus does not make up for another's shortage, so the figure is the shortages alone. */
export const tillDifferences: HeadlineSource = {
  screen: cashRegistersScreen,
  position: 20,
  titulo: `Faltas de caixa em ${RECENT_DAYS} dias`,
  async find(work) {
    const from = addDays(toLocalTime(work.now, (await headOffice(work.tx)).fuso).date, -RECENT_DAYS);
    const counted = await countedRegisters(work, { from });
    if (counted.length === 0) return { valor: null, detalhe: 'Nenhum caixa foi conferido', query: `de=${from}` };
    const differences = counted.filter(differs).map(({ diferenca }) => decimal(diferenca!));
    if (differences.length === 0)
      return {
        valor: '0.00',
        detalhe: `${pluralise(counted.length, 'caixa conferido', 'caixas conferidos')}, sem diferença`,
        query: `de=${from}`,
      };
    const surplus = sum(differences.filter((each) => each.gt(0)));
    return {
      valor: sum(differences.filter((each) => each.lt(0))).toFixed(2),
      detalhe: `${pluralise(differences.length, 'caixa')} com diferença${surplus.isZero() ? '' : `; sobram ${formatMoney(surplus)}`}`,
      query: `de=${from}&diferenca=S`,
    };
  },
};
