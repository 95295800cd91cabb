import { ColorSwatch, Flex, Group, ScrollArea, Stack, Text } from '@mantine/core';
import { decimal, formatDecimal, formatMoney, formatPercent, formatQuantity, percentOf, sum } from '@webgestor/core';
import type { ReactNode } from 'react';
import { VictoryContainer, VictoryPie, VictoryTooltip } from 'victory';

export interface Slice {
  label: string;
  amount: string;
}

const HUES = ['brand', 'indigo', 'orange', 'grape', 'cyan', 'lime', 'pink', 'yellow', 'blue', 'red'];

export function seriesColor(index: number): string {
  return `var(--mantine-color-${HUES[index % HUES.length]}-${index < HUES.length ? 6 : 3})`;
}

export const chartTooltip = (
  <VictoryTooltip
    renderInPortal={false}
    constrainToVisibleArea
    flyoutPadding={6}
    flyoutStyle={{ fill: 'var(--mantine-color-body)', stroke: 'var(--line)' }}
    style={{ fill: 'var(--mantine-color-text)', fontFamily: 'inherit', fontSize: 11 }}
  />
);

interface DoughnutProps {
  title: string;
  slices: readonly Slice[];
  size?: number;
  /** The amounts are counts, and not money. */
  counts?: boolean;
}

/** Shares of a whole. The legend carries every figure, so nothing depends on colour or on hovering. */
export function Doughnut({ title, slices, size = 148, counts }: DoughnutProps): ReactNode {
  const [inFull, inShort] = counts ? [formatQuantity, formatQuantity] : [formatMoney, formatDecimal];
  const total = sum(slices.map(({ amount }) => amount));
  const shareOf = (amount: string): string => {
    const share = percentOf(amount, total, 1);
    return share ? formatPercent(share, 1) : '–';
  };
  const drawn = slices.flatMap(({ label, amount }, index) =>
    decimal(amount).gt(0)
      ? [{ x: label, y: Number(amount), fill: seriesColor(index), label: `${inFull(amount)}\n${shareOf(amount)}` }]
      : [],
  );

  return (
    <Flex gap="lg" align="center" direction={{ base: 'column', xs: 'row' }}>
      <Flex w={size} h={size} flex="none" aria-hidden>
        <VictoryPie
          width={size}
          height={size}
          padding={2}
          innerRadius={size * 0.33}
          padAngle={drawn.length > 1 ? 1.5 : 0}
          data={drawn.length > 0 ? drawn : [{ x: 'nenhuma', y: 1, fill: 'var(--line)', label: 'nenhuma\n0' }]}
          style={{ data: { fill: ({ datum }) => (datum as { fill: string }).fill } }}
          labelComponent={chartTooltip}
          containerComponent={<VictoryContainer title={title} />}
        />
      </Flex>
      <ScrollArea.Autosize
        mah={size}
        flex={1}
        miw={0}
        w="100%"
        type="auto"
        scrollbars="y"
        offsetScrollbars="present"
        viewportProps={{ tabIndex: slices.length > 5 ? 0 : undefined }}
      >
        <Stack gap={8}>
          {(slices.length > 0 ? slices : [{ label: 'nenhuma', amount: '0' }]).map(({ label, amount }, index) => (
            <Group key={index} gap="xs" wrap="nowrap">
              <ColorSwatch color={seriesColor(index)} size={10} withShadow={false} flex="none" />
              <Text size="sm" lineClamp={1} flex={1} title={label}>
                {label}
              </Text>
              <Text size="sm" fw={540} className="figure">
                {inShort(amount)}
              </Text>
              <Text size="xs" c="dimmed" w={48} className="figure">
                {shareOf(amount)}
              </Text>
            </Group>
          ))}
        </Stack>
      </ScrollArea.Autosize>
    </Flex>
  );
}
