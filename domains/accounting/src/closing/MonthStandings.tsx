import { Button, Menu, Text } from '@mantine/core';
import { IconChevronDown, IconHistory, IconLock, IconLockOpen } from '@tabler/icons-react';
import type { OutputOf } from '@webgestor/contract';
import { formatMonth, type YearMonth } from '@webgestor/core';
import { Banner } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { statementContract } from '../statement/statement.contract.ts';

type Months = OutputOf<typeof statementContract.read>['meses'];

const LOOKS = {
  aberto: { Icon: IconLockOpen, text: 'aberto' },
  fechado: { Icon: IconLock, text: 'fechado' },
  alterado: { Icon: IconHistory, text: 'mudou depois de fechado' },
};

export function MonthStandings({ months, onOpen }: { months: Months; onOpen: (month: YearMonth) => void }): ReactNode {
  if (months.length === 0) return null;
  return (
    <Menu position="bottom-end" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <Button rightSection={<IconChevronDown size={16} />}>Fechamento</Button>
      </Menu.Target>
      <Menu.Dropdown>
        {months.toReversed().map(({ mes, situacao }) => {
          const { Icon, text } = LOOKS[situacao];
          return (
            <Menu.Item key={mes} leftSection={<Icon size={16} />} onClick={() => onOpen(mes)}>
              {formatMonth(mes)}{' '}
              <Text span inherit c="dimmed">
                {text}
              </Text>
            </Menu.Item>
          );
        })}
      </Menu.Dropdown>
    </Menu>
  );
}

/** It names them all, and opens the latest. */
export function ChangedMonths({ months }: { months: Months }): ReactNode {
  const [current] = useSearchParams();
  const changed = months.flatMap(({ mes, situacao }) => (situacao === 'alterado' ? mes : []));
  if (changed.length === 0) return null;
  const search = new URLSearchParams({ ...Object.fromEntries(current), fechamento: changed.at(-1)! });
  return (
    <Banner color="blue" Icon={IconHistory} link={{ to: `?${search}`, label: 'Ver o que mudou' }}>
      {changed.map(formatMonth).join(', ')} {changed.length > 1 ? 'mudaram' : 'mudou'} depois do fechamento.
    </Banner>
  );
}
