import { ActionIcon, Box, Group, Menu } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconCalendarWeek } from '@tabler/icons-react';
import { messageOf } from '@webgestor/contract';
import { parseDate } from '@webgestor/core';
import { type Preset, PRESET_NAMES, presetPeriod } from '@webgestor/stores/contract';
import { useCurrentStore } from '@webgestor/stores/web';
import { DateField, type FieldProps, MultiSelectField, type SelectFieldProps, urlNumber, useApi } from '@webgestor/ui';
import { uniqBy } from 'es-toolkit';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { productFilterSearch, type RecordSearch } from './selection.contract.ts';
import { type Filters, idsIn } from './use-filters.ts';

/** Lets a select of one id edit a filter's text. */
export function asOneId(label: string, { value, onChange }: FieldProps<string>): SelectFieldProps<number> {
  return {
    'aria-label': label,
    placeholder: label,
    w: 130,
    flex: '1 1 auto',
    clearable: true,
    value: urlNumber(value),
    onChange: (id: number | null) => onChange(id ? String(id) : ''),
  };
}

type ManyProps = FieldProps<string> & Omit<ComponentProps<typeof MultiSelectField>, keyof FieldProps<string>>;

/** The option with the value 0 stands for all, and clears the others. */
export function ManyField({ label, placeholder = label, value, onChange, ...select }: ManyProps): ReactNode {
  return (
    <MultiSelectField
      flex="2 1 170px"
      miw={0}
      aria-label={label}
      placeholder={value ? undefined : placeholder}
      {...select}
      value={idsIn(value)}
      onChange={(ids) => onChange(ids.includes(0) ? '' : ids.join(','))}
    />
  );
}

export function StoresFilter(props: FieldProps<string>): ReactNode {
  const stores = useCurrentStore().stores.map(({ filial_id, fantasia }) => ({ value: filial_id, label: fantasia }));
  return (
    <ManyField
      {...props}
      label="Lojas"
      placeholder="Todas as lojas"
      options={[{ value: 0, label: 'TODAS' }, ...stores]}
    />
  );
}

const SHORTEST_SEARCH = 3;

interface SearchedProps extends FieldProps<string> {
  label: string;
  search: RecordSearch;
  /** The search's own name for what is typed. */
  name: string;
  single?: boolean;
}

/** Picks records that are too many to list. */
export function SearchedFilter({ search, name, single, ...many }: SearchedProps): ReactNode {
  const [typed, setTyped] = useState('');
  const [words] = useDebouncedValue(typed.trim().slice(0, 100), 200);
  const searches = words.length >= SHORTEST_SEARCH || /^\d+$/.test(words);
  const found = useApi(search, searches ? { [name]: words } : null);
  const chosen = useApi(search, many.value ? { ids: many.value } : null).data?.lista ?? [];
  const records = uniqBy([...(found.data?.lista ?? []), ...chosen], ({ id }) => id);
  const nothing = searches ? 'Sem informações...' : `Digite ao menos ${SHORTEST_SEARCH} letras`;
  return (
    <ManyField
      {...many}
      onChange={(ids) => many.onChange(single ? ids.replace(/.*,/, '') : ids)}
      options={records.map(({ id, nome }) => ({ value: id, label: nome }))}
      filter={({ options }) => options}
      searchValue={typed}
      onSearchChange={setTyped}
      // With nothing typed it has nothing to offer, and would cover the buttons below.
      dropdownOpened={typed !== ''}
      onDropdownClose={() => setTyped('')}
      nothingFoundMessage={found.error ? messageOf(found.error) : nothing}
    />
  );
}

export function ProductsFilter(props: FieldProps<string>): ReactNode {
  return <SearchedFilter {...props} label="Produto" name="produto" search={productFilterSearch} />;
}

export function DayFilter({ label, ...input }: FieldProps<string> & { label: string }): ReactNode {
  return <DateField {...input} value={parseDate(input.value)} aria-label={label} placeholder={label} w={128} />;
}

export function PeriodFilter({ draft, today }: Pick<Filters, 'draft' | 'today'>): ReactNode {
  function choose(preset: Preset): void {
    const { dataI, dataF } = presetPeriod(preset, today);
    draft.change({ de: dataI, ate: dataF });
  }
  return (
    <Group gap={4} wrap="nowrap">
      <DayFilter label="Data inicial" {...draft.field('de')} />
      <DayFilter label="Data final" {...draft.field('ate')} />
      <Menu position="bottom-end" withInitialFocusPlaceholder={false}>
        <Menu.Target>
          <ActionIcon variant="default" size="input-sm" aria-label="Períodos usuais" title="Períodos usuais">
            <IconCalendarWeek size={16} />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          {PRESET_NAMES.filter((preset) => presetPeriod(preset, today).dataF <= today).map((preset) => (
            <Menu.Item key={preset} onClick={() => choose(preset)}>
              {preset}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
    </Group>
  );
}

/** `onSubmit` goes through the filters' `apply`, which says what is wrong in them. */
export function FilterForm({ onSubmit, children }: { onSubmit: () => void; children: ReactNode }): ReactNode {
  return (
    <Box component="form" w="100%" noValidate onSubmit={(event) => (event.preventDefault(), onSubmit())}>
      <Group gap="xs" align="flex-start">
        {children}
      </Group>
    </Box>
  );
}
