import { Paper, SimpleGrid, Skeleton, Text } from '@mantine/core';
import { IconCash, IconChecklist, IconHeartHandshake, IconReceipt, IconTruckDelivery } from '@tabler/icons-react';
import { pluralise } from '@webgestor/contract';
import { formatMoney, formatPercent, percentOf } from '@webgestor/core';
import { useCurrentStore } from '@webgestor/stores/web';
import { Banner, Doughnut, Failure, linkTo, Page, Panel, Stat, useApi } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { Attention } from '../attention/Attention.tsx';
import { firstSteps, welcomeScreen } from '../welcome/welcome.contract.ts';
import { dashboardContract } from './dashboard.contract.ts';

const POLLING = { pollMs: 60_000 };

function Totals(): ReactNode {
  const { data, error, refetch } = useApi(dashboardContract.totals, { tipo: 'mes' }, POLLING);
  if (error)
    return (
      <Paper withBorder>
        <Failure error={error} retry={refetch} />
      </Paper>
    );
  const totals = data?.lista;
  const share = totals && percentOf(totals.farmaciaP, totals.venda_total, 1);
  return (
    <SimpleGrid cols={{ base: 2, md: 4 }} spacing="sm">
      <Stat
        Icon={IconCash}
        label="Vendas"
        value={totals && formatMoney(totals.venda_total)}
        note={totals ? pluralise(totals.quantidade, 'venda no mês', 'vendas no mês') : ''}
      />
      <Stat
        Icon={IconHeartHandshake}
        label="Farmácia Popular"
        value={totals && formatMoney(totals.farmaciaP)}
        note={share ? `${formatPercent(share, 1)} das vendas` : ''}
      />
      <Stat Icon={IconReceipt} label="Ticket Médio" value={totals && formatMoney(totals.ticketi)} note="por venda" />
      <Stat
        Icon={IconTruckDelivery}
        label="Compras"
        value={totals && formatMoney(totals.compras)}
        note={totals ? pluralise(totals.notas, 'nota recebida', 'notas recebidas') : ''}
      />
    </SimpleGrid>
  );
}

function StoreShares({
  title,
  endpoint,
  tipo,
}: {
  title: string;
  endpoint: typeof dashboardContract.sales;
  tipo?: 'mes';
}): ReactNode {
  const { data, error, refetch } = useApi(endpoint, { tipo }, POLLING);
  const chart = error ? undefined : data?.lista;
  return (
    <Panel
      title={title}
      aside={
        chart && (
          <Text size="sm" fw={620} className="figure">
            {formatMoney(chart.total)}
          </Text>
        )
      }
    >
      {error && <Failure error={error} retry={refetch} />}
      {chart && (
        <Doughnut
          title={title}
          slices={chart.lojas.map((label, index) => ({ label, amount: chart.valores[index]! }))}
        />
      )}
      {!chart && !error && <Skeleton h={148} />}
    </Panel>
  );
}

export function DashboardScreen(): ReactNode {
  const { stores, store } = useCurrentStore();
  const hasSales = useApi(firstSteps, {}).data?.vendas;
  const month = new Date().toLocaleDateString('pt-BR', { month: 'long', year: 'numeric', timeZone: store?.fuso });
  return (
    <Page title="Principal" subtitle={`${stores.length === 1 ? store?.fantasia : 'Todas as suas lojas'}, em ${month}`}>
      {hasSales === false && (
        <Banner
          color="brand"
          Icon={IconChecklist}
          link={{ to: linkTo(welcomeScreen), label: 'Ver os primeiros passos' }}
        >
          Ainda não chegou nenhuma venda.
        </Banner>
      )}
      <Totals />
      <Attention />
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing="sm">
        <StoreShares title="Vendas Diárias" endpoint={dashboardContract.sales} />
        <StoreShares title="Vendas Mensal" endpoint={dashboardContract.sales} tipo="mes" />
        <StoreShares title="Vendas Farmácia Popular Diárias" endpoint={dashboardContract.popularPharmacy} />
        <StoreShares title="Vendas Farmácia Popular Mensal" endpoint={dashboardContract.popularPharmacy} tipo="mes" />
      </SimpleGrid>
    </Page>
  );
}
