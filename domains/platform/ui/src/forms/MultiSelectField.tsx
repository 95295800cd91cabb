import { MultiSelect, type MultiSelectProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { type InputProps, matchesSearch, type Option } from './fields.tsx';

export interface MultiSelectFieldProps<Value>
  extends
    InputProps<Value[]>,
    Pick<
      MultiSelectProps,
      'searchValue' | 'onSearchChange' | 'nothingFoundMessage' | 'filter' | 'miw' | 'dropdownOpened' | 'onDropdownClose'
    > {
  options: readonly Option<Value>[];
}

const byWords: MultiSelectProps['filter'] = ({ options, search }) =>
  options.filter((option) => 'label' in option && matchesSearch(option.label, search)).slice(0, 200);

/** Several values, out of a list that is searched as it is typed. */
export function MultiSelectField<Value extends string | number>({
  options,
  value,
  onChange,
  ...input
}: MultiSelectFieldProps<Value>): ReactNode {
  return (
    <MultiSelect
      searchable
      clearable
      openOnFocus={false}
      nothingFoundMessage="Sem informações..."
      clearButtonProps={{ 'aria-label': 'Limpar' }}
      filter={byWords}
      {...input}
      data={options.map((option) => ({ value: String(option.value), label: option.label }))}
      value={value?.map(String) ?? []}
      onChange={(ids) =>
        onChange(ids.flatMap((id) => options.find((option) => String(option.value) === id)?.value ?? []))
      }
    />
  );
}
