import { Badge, SimpleGrid, Skeleton, Stack, Text } from '@mantine/core';
import { IconTrendingDown, IconTrendingUp } from '@tabler/icons-react';
import { decimal, formatDate, formatMoney, formatPercent } from '@webgestor/core';
import { UrlStoreFilter } from '@webgestor/stores/web';
import { Failure, Page, Panel, urlNumber, useApi, useUrlState } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { FileButtons } from '../reporting/FileButtons.tsx';
import { codesOf } from '../statistics/statistic-shape.contract.ts';
import { PROJECTED_PERIODS, projectionContract } from './projection.contract.ts';

const POLLING = { pollMs: 120_000 };

function Sold({
  label,
  revenue,
  profit,
  uncosted,
  size,
}: {
  label: string;
  revenue: string;
  profit: string | null;
  /** Null for those who may not see costs. */
  uncosted: string | null;
  size: number;
}): ReactNode {
  return (
    <div role="group" aria-label={label} className="tabular">
      <Text size="xs" c="dimmed">
        {label}
      </Text>
      <Text fz={size} fw={640}>
        {formatMoney(revenue)}
      </Text>
      {uncosted && <Text size="sm">{profit ? `Lucro de ${formatMoney(profit)}` : 'Lucro: –'}</Text>}
      {uncosted && !decimal(uncosted).isZero() && (
        <Text size="xs" c="dimmed">
          {formatMoney(uncosted)} sem custo conhecido, fora do lucro
        </Text>
      )}
    </div>
  );
}

function Variation({ percent }: { percent: string | null }): ReactNode {
  if (percent === null)
    return (
      <Badge color="gray" size="lg">
        Sem base de comparação
      </Badge>
    );
  const fell = decimal(percent).isNegative();
  return (
    <Badge
      color={fell ? 'red' : 'green'}
      size="lg"
      title="Variação sobre o ano anterior"
      leftSection={fell ? <IconTrendingDown size={15} /> : <IconTrendingUp size={15} />}
    >
      {fell ? '' : '+'}
      {formatPercent(percent)}
    </Badge>
  );
}

function Period({ tipo, filial_id }: { tipo: keyof typeof PROJECTED_PERIODS; filial_id: number | null }): ReactNode {
  const { data, error, refetch } = useApi(projectionContract.read, { tipo, filial_id }, POLLING);
  const figures = error ? undefined : data?.lista;
  return (
    <Panel title={PROJECTED_PERIODS[tipo]} aside={figures && <Variation percent={figures.variacao} />}>
      {error && <Failure error={error} retry={refetch} />}
      {!figures && !error && <Skeleton h={240} />}
      {figures && (
        <Stack gap="md">
          <Sold
            label="Vendas até agora"
            revenue={figures.momento}
            profit={figures.momentoLucro}
            uncosted={figures.momentoSemCusto}
            size={26}
          />
          <Sold
            label={
              figures.anteriorDesde
                ? `Ano anterior, com vendas só desde ${formatDate(figures.anteriorDesde)}`
                : 'Ano anterior, até o mesmo dia e hora'
            }
            revenue={figures.anteriorDiaHora}
            profit={figures.anteriorDiaHoraLucro}
            uncosted={figures.anteriorDiaHoraSemCusto}
            size={17}
          />
          <div role="group" aria-label="Projeção" className="ruled tabular">
            <Text size="xs" c="dimmed">
              Projeção
            </Text>
            <Text fz={22} fw={640} c="var(--mantine-color-brand-light-color)">
              {formatMoney(figures.projecao)}
            </Text>
          </div>
        </Stack>
      )}
    </Panel>
  );
}

export function ProjectionScreen(): ReactNode {
  const [url] = useUrlState({ loja: '0' });
  const filial_id = urlNumber(url.loja);
  const title = 'Estatística de Projeção';
  return (
    <Page
      title={title}
      subtitle="Valores baseados no dia e hora atual"
      actions={
        <>
          <UrlStoreFilter all="Todas as lojas" />
          <FileButtons title={title} files={projectionContract} input={{ filial_id }} />
        </>
      }
    >
      <SimpleGrid cols={{ base: 1, md: 3 }} spacing="sm">
        {codesOf(PROJECTED_PERIODS).map((tipo) => (
          <Period key={tipo} tipo={tipo} filial_id={filial_id} />
        ))}
      </SimpleGrid>
      <Text size="xs" c="dimmed">
        A projeção soma ao que já foi vendido o que falta do período, pela média de cada dia da semana e de cada hora
        nas últimas oito semanas. A do ano segue também a sazonalidade do ano anterior.
      </Text>
    </Page>
  );
}
