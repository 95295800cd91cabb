import { Box } from '@mantine/core';
import { useElementSize } from '@mantine/hooks';
import { formatDate, formatMoney, type IsoDate } from '@webgestor/core';
import { CHART_TEXT, chartTooltip, inBrief, LABEL_AXIS, VALUE_AXIS } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { VictoryArea, VictoryAxis, VictoryChart, VictoryContainer, VictoryLine, VictoryScatter } from 'victory';
import type { ForecastDay } from './forecast.contract.ts';

const [HEIGHT, PADDING] = [250, { top: 24, right: 22, bottom: 26, left: 62 }];
const [ACCENT, RED] = ['var(--mantine-primary-color-filled)', 'var(--mantine-color-red-text)'];

const shortDate = (day: IsoDate): string => formatDate(day).slice(0, 5);

/** The cash at the end of each day, with the first day below zero named on it. */
export function ForecastChart({
  days,
  runsOutOn,
}: {
  days: readonly ForecastDay[];
  runsOutOn: IsoDate | null;
}): ReactNode {
  const { ref, width } = useElementSize();
  const points = days.map(({ dia, acumulado }, x) => ({
    x,
    y: Number(acumulado),
    label: `${formatDate(dia)}\n${formatMoney(acumulado)}`,
  }));
  const values = points.map(({ y }) => y);
  const [low, high] = [1.05 * Math.min(0, ...values), 1.05 * Math.max(1, ...values)];
  const every = Math.ceil((days.length * 56) / Math.max(width - 84, 56));
  const dry = days.findIndex(({ dia }) => dia === runsOutOn);
  return (
    <Box ref={ref} h={HEIGHT} role="img" aria-label="Saldo previsto no fim de cada dia">
      {width > 0 && (
        <VictoryChart
          containerComponent={<VictoryContainer role="presentation" />}
          width={width}
          height={HEIGHT}
          padding={PADDING}
          domain={{ y: [low, high] }}
        >
          <VictoryAxis dependentAxis crossAxis={false} style={VALUE_AXIS} tickFormat={inBrief} />
          <VictoryAxis
            crossAxis={false}
            offsetY={PADDING.bottom}
            style={LABEL_AXIS}
            tickValues={points.map(({ x }) => x).filter((x) => x % every === 0)}
            tickFormat={(x: number) => shortDate(days[x]!.dia)}
          />
          {[ACCENT, RED].map((fill) => (
            <VictoryArea
              key={fill}
              interpolation="stepAfter"
              data={points.map(({ x, y }) => ({ x, y: fill === RED ? Math.min(y, 0) : Math.max(y, 0), y0: 0 }))}
              style={{ data: { fill, fillOpacity: 0.12 } }}
            />
          ))}
          <VictoryLine
            interpolation="stepAfter"
            data={points.map(({ x, y }) => ({ x, y }))}
            style={{ data: { stroke: ACCENT, strokeWidth: 2 } }}
          />
          {dry >= 0 && (
            <VictoryLine
              data={[low, high].map((y) => ({ x: dry, y }))}
              style={{ data: { stroke: RED, strokeWidth: 1.5, strokeDasharray: '4 3' } }}
            />
          )}
          {dry >= 0 && (
            <VictoryScatter
              data={[{ x: dry, y: high, label: `Falta dinheiro em ${shortDate(runsOutOn!)}` }]}
              size={0}
              style={{
                data: { fill: 'none' },
                labels: {
                  ...CHART_TEXT,
                  fill: RED,
                  fontWeight: 600,
                  padding: 6,
                  textAnchor: dry > days.length / 2 ? 'end' : 'start',
                },
              }}
            />
          )}
          <VictoryScatter
            data={points}
            size={days.length > 60 ? 2 : 3}
            labelComponent={chartTooltip}
            style={{
              data: {
                fill: ({ datum }) => ((datum as { y: number }).y < 0 ? RED : ACCENT),
                stroke: 'transparent',
                strokeWidth: 12,
              },
            }}
          />
        </VictoryChart>
      )}
    </Box>
  );
}
