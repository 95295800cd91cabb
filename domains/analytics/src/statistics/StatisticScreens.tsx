import { reportPage } from '@webgestor/contract';
import type { ComponentProps, ReactNode } from 'react';
import { z } from 'zod';
import { useFilters } from '../selection/use-filters.ts';
import { codesOf, DISCOUNT_GROUPINGS, type Grouping, GROUPINGS, type Statistic } from './statistic-shape.contract.ts';
import { EVERY_FILTER, StatisticPage } from './StatisticPage.tsx';
import { statistics } from './statistics.contract.ts';
import { useGrouping } from './use-grouping.tsx';
import { formOf, useStatistic } from './use-statistic.ts';

interface SimpleProps {
  statistic: Omit<Statistic, 'list'> & { list: Statistic<z.ZodObject<typeof reportPage.shape>>['list'] };
  fields: readonly (typeof EVERY_FILTER)[number][];
  grouping?: [Grouping, ReactNode];
  looks?: ComponentProps<typeof StatisticPage>['looks'];
}

function Simple({ statistic, fields, grouping, looks }: SimpleProps): ReactNode {
  const [filtro, selector] = grouping ?? [];
  const filters = useFilters({});
  const input = { form: formOf(filters.applied), filtro };
  const query = useStatistic(statistic, input);
  return (
    <StatisticPage
      statistic={statistic}
      filters={filters}
      fields={fields}
      input={input}
      query={query}
      actions={selector}
      looks={looks}
    />
  );
}

export function AttendanceScreen(): ReactNode {
  return <Simple statistic={statistics.attendance} fields={['produtos', 'fornecedor', 'categoria']} />;
}

const DISCOUNT_LOOKS = { desconto_valor: { role: 'main' } } as const;

export function DiscountScreen(): ReactNode {
  return (
    <Simple
      statistic={statistics.discount}
      fields={['fornecedor', 'categoria']}
      grouping={useGrouping(DISCOUNT_GROUPINGS)}
      looks={DISCOUNT_LOOKS}
    />
  );
}

export function SalesStatisticScreen(): ReactNode {
  return (
    <Simple
      statistic={statistics.sales}
      fields={['fornecedor', 'categoria']}
      grouping={useGrouping(codesOf(GROUPINGS))}
    />
  );
}

export function DeliveryScreen(): ReactNode {
  return <Simple statistic={statistics.delivery} fields={[]} />;
}
