import { Anchor } from '@mantine/core';
import { IconArrowsExchange } from '@tabler/icons-react';
import { pluck, pluralise } from '@webgestor/contract';
import { formatMoney, sum } from '@webgestor/core';
import { Banner } from '@webgestor/ui';
import type { ReactNode } from 'react';
import type { SpareOffer } from './spare.contract.ts';

export function SpareBanner({ offers, onOpen }: { offers: readonly SpareOffer[]; onOpen: () => void }): ReactNode {
  const products = new Set(pluck(offers, 'produto_id')).size;
  return (
    <Banner color="blue" Icon={IconArrowsExchange}>
      {pluralise(products, 'produto deste pedido sobra', 'produtos deste pedido sobram')} em outras lojas, no valor de{' '}
      {formatMoney(sum(offers.map(({ valor }) => valor ?? '0')))}.{' '}
      <Anchor component="button" inherit c="inherit" fw={600} underline="always" onClick={onOpen}>
        Transferir antes de comprar
      </Anchor>
    </Banner>
  );
}
