import { type OutputOf, pluralise } from '@webgestor/contract';
import { formatMoney } from '@webgestor/core';
import { ChoiceCards } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { expiryContract, HORIZONS } from './expiry.contract.ts';

type Horizons = OutputOf<typeof expiryContract.list>['prazos'];

export function HorizonCards({
  horizons,
  value,
  onChange,
}: {
  horizons?: Horizons;
  value: number;
  onChange: (days: number) => void;
}): ReactNode {
  const cards = HORIZONS.map((days) => {
    const found = horizons?.find(({ dias }) => dias === days);
    const [name, batches] = [days === 0 ? 'Vencidos' : `Em ${days} dias`, found && pluralise(found.lotes, 'lote')];
    return found?.valor_em_risco
      ? { value: days, title: `${name} · ${batches}`, figure: formatMoney(found.valor_em_risco) }
      : { value: days, title: name, figure: batches };
  });
  return <ChoiceCards<number> label="Prazo" cards={cards} value={value} onChange={onChange} />;
}
