import { Box, Skeleton, Text } from '@mantine/core';
import { IconChartBarOff } from '@tabler/icons-react';
import { columnOf, type OutputOf } from '@webgestor/contract';
import { formatMoney, formatQuantity, sum } from '@webgestor/core';
import { Doughnut, Failure, Notice, Panel, useApi } from '@webgestor/ui';
import { type ReactNode, useMemo } from 'react';
import { ReportGrid } from '../reporting/ReportGrid.tsx';
import { AxisChart, type AxisChartProps, type Series } from './AxisChart.tsx';
import { type ChartData, type ChartFilter, type ChartName, charts } from './charts.contract.ts';

export interface ChartType {
  label: string;
  chart: ChartName;
  /** What the labels name, and what `valores` is. */
  of: string;
  figure?: string;
  /** The titles of `valor1` and `valor2`. */
  pair?: [string, string];
  shape?: AxisChartProps['shape'];
  inTime?: boolean;
  counts?: boolean;
}

export const hasPie = ({ chart, inTime }: ChartType): boolean => !inTime && chart !== 'paymentsByStore';

export function NoSales(): ReactNode {
  return <Notice Icon={IconChartBarOff} title="Sem movimento" hint="Nenhuma venda neste período, com estes filtros." />;
}

function tableOf(
  { of, figure = 'Vendas', pair, counts, chart }: ChartType,
  { lista, linhas }: OutputOf<typeof charts.byStore>,
) {
  const totalOf = (figures: readonly string[]): string => sum(figures).toFixed(2);
  const columns = [
    columnOf.text('nome', of),
    ...(pair ? [columnOf.amount('valor1', pair[0])] : []),
    (counts ? columnOf.count : columnOf.amount)('valor', figure),
    ...(pair ? [(chart === 'ticket' ? columnOf.count : columnOf.amount)('valor2', pair[1])] : []),
    ...lista.series.map(({ nome }, index) => columnOf.amount(`serie${index}`, nome)),
  ];
  const somas = {
    valor: lista.total,
    valor1: totalOf(lista.valor1),
    valor2: totalOf(lista.valor2),
    ...Object.fromEntries(lista.series.map(({ valores }, index) => [`serie${index}`, totalOf(valores)])),
  };
  return { columns, page: { lista: linhas, registros: linhas.length, somas } };
}

function seriesOf({ figure = 'Vendas', pair, shape }: ChartType, { valores, valor1, series }: ChartData): Series[] {
  const main = { nome: figure, valores };
  if (series.length > 0) return series;
  return pair && shape === 'grouped' ? [{ nome: pair[0], valores: valor1 }, main] : [main];
}

/** A chart, and the table of its figures. */
export function ChartPanel({
  type,
  filter,
  asPie,
}: {
  type: ChartType;
  filter: ChartFilter;
  asPie: boolean;
}): ReactNode {
  const query = useApi(charts[type.chart], filter);
  const answer = query.error ? undefined : query.data;
  const table = useMemo(() => answer && tableOf(type, answer), [type, answer]);
  const { label: title, counts, shape, inTime } = type;
  const chart = answer?.lista;
  const total = chart && `${type.pair ? type.figure : 'Total'} ${(counts ? formatQuantity : formatMoney)(chart.total)}`;
  return (
    <>
      <Panel
        title={title}
        aria-busy={query.isFetching}
        aside={
          <Text size="sm" fw={620} className="figure">
            {total}
          </Text>
        }
      >
        {query.error && <Failure error={query.error} retry={query.refetch} />}
        {query.isPending && <Skeleton h={300} />}
        {chart?.lojas.length === 0 && <NoSales />}
        {chart &&
          chart.lojas.length > 0 &&
          (asPie ? (
            <Box maw={860} mx="auto">
              <Doughnut
                title={title}
                size={300}
                counts={counts}
                slices={chart.lojas.map((label, index) => ({ label, amount: chart.valores[index]! }))}
              />
            </Box>
          ) : (
            <AxisChart {...{ title, counts, shape, inTime }} labels={chart.lojas} series={seriesOf(type, chart)} />
          ))}
      </Panel>
      {table && table.page.registros > 0 && (
        <ReportGrid
          label={`Tabela: ${title}`}
          {...table}
          source={{ ...query, request: query.request && { ...query.request, lista: 'linhas' } }}
        />
      )}
    </>
  );
}
