import { Checkbox, SimpleGrid, Stack, Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Option } from './fields.tsx';

interface CheckGroupProps<Value> {
  /** The name of the control that ticks them all. */
  label: string;
  options: readonly (Option<Value> & { description?: string; disabled?: boolean })[];
  /** It may hold values of other groups, which are kept. */
  value: readonly Value[];
  onChange: (value: Value[]) => void;
  columns?: number;
  switches?: boolean;
}

/** Adds some values to a list, or takes them out. */
export function toggled<Value>(list: readonly Value[], values: readonly Value[], on: boolean): Value[] {
  return [...list.filter((each) => !values.includes(each)), ...(on ? values : [])];
}

/** Several choices under one that ticks or clears them all. */
export function CheckGroup<Value extends string | number>({
  label,
  options,
  value,
  onChange,
  columns = 1,
  switches,
}: CheckGroupProps<Value>): ReactNode {
  const Control = switches ? Switch : Checkbox;
  const ticked = options.filter((option) => value.includes(option.value)).length;
  const enabled = options.filter(({ disabled }) => !disabled).map((option) => option.value);
  return (
    <Stack gap={8} role="group" aria-label={label}>
      <Control
        label={<b>{label}</b>}
        checked={ticked > 0 && enabled.every((each) => value.includes(each))}
        {...(!switches && { indeterminate: ticked > 0 && ticked < options.length })}
        onChange={(event) => onChange(toggled(value, enabled, event.currentTarget.checked))}
      />
      <SimpleGrid cols={{ base: 1, sm: columns }} verticalSpacing={8} pl={switches ? 0 : 30}>
        {options.map(({ value: each, ...control }) => (
          <Control
            key={each}
            {...control}
            checked={value.includes(each)}
            onChange={(event) => onChange(toggled(value, [each], event.currentTarget.checked))}
          />
        ))}
      </SimpleGrid>
    </Stack>
  );
}
