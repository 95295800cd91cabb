import { ColorSwatch, Group, Paper, Skeleton, Text, UnstyledButton } from '@mantine/core';
import { IconTrophy } from '@tabler/icons-react';
import { decimal, formatMoney, formatPercent, hourBand } from '@webgestor/core';
import { Failure, Panel, useApi } from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { type ChartFilter, hourLabel, type Week, weekChart } from './charts.contract.ts';
import { AxisChart } from './AxisChart.tsx';
import { NoSales } from './ChartPanel.tsx';
import './week.css';

const BANDS = {
  idle: { color: 'gray-5', label: 'Sem vendas' },
  calm: { color: 'green-6', label: 'Até 5% do dia' },
  busy: { color: 'yellow-6', label: 'Até 10%' },
  peak: { color: 'red-6', label: 'Acima de 10%' },
};

const colorOf = ({ color }: { color: string }): string => `var(--mantine-color-${color})`;

function Peaks({ day: { dia, total, horas } }: { day: Week['dia'][number] }): ReactNode {
  const valores = horas.map(({ valor }) => valor);
  return (
    <>
      <AxisChart
        inTime
        title={`Vendas por hora: ${dia}`}
        labels={horas.map((_hour, index) => hourLabel(index))}
        series={[{ nome: dia, valores }]}
        fills={valores.map((valor) => colorOf(BANDS[hourBand(valor, total)]))}
      />
      <Group gap="md" justify="center" fz="xs">
        {Object.values(BANDS).map((band) => (
          <Group key={band.label} gap={6}>
            <ColorSwatch color={colorOf(band)} size={10} withShadow={false} /> {band.label}
          </Group>
        ))}
      </Group>
    </>
  );
}

export function WeekPanel({ filter }: { filter: ChartFilter }): ReactNode {
  const { data, error, refetch, isFetching } = useApi(weekChart, filter);
  const [pointed, setPointed] = useState<string | null>(null);
  if (error)
    return (
      <Paper withBorder>
        <Failure error={error} retry={refetch} />
      </Paper>
    );
  if (!data) return <Skeleton h={440} />;
  const { semana, dia: days, total } = data.lista;
  const day = days.find(({ dia }) => dia === pointed) ?? days[0]!;
  const hasSold = (valor: string): boolean => !decimal(valor).isZero();
  return (
    <>
      <div className="week-days" role="group" aria-label="Estatística Semanal" aria-busy={isFetching}>
        {semana.map(({ dia, valor, porcentagem }, rank) => (
          <UnstyledButton
            key={dia}
            className="week-day tabular"
            aria-pressed={dia === day.dia}
            onClick={() => setPointed(dia)}
            onMouseEnter={() => setPointed(dia)}
          >
            <Text span size="sm" fw={560}>
              {dia} {rank === 0 && hasSold(valor) && <IconTrophy size={14} role="img" aria-label="Melhor dia" />}
            </Text>
            <Text span fz={15} fw={hasSold(valor) ? 640 : 400} c={hasSold(valor) ? undefined : 'dimmed'}>
              {hasSold(valor) ? formatMoney(valor) : 'Sem movimento'}
            </Text>
            <Text span size="xs" c="dimmed" mih={17}>
              {hasSold(valor) && porcentagem && formatPercent(porcentagem)}
            </Text>
          </UnstyledButton>
        ))}
      </div>
      <Panel
        title={`Pico de atendimento diário: ${day.dia}`}
        aside={
          <Text size="xs" c="dimmed" className="tabular">
            Clique em um dia da semana acima · Total do período {formatMoney(total)}
          </Text>
        }
      >
        {hasSold(day.total) ? <Peaks day={day} /> : <NoSales />}
      </Panel>
    </>
  );
}
