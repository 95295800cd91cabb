import { Box } from '@mantine/core';
import { useElementSize } from '@mantine/hooks';
import { formatMoney, formatPercent, formatQuantity } from '@webgestor/core';
import { chartTooltip, inBrief, LABEL_AXIS, ownFill, VALUE_AXIS } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { VictoryAxis, VictoryBar, VictoryChart, VictoryLine, VictoryVoronoiContainer } from 'victory';
import type { ParetoPoint } from './statistics.contract.ts';

const HEIGHT = 222;

interface ParetoProps {
  points: readonly ParetoPoint[];
  /** A Mantine colour for each class. */
  colors: Record<string, string>;
  counts: boolean;
}

/** Products by rank: each one's value as a bar, and the share of all up to it as a line. */
export function ParetoChart({ points, colors, counts }: ParetoProps): ReactNode {
  const { ref, width } = useElementSize();
  const highest = Math.max(Number(points[0]!.valor), 1);
  const last = points.at(-1)!.posicao;
  const data = points.map(({ posicao, valor, acumulado, classe }) => ({
    x: posicao,
    bar: Math.max(Number(valor), 0) / highest,
    share: Number(acumulado) / 100,
    fill: `var(--mantine-color-${colors[classe]}-6)`,
    tip: `${posicao}º produto, classe ${classe}\n${(counts ? formatQuantity : formatMoney)(valor)}\nAcumulado: ${formatPercent(acumulado)}`,
  }));
  const quarters = [0, 0.25, 0.5, 0.75, 1];
  const margin = last / points.length / 2;
  return (
    <Box ref={ref} h={HEIGHT} role="img" aria-label="Diagrama de Pareto">
      {width > 0 && (
        <VictoryChart
          width={width}
          height={HEIGHT}
          padding={{ top: 14, right: 48, bottom: 42, left: 62 }}
          domain={{ x: [1 - margin, last + margin], y: [0, 1] }}
          containerComponent={
            <VictoryVoronoiContainer
              role="presentation"
              voronoiDimension="x"
              voronoiBlacklist={['bars']}
              labels={({ datum }) => (datum as { tip: string }).tip}
              labelComponent={chartTooltip}
            />
          }
        >
          <VictoryAxis
            crossAxis={false}
            offsetY={42}
            style={LABEL_AXIS}
            label="Produtos, do maior ao menor"
            tickFormat={(rank: number) => (Number.isInteger(rank) ? formatQuantity(String(rank)) : '')}
          />
          <VictoryAxis
            dependentAxis
            offsetX={62}
            style={VALUE_AXIS}
            tickValues={quarters}
            tickFormat={(part: number) => inBrief(part * highest)}
          />
          <VictoryAxis
            dependentAxis
            orientation="right"
            offsetX={48}
            style={VALUE_AXIS}
            tickValues={quarters}
            tickFormat={(part: number) => `${part * 100}%`}
          />
          <VictoryBar
            name="bars"
            data={data}
            y="bar"
            barWidth={((width - 110) / points.length) * 0.8}
            style={{ data: { fill: ownFill } }}
          />
          <VictoryLine
            data={data}
            y="share"
            style={{ data: { stroke: 'var(--mantine-color-text)', strokeWidth: 1.5 } }}
          />
        </VictoryChart>
      )}
    </Box>
  );
}
