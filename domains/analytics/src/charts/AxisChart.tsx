import { Box, ColorSwatch, Group } from '@mantine/core';
import { useElementSize } from '@mantine/hooks';
import { formatDecimal, formatMoney, formatQuantity } from '@webgestor/core';
import { CHART_TEXT, chartTooltip, inBrief, LABEL_AXIS, ownFill, seriesColor, VALUE_AXIS } from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import {
  VictoryAxis,
  VictoryBar,
  VictoryChart,
  VictoryContainer,
  VictoryLine,
  VictoryScatter,
  VictoryStack,
} from 'victory';

export interface Series {
  nome: string;
  /** Null is unknown, and draws nothing. */
  valores: readonly (string | null)[];
}

export interface AxisChartProps {
  title: string;
  labels: readonly string[];
  series: readonly Series[];
  /** How several series share a label. */
  shape?: 'stacked' | 'grouped' | 'lines';
  /** The labels are moments, which always run from left to right. */
  inTime?: boolean;
  counts?: boolean;
  /** A colour for each bar of a single series. */
  fills?: readonly string[];
}

/** Past this many labels the bars lie down, so that each has a line of its own. */
const MOST_UPRIGHT = 15;
const [CHARACTER, UPRIGHT_HEIGHT] = [6.1, 300];

