import { IconPlugConnectedX } from '@tabler/icons-react';
import { Banner, linkTo, useRights } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { useCurrentStore } from './current-store.ts';
import { storesScreen } from './stores.contract.ts';

export function IntegrationBanner(): ReactNode {
  const stopped = useCurrentStore().stores.filter(({ integracao }) => integracao === 'parada');
  const { can } = useRights();
  if (stopped.length === 0) return null;
  return (
    <Banner
      color="orange"
      Icon={IconPlugConnectedX}
      link={can(storesScreen.name) ? { to: linkTo(storesScreen), label: 'Ver as lojas' } : undefined}
    >
      <b>Existem lojas com integração parada!</b> {stopped.map(({ fantasia }) => fantasia).join(', ')}
    </Banner>
  );
}
