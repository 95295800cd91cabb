import { Button, Paper, SimpleGrid, Skeleton, Text, Title } from '@mantine/core';
import { IconCash, IconChecklist, IconHeartHandshake, IconReceipt, IconTruckDelivery } from '@tabler/icons-react';
import { pluralise } from '@webgestor/contract';
import { formatMoney, formatPercent, percentOf } from '@webgestor/core';
import { useCurrentStore } from '@webgestor/stores/web';
import { Banner, Doughnut, Failure, linkTo, Page, Panel, Stat, useApi, useRights } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Attention } from '../attention/Attention.tsx';
import { firstSteps, welcomeScreen } from '../welcome/welcome.contract.ts';
import { dashboardContract } from './dashboard.contract.ts';
import { morningContract } from './morning.contract.ts';
import { Morning, SELDOM } from './Morning.tsx';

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

/** For an administrator, the way back to the first steps while some are missing. */
function StepsLeft(): ReactNode {
  const { administrador } = useRights();
  const left = useApi(firstSteps, administrador ? {} : null).data?.lista.filter(({ feito }) => !feito).length;
  if (!left) return null;
  return (
    <Button component={Link} to={linkTo(welcomeScreen)} variant="light" leftSection={<IconChecklist size={16} />}>
      {left > 1 ? 'Faltam' : 'Falta'} {pluralise(left, 'passo')} para os números certos
    </Button>
  );
}

export function DashboardScreen(): ReactNode {
  const { stores, store } = useCurrentStore();
  const lastSale = useApi(morningContract.sales, {}, SELDOM).data?.ultima_venda;
  const month = new Date().toLocaleDateString('pt-BR', { month: 'long', year: 'numeric', timeZone: store?.fuso });
  return (
    <Page
      title="Principal"
      subtitle={stores.length === 1 ? store?.fantasia : 'Todas as suas lojas'}
      actions={lastSale && <StepsLeft />}
    >
      {lastSale === null ? (
        <Banner
          color="brand"
          Icon={IconChecklist}
          link={{ to: linkTo(welcomeScreen), label: 'Ver os primeiros passos' }}
        >
          Ainda não chegou nenhuma venda.
        </Banner>
      ) : (
        <Morning />
      )}
      <Attention />
      <Title order={2} fz="sm" mt="xs">
        Em {month}, contando hoje
      </Title>
      <Totals />
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing="sm">
        <StoreShares title="Vendas Diárias" endpoint={dashboardContract.sales} />
        <StoreShares title="Vendas Mensal" endpoint={dashboardContract.sales} tipo="mes" />
        <StoreShares title="Vendas Farmácia Popular Diárias" endpoint={dashboardContract.popularPharmacy} />
        <StoreShares title="Vendas Farmácia Popular Mensal" endpoint={dashboardContract.popularPharmacy} tipo="mes" />
      </SimpleGrid>
    </Page>
  );
}
