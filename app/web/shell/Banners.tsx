import { IconFlask } from '@tabler/icons-react';
import { signInContract } from '@webgestor/access/contract';
import { CancellationBanner } from '@webgestor/invoices/web';
import { IntegrationBanner } from '@webgestor/stores/web';
import { BackgroundWork, Banner, useApi, useRights } from '@webgestor/ui';
import type { ReactNode } from 'react';

export function Banners(): ReactNode {
  const { demonstracao } = useRights();
  const mayFound = useApi(signInContract.installation, demonstracao ? {} : null).data?.cria_rede;
  return (
    <>
      {demonstracao && (
        <Banner
          color="yellow"
          Icon={IconFlask}
          link={mayFound ? { to: '/auth/cadastrar', label: 'Criar minha rede' } : undefined}
        >
          Esta é uma rede de exemplo, com dados inventados. Mexa à vontade.
        </Banner>
      )}
      <BackgroundWork />
      <IntegrationBanner />
      <CancellationBanner />
    </>
  );
}
