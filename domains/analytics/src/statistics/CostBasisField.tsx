import { SegmentedControl } from '@mantine/core';
import { type FieldProps, optionsOf } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { COST_BASES } from './statistic-shape.contract.ts';

export function CostBasisField(props: FieldProps<string>): ReactNode {
  return (
    <SegmentedControl aria-label="Custo" data={optionsOf(COST_BASES)} value={props.value} onChange={props.onChange} />
  );
}