function shortened(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

function wrapped(text: string, length: number): string {
  const lines = text.match(new RegExp(`\\S.{0,${length - 1}}(?=\\s|$)|\\S+`, 'g')) ?? [];
  return [...lines.slice(0, 2), lines.slice(2).join(' ')]
    .map((line) => shortened(line, length))
    .join('\n')
    .trim();
}

function layoutOf({ labels, series, shape, inTime }: AxisChartProps, width: number) {
  const horizontal = !inTime && (labels.length > MOST_UPRIGHT || width / labels.length < 66);
  const bars = shape === 'grouped' ? series.length : 1;
  if (horizontal) {
    const length = Math.min(Math.max(...labels.map((label) => label.length)), 44, Math.floor(width / 3 / CHARACTER));
    const padding = { top: 6, right: series.length === 1 ? 96 : 20, bottom: 26, left: length * CHARACTER + 20 };
    const slot = 10 + 12 * bars;
    const textOf = (label: string): string => shortened(label, length);
    return { horizontal, padding, slot, height: labels.length * slot + 32, barWidth: bars > 1 ? 11 : 14, textOf };
  }
  const slot = (width - 76) / labels.length;
  const every = Math.ceil(((labels[0]?.length ?? 0) * CHARACTER + 10) / slot);
  const textOf = (label: string, index: number): string =>
    inTime ? (index % every === 0 ? label : '') : wrapped(label, Math.max(Math.floor(slot / CHARACTER) - 2, 4));
  const padding = { top: 22, right: 14, bottom: inTime ? 26 : 50, left: 62 };
  return { horizontal, padding, slot, height: UPRIGHT_HEIGHT, barWidth: Math.min((slot * 0.7) / bars, 72), textOf };
}

function Legend({
  series,
  onPoint,
}: {
  series: readonly Series[];
  onPoint: (index: number | null) => void;
}): ReactNode {
  return (
    <Group gap="4px 14px" justify="center" mb={4} onMouseLeave={() => onPoint(null)}>
      {series.map(({ nome }, index) => (
        <Group key={index} gap={6} wrap="nowrap" fz="xs" onMouseEnter={() => onPoint(index)}>
          <ColorSwatch color={seriesColor(index)} size={10} withShadow={false} /> {nome}
        </Group>
      ))}
    </Group>
  );
}

/** Bars or lines over labels. Pointing at a series in the legend fades the others. */
export function AxisChart(props: AxisChartProps): ReactNode {
  const { title, labels, series, shape = 'stacked', counts, fills } = props;
  const { ref, width } = useElementSize();
  const [pointed, setPointed] = useState<number | null>(null);
  const { horizontal, padding, slot, height, barWidth, textOf } = layoutOf(props, width || 800);
  const isSingle = series.length === 1 && shape !== 'lines';
  const opacityOf = (index: number): number => (pointed === null || pointed === index ? 1 : 0.12);
  const shift = (index: number): number =>
    shape === 'grouped' ? ((index - (series.length - 1) / 2) * (barWidth + 1)) / slot : 0;
  const data = series.map(({ nome, valores }, index) =>
    valores.map((valor, place) => ({
      x: place + 1 + shift(index),
      y: Number(valor),
      fill: fills?.[place] ?? seriesColor(index),
      label: [
        labels[place],
        `${isSingle ? '' : `${nome}: `}${valor === null ? '–' : (counts ? formatQuantity : formatMoney)(valor)}`,
      ].join('\n'),
    })),
  );
  const bars = data.map((points, index) => (
    <VictoryBar
      key={index}
      data={points}
      barWidth={barWidth}
      labelComponent={chartTooltip}
      style={{ data: { fill: ownFill, opacity: opacityOf(index) } }}
    />
  ));
  const lines = data.flatMap((points, index) => [
    <VictoryLine
      key={`line ${index}`}
      data={points.map(({ x, y }) => ({ x, y }))}
      style={{ data: { stroke: seriesColor(index), strokeWidth: 2, opacity: opacityOf(index) } }}
    />,
    <VictoryScatter
      key={index}
      data={points}
      size={3.5}
      labelComponent={chartTooltip}
      style={{ data: { fill: ownFill, opacity: opacityOf(index) } }}
    />,
  ]);
  const written = series[0]!.valores.map((valor, place) => {
    const exact = valor === null ? '–' : (counts ? formatQuantity : formatDecimal)(valor);
    const label = horizontal || slot > 84 ? exact : slot > 42 && Number(valor) !== 0 ? inBrief(Number(valor)) : '';
    return { x: place + 1, y: Math.max(Number(valor), 0), label };
  });
  const values = data.flat().map(({ y }) => y);
  return (
    <div>
      {!isSingle && <Legend series={series} onPoint={setPointed} />}
      <Box ref={ref} h={height} role="img" aria-label={title}>
        {width > 0 && (
          <VictoryChart
            containerComponent={<VictoryContainer role="presentation" />}
            {...{ width, height, padding, horizontal }}
            domain={{ x: [0.5, labels.length + 0.5], ...(values.every((y) => y === 0) && { y: [0, 1] }) }}
            minDomain={values.every((y) => y >= 0) ? { y: 0 } : undefined}
          >
            <VictoryAxis
              dependentAxis
              crossAxis={false}
              orientation={horizontal ? 'bottom' : 'left'}
              {...(horizontal ? { offsetY: padding.bottom } : { offsetX: padding.left })}
              style={VALUE_AXIS}
              tickCount={
                horizontal
                  ? Math.max(Math.min(Math.floor((width - padding.left - padding.right) / 80), 5), 2)
                  : undefined
              }
              tickFormat={inBrief}
            />
            <VictoryAxis
              invertAxis={horizontal}
              {...(horizontal ? { offsetX: padding.left } : { offsetY: padding.bottom })}
              style={LABEL_AXIS}
              tickValues={labels.map((_label, index) => index + 1)}
              tickFormat={(place: number) => textOf(labels[place - 1] ?? '', place - 1)}
            />
            {isSingle && (
              <VictoryScatter
                data={written}
                size={0}
                style={{
                  data: { fill: 'none' },
                  labels: { ...CHART_TEXT, fill: 'var(--mantine-color-text)', padding: 5 },
                }}
              />
            )}
            {shape === 'lines' ? lines : shape === 'grouped' ? bars : <VictoryStack>{bars}</VictoryStack>}
          </VictoryChart>
        )}
      </Box>
    </div>
  );
}
