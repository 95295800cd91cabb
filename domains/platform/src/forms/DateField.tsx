import '@mantine/dates/styles.css';
import 'dayjs/locale/pt-br';
import { DateInput } from '@mantine/dates';
import { IconCalendar } from '@tabler/icons-react';
import { type IsoDate, parseDate } from '@webgestor/core';
import type { ReactNode } from 'react';
import type { InputProps } from './fields.tsx';

/** Puts the slashes in as digits are typed at the end, before the input reads its text. */
function addSlashes({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
  if (input.selectionStart !== input.value.length) return;
  const slashed = input.value.replace(/^(\d\d)(\d)$/, '$1/$2').replace(/^(\d\d?\/\d\d)(\d)$/, '$1/$2');
  if (slashed !== input.value) input.value = slashed;
}

/** A day, picked or typed, with or without its slashes. It is empty text while there is none. */
export function DateField({
  value,
  onChange,
  ...input
}: InputProps<IsoDate> & { minDate?: IsoDate; maxDate?: IsoDate }): ReactNode {
  return (
    <DateInput
      locale="pt-br"
      valueFormat="DD/MM/YYYY"
      placeholder="dd/mm/aaaa"
      firstDayOfWeek={0}
      allowDeselect
      onChangeCapture={addSlashes}
      dateParser={(typed) => parseDate(typed.replace(/^(\d\d)(\d\d)(\d{4})$/, '$1/$2/$3'))}
      ariaLabels={{ nextMonth: 'Próximo mês', previousMonth: 'Mês anterior' }}
      rightSection={<IconCalendar size={16} />}
      rightSectionPointerEvents="none"
      {...input}
      value={value || null}
      onChange={(day) => onChange(day ?? '')}
    />
  );
}
