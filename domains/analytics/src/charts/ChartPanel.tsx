import { Box, Skeleton, Text } from '@mantine/core';
import { IconChartBarOff } from '@tabler/icons-react';
import { columnOf, type OutputOf } from '@webgestor/contract';
import { formatMoney, formatQuantity, sum } from '@webgestor/core';
import { Doughnut, Failure, Notice, Panel, useApi } from '@webgestor/ui';
import { type ReactNode, useMemo } from 'react';
import { ReportGrid } from '../reporting/ReportGrid.tsx';
import { UncostedNote } from '../reporting/UncostedNote.tsx';
import { UNCOSTED_COLUMN } from '../statistics/statistics.contract.ts';
import { AxisChart, type AxisChartProps, type Series } from './AxisChart.tsx';
import { type ChartFilter, type ChartName, charts } from './charts.contract.ts';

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

type Answer = OutputOf<typeof charts.byStore>;

function tableOf({ of, figure = 'Vendas', pair, counts, chart }: ChartType, { lista, linhas, somas }: Answer) {
  const columns = [
    columnOf.text('nome', of),
    ...(pair ? [columnOf.amount('valor1', pair[0])] : []),
    UNCOSTED_COLUMN,
    (counts ? columnOf.count : columnOf.amount)('valor', figure),
    ...(pair ? [(chart === 'ticket' ? columnOf.count : columnOf.amount)('valor2', pair[1])] : []),
    ...lista.series.map(({ nome }, index) => columnOf.amount(`serie${index}`, nome)),
  ];
  return { columns, page: { lista: linhas, registros: linhas.length, somas } };
}

function seriesOf({ figure = 'Vendas', pair, shape }: ChartType, { lista, linhas }: Answer): Series[] {
  const { valor1, sem_custo, series } = lista;
  if (series.length > 0) return series;
  const main = { nome: figure, valores: linhas.map(({ valor }) => valor ?? null) };
  const uncosted = sum(sem_custo).isZero() ? [] : [{ nome: 'Vendas sem custo', valores: sem_custo }];
  return pair && shape === 'grouped' ? [{ nome: pair[0], valores: valor1 }, main, ...uncosted] : [main];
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
  const whole = answer?.somas.valor;
  const total =
    chart && `${type.pair ? type.figure : 'Total'} ${whole ? (counts ? formatQuantity : formatMoney)(whole) : '–'}`;
  return (
    <>
      <UncostedNote amount={answer?.somas.sem_custo} />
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
        {answer &&
          answer.linhas.length > 0 &&
          (asPie && whole ? (
            <Box maw={860} mx="auto">
              <Doughnut
                title={title}
                size={300}
                counts={counts}
                slices={answer.linhas.flatMap(({ nome, valor }) => (valor ? { label: nome!, amount: valor } : []))}
              />
            </Box>
          ) : (
            <AxisChart
              {...{ title, counts, shape, inTime }}
              labels={answer.lista.lojas}
              series={seriesOf(type, answer)}
            />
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
