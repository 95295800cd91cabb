import { field } from '@webgestor/contract';
import { formatMonth, monthOf, monthsBetween, SIMPLES_RULES, type YearMonth } from '@webgestor/core';
import { SelectField, type SelectFieldProps } from '@webgestor/ui';
import { type ReactNode, useMemo } from 'react';
import { useCurrentStore } from './current-store.ts';

/** A month from the URL, where anything may have been typed. */
export const urlMonth = (text: string): YearMonth | undefined => field.month.safeParse(text).data;

/** It offers this month first, or with `until` that one. */
export function MonthField({ until, ...select }: SelectFieldProps<YearMonth> & { until?: YearMonth }): ReactNode {
  const { today } = useCurrentStore();
  const last = until ?? monthOf(today);
  const options = useMemo(
    () =>
      monthsBetween(SIMPLES_RULES[0]!.from, last)
        .reverse()
        .map((value) => ({ value, label: formatMonth(value) })),
    [last],
  );
  return <SelectField w={124} {...select} options={options} />;
}

interface MonthRangeProps {
  de: YearMonth | undefined;
  ate: YearMonth | undefined;
  onChange: (range: { de: YearMonth; ate: YearMonth }) => void;
}

/** Moving one end past the other takes that along. */
export function MonthRange({ de, ate, onChange }: MonthRangeProps): ReactNode {
  return (
    <>
      <MonthField
        aria-label="Do mês"
        value={de}
        onChange={(month: YearMonth) => onChange({ de: month, ate: ate && ate > month ? ate : month })}
      />
      <span aria-hidden>a</span>
      <MonthField
        aria-label="Até o mês"
        value={ate}
        onChange={(month: YearMonth) => onChange({ de: de && de < month ? de : month, ate: month })}
      />
    </>
  );
}
