import '@mantine/dates/styles.css';
import 'dayjs/locale/pt-br';
import { DateInput } from '@mantine/dates';
import { IconCalendar } from '@tabler/icons-react';
import { type IsoDate, parseDate } from '@webgestor/core';
import type { ReactNode } from 'react';
import type { InputProps } from './fields.tsx';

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
