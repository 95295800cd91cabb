import { Select } from '@mantine/core';
import { STATES } from '@webgestor/core';
import type { ReactNode } from 'react';
import type { InputProps } from './input-props.ts';

export interface Option<Value> {
  value: Value;
  label: string;
}

/** The options of a select, from each value's name. */
export function optionsOf<Value extends string>(names: Record<Value, string>): Option<Value>[] {
  return (Object.keys(names) as Value[]).map((value) => ({ value, label: names[value] }));
}

const fold = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Whether `text` holds every word that was typed, ignoring case and accents. */
export function matchesSearch(text: string, typed: string): boolean {
  return fold(typed)
    .split(/\s+/)
    .every((word) => fold(text).includes(word));
}

export type SelectFieldProps<Value> = Omit<InputProps<Value>, 'onChange'> & {
  leftSection?: ReactNode;
} & (
    | { clearable: true; onChange: (value: Value | null) => void }
    | { clearable?: false; onChange: (value: Value) => void }
  );

export function SelectField<Value extends string | number>({
  options = [],
  value,
  ...input
}: SelectFieldProps<Value> & { options: readonly Option<Value>[] | undefined }): ReactNode {
  return (
    <Select
      searchable
      selectFirstOptionOnChange
      openOnFocus={false}
      allowDeselect={false}
      limit={200}
      nothingFoundMessage="Sem informações..."
      clearButtonProps={{ 'aria-label': 'Limpar' }}
      {...input}
      data={options.map((option) => ({ value: String(option.value), label: option.label }))}
      filter={({ options: all, search }) =>
        all.filter((option) => 'label' in option && matchesSearch(option.label, search)).slice(0, 200)
      }
      value={value == null ? null : String(value)}
      onFocus={(event) => event.currentTarget.select()}
      // Leaving takes the one option that the typed text names, where it would go back to the old one.
      onBlur={({ currentTarget: { value: typed } }) => {
        const [only, another] = typed.trim() ? options.filter(({ label }) => matchesSearch(label, typed)) : [];
        if (only && !another && only.value !== value) input.onChange(only.value);
        input.onBlur?.();
      }}
      // The button that clears it is out of the keyboard's reach.
      onInput={({ currentTarget }) => input.clearable && currentTarget.value === '' && input.onChange(null)}
      onChange={(picked) => {
        const option = options.find((each) => String(each.value) === picked);
        if (option) input.onChange(option.value);
        else if (input.clearable) input.onChange(null);
      }}
    />
  );
}

export function StateField(select: SelectFieldProps<string>): ReactNode {
  return <SelectField {...select} options={STATES.map(({ uf }) => ({ value: uf, label: uf }))} />;
}
