import '@mantine/dates/styles.css';
import 'dayjs/locale/pt-br';
import { Popover, TextInput } from '@mantine/core';
import { DatePicker } from '@mantine/dates';
import { IconCalendar } from '@tabler/icons-react';
import type { IsoDate } from '@webgestor/core';
import { type ReactNode, useState } from 'react';
import type { InputProps } from './fields.tsx';
import { dayNotation, usualLastYear } from './notations.ts';
import { useTypedText } from './use-typed-text.ts';

interface DateFieldProps extends InputProps<IsoDate> {
  minDate?: IsoDate;
  maxDate?: IsoDate;
  /** A year of two digits is never in the future, as in a date of birth. */
  past?: boolean;
}

/** A day, typed or picked. It is empty text while there is none. A click opens the calendar, and a key closes it. */
export function DateField({ minDate, maxDate, past, ...input }: DateFieldProps): ReactNode {
  const lastYear = past ? new Date().getFullYear() : usualLastYear();
  const [typed, forgetTyping] = useTypedText(dayNotation({ lastYear, minDate, maxDate }), input);
  const [isOpen, setOpen] = useState(false);
  const day = input.value || undefined;
  return (
    <Popover opened={isOpen} position="bottom-start" shadow="md" withRoles={false} transitionProps={{ duration: 0 }}>
      <Popover.Target>
        <TextInput
          placeholder="dd/mm/aaaa"
          inputMode="numeric"
          rightSection={<IconCalendar size={16} />}
          rightSectionPointerEvents="none"
          {...input}
          {...typed}
          // Esc closes the calendar, and not the dialog behind it.
          data-mantine-stop-propagation={isOpen || undefined}
          onClick={() => setOpen(!input.readOnly)}
          onInput={() => setOpen(false)}
          onKeyDown={(event) => {
            setOpen(event.key === 'ArrowDown' && !input.readOnly);
            typed.onKeyDown(event);
          }}
          onBlur={(event) => {
            setOpen(false);
            typed.onBlur(event);
          }}
        />
      </Popover.Target>
      <Popover.Dropdown onMouseDown={(event) => event.preventDefault()}>
        <DatePicker
          locale="pt-br"
          firstDayOfWeek={0}
          allowDeselect
          ariaLabels={{ nextMonth: 'Próximo mês', previousMonth: 'Mês anterior' }}
          minDate={minDate}
          maxDate={maxDate}
          defaultDate={day}
          value={day ?? null}
          onChange={(picked) => {
            forgetTyping();
            input.onChange(picked ?? '');
            setOpen(false);
          }}
        />
      </Popover.Dropdown>
    </Popover>
  );
}
