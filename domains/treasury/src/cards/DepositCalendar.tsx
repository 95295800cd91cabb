import './calendar.css';
import { ActionIcon, Group, Paper, Text, UnstyledButton } from '@mantine/core';
import { IconAlertTriangle, IconCheck, IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { indexBy, type OutputOf, pluck } from '@webgestor/contract';
import {
  addDays,
  addMonths,
  decimal,
  endOfMonth,
  formatDate,
  formatDecimal,
  formatMoney,
  type IsoDate,
  sum,
  weekdayOf,
} from '@webgestor/core';
import { inBrief } from '@webgestor/ui';
import type { ReactNode } from 'react';
import type { cardsContract } from './cards.contract.ts';

type Day = OutputOf<typeof cardsContract.calendar>['lista'][number];

interface CalendarProps {
  /** Its first day. */
  month: IsoDate;
  days: readonly Day[];
  today: IsoDate;
  chosen: IsoDate | null;
  onChoose: (day: IsoDate | null) => void;
  onMonth: (month: IsoDate) => void;
}

const WEEKDAYS = ['dom', 'seg', 'ter', 'qua', 'qui', 'sex', 'sáb'];
const MONTH_NAME = new Intl.DateTimeFormat('pt-BR', { month: 'long', year: 'numeric', timeZone: 'UTC' });

function markOf({ aberto, atrasado }: Day): { word: string; icon: ReactNode } | undefined {
  if (decimal(atrasado).gt(0)) return { word: 'com atraso', icon: <IconAlertTriangle size={13} className="bad" /> };
  return decimal(aberto).isZero() ? { word: 'baixado', icon: <IconCheck size={13} className="good" /> } : undefined;
}

/** What arrives on each day of a month, after fees. */
export function DepositCalendar({ month, days, today, chosen, onChoose, onMonth }: CalendarProps): ReactNode {
  const dueOn = indexBy(days, ({ dia }) => dia);
  const dates = Array.from({ length: Number(endOfMonth(month).slice(8)) }, (_, index) => addDays(month, index));
  return (
    <Paper withBorder p="xs" component="section" aria-label="Agenda de recebimentos">
      <Group gap={4} mb={4}>
        <ActionIcon
          variant="subtle"
          color="gray"
          aria-label="Mês anterior"
          onClick={() => onMonth(addMonths(month, -1))}
        >
          <IconChevronLeft size={16} />
        </ActionIcon>
        <Text size="sm" fw={600} w={140} ta="center">
          {MONTH_NAME.format(Date.parse(month)).replace(/^./, (initial) => initial.toUpperCase())}
        </Text>
        <ActionIcon variant="subtle" color="gray" aria-label="Próximo mês" onClick={() => onMonth(addMonths(month, 1))}>
          <IconChevronRight size={16} />
        </ActionIcon>
        <Text size="sm" ml="auto" pr={6} className="tabular">
          {formatMoney(sum(pluck(days, 'liquido')))}
        </Text>
      </Group>
      <div className="calendar">
        {WEEKDAYS.map((name) => (
          <Text key={name} size="xs" c="dimmed" px={6}>
            {name}
          </Text>
        ))}
        {dates.map((date, index) => {
          const day = dueOn.get(date);
          const mark = day && markOf(day);
          return (
            <UnstyledButton
              key={date}
              style={index === 0 ? { gridColumnStart: weekdayOf(date) + 1 } : undefined}
              aria-label={[formatDate(date), day && formatMoney(day.liquido), mark?.word].filter(Boolean).join(', ')}
              aria-pressed={date === chosen}
              aria-current={date === today ? 'date' : undefined}
              onClick={() => onChoose(date === chosen ? null : date)}
            >
              <span>
                {index + 1} {mark?.icon}
              </span>
              {day && (
                <>
                  <Text span size="sm" fw={560} className="figure" visibleFrom="sm">
                    {formatDecimal(day.liquido)}
                  </Text>
                  <Text span fz={10} className="figure" hiddenFrom="sm">
                    {inBrief(Math.round(Number(day.liquido)))}
                  </Text>
                </>
              )}
            </UnstyledButton>
          );
        })}
      </div>
    </Paper>
  );
}
