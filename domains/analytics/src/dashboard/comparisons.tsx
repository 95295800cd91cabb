import { decimal, formatMoney, formatPercent } from '@webgestor/core';
import type { ReactNode } from 'react';
import type { Compared } from './morning.contract.ts';

export const moneyOrDash = (amount: string | null): string => (amount === null ? '–' : formatMoney(amount));

/** Against last year. Its sign tells what its colour does. */
export function Growth({ variacao, ano_anterior }: Compared): ReactNode {
  if (variacao === null) return '–';
  const fell = decimal(variacao).lt(0);
  return (
    <span className={fell ? 'bad' : 'good'} title={`No ano passado: ${moneyOrDash(ano_anterior)}`}>
      {fell ? '' : '+'}
      {formatPercent(variacao, 1)}
    </span>
  );
}

/** Against the goal's share of the same days, in whole per cent and rounded down. */
export function Pace({ ritmo, meta }: Compared): ReactNode {
  if (ritmo === null) return '–';
  return (
    <span className={decimal(ritmo).lt(100) ? 'bad' : 'good'} title={`Meta desses dias: ${moneyOrDash(meta)}`}>
      {formatPercent(decimal(ritmo).floor(), 0)}
    </span>
  );
}
