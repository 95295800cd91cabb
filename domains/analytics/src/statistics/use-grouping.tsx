import { clientsScreen } from '@webgestor/customers/contract';
import { SelectField, useRights, useUrlState } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { type Grouping, GROUPINGS } from './statistic-shape.contract.ts';

/** The grouping in the URL, and its selector. A change applies at once. */
export function useGrouping<Code extends Grouping>(codes: readonly [Code, ...Code[]]): [Code, ReactNode] {
  const [url, setUrl] = useUrlState({ por: '', pagina: '1' });
  const seesClients = useRights().can(clientsScreen.name);
  const allowed = codes.filter((code) => seesClients || code !== 'cliente');
  const grouping = allowed.find((code) => code === url.por) ?? codes[0];
  const options = allowed.map((value) => ({ value, label: `Por ${GROUPINGS[value]}` }));
  return [
    grouping,
    <SelectField
      key="grouping"
      aria-label="Agrupar por"
      w={200}
      options={options}
      value={grouping}
      onChange={(por: Code) => setUrl({ por, pagina: null })}
    />,
  ];
}
