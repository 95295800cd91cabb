import { IconFileX } from '@tabler/icons-react';
import { Banner, linkTo, useApi, useRights } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { statusContract, statusScreen } from './status.contract.ts';

/** It stands above every screen until the launch is deleted or kept. */
export function CancellationBanner(): ReactNode {
  const mayLook = useRights().can(statusScreen.name);
  const { retorno = [], total = 0 } = useApi(statusContract.alerts, mayLook ? {} : null, { pollMs: 60_000 }).data ?? {};
  const [latest] = retorno;
  if (!latest) return null;
  return (
    <Banner
      color="red"
      Icon={IconFileX}
      link={{ to: `${linkTo(statusScreen)}?nota=${latest.chave}`, label: 'Ver a nota' }}
    >
      <b>Nota lançada foi cancelada pelo emitente!</b> Nota {latest.nota_fiscal} de {latest.emitente}
      {total > 1 && `, e mais ${total - 1}`}
    </Banner>
  );
}
