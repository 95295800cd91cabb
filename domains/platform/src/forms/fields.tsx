import {
  Checkbox,
  Group,
  InputBase,
  type MantineStyleProps,
  NumberInput,
  PasswordInput,
  Select,
  Textarea,
  TextInput,
} from '@mantine/core';
import { STATES } from '@webgestor/core';
import type { ReactNode } from 'react';
import { IMaskInput } from 'react-imask';
import { cnpj, cpf } from '../endpoints/fields.ts';

export interface InputProps<Value> extends Pick<MantineStyleProps, 'w' | 'flex'> {
  label?: string;
  'aria-label'?: string;
  description?: string;
  placeholder?: string;
  value: Value | null | undefined;
  onChange: (value: Value) => void;
  error?: ReactNode;
  required?: boolean;
  disabled?: boolean;
  readOnly?: boolean;
  autoComplete?: string;
  onBlur?: () => void;
  /** Takes the focus when its dialog opens. */
  'data-autofocus'?: boolean;
}

export function TextField({
  value,
  onChange,
  ...input
}: InputProps<string> & { maxLength?: number; type?: 'email' }): ReactNode {
  return (
    <TextInput
      autoComplete="off"
      {...input}
      value={value ?? ''}
      onChange={(event) => onChange(event.currentTarget.value)}
    />
  );
}

/** A code that is only digits, and whose leading zeros count. */
export function DigitsField({ length, onChange, ...input }: InputProps<string> & { length: number }): ReactNode {
  return <TextField {...input} onChange={(typed) => onChange(typed.replace(/\D/g, '').slice(0, length))} />;
}

export function LongTextField({ value, onChange, ...input }: InputProps<string> & { maxLength: number }): ReactNode {
  return <Textarea rows={4} {...input} value={value ?? ''} onChange={(event) => onChange(event.currentTarget.value)} />;
}

export function PasswordField({ value, onChange, ...input }: InputProps<string>): ReactNode {
  return (
    <PasswordInput
      maxLength={128}
      visibilityToggleButtonProps={{ 'aria-label': 'Mostrar o que foi digitado' }}
      {...input}
      value={value ?? ''}
      onChange={(event) => onChange(event.currentTarget.value)}
    />
  );
}

const MASKS = {
  cpf: '000.000.000-00',
  // A CNPJ may hold letters.
  cnpj: '**.***.***/****-00',
  cep: '00000-000',
  phone: '(00) 00000 0000',
  date: '00/00/0000',
  time: '00:00',
  // Anvisa's, of a medicine.
  registration: '0.0000.0000.000-0',
};

/** The first of each pair applies until what is typed no longer fits it. */
const CHANGING_MASKS: Partial<Record<string, { mask: string }[]>> = {
  taxId: [{ mask: MASKS.cpf }, { mask: MASKS.cnpj }],
  phone: [{ mask: '(00) 0000 0000' }, { mask: MASKS.phone }],
};

/** A tax id is checked as soon as it is whole. */
function taxIdError(mask: keyof typeof MASKS, typed: string): string | undefined {
  const isWhole = typed.length === MASKS[mask].replace(/[^0*]/g, '').length;
  return isWhole && (mask === 'cpf' || mask === 'cnpj')
    ? { cpf, cnpj }[mask].safeParse(typed).error?.issues[0]?.message
    : undefined;
}

/** The value has no mask, except that of a date or a time. */
export function MaskedField({
  mask,
  value,
  onChange,
  ...input
}: InputProps<string> & { mask: keyof typeof MASKS | 'taxId'; autoFocus?: boolean }): ReactNode {
  const fixed = mask === 'taxId' ? 'cnpj' : mask;
  return (
    <InputBase
      component={IMaskInput}
      mask={CHANGING_MASKS[mask] ?? MASKS[fixed]}
      unmask={mask !== 'date' && mask !== 'time'}
      prepareChar={(character: string) => character.toUpperCase()}
      inputMode={mask === 'cnpj' || mask === 'taxId' ? 'text' : 'numeric'}
      autoComplete="off"
      {...input}
      error={input.error ?? taxIdError(fixed, value ?? '')}
      value={value ?? ''}
      onAccept={(typed: string) => typed !== (value ?? '') && onChange(typed)}
    />
  );
}

const FIGURES = {
  money: { prefix: 'R$ ', decimalScale: 2, fixedDecimalScale: true },
  percent: { suffix: '%', decimalScale: 2 },
  quantity: { decimalScale: 4 },
  whole: { decimalScale: 0 },
};

/** Selects again once a click has placed its caret, unless typing has begun: the next key would erase the first. */
function selectFigure(input: HTMLInputElement): void {
  input.select();
  const again = setTimeout(() => document.activeElement === input && input.select());
  input.addEventListener('input', () => clearTimeout(again), { once: true });
}

/** The value is decimal text, and empty while nothing is typed. It never passes through a float. */
export function FigureField({
  kind,
  signed = false,
  value,
  onChange,
  ...input
}: InputProps<string> & { kind: keyof typeof FIGURES; signed?: boolean }): ReactNode {
  return (
    <NumberInput
      {...FIGURES[kind]}
      decimalSeparator=","
      thousandSeparator="."
      allowNegative={signed}
      hideControls
      // This input calls `onFocus` on a timer, when typing may have begun.
      onFocusCapture={({ currentTarget }) => selectFigure(currentTarget)}
      withKeyboardEvents={false}
      autoComplete="off"
      classNames={{ input: 'figure' }}
      {...input}
      value={value ?? ''}
      onValueChange={(typed, { event }) =>
        event && onChange(typed.value.replace(/^(-?)\./, (_dot, sign: string) => `${sign}0.`).replace(/\.$|^-$/, ''))
      }
    />
  );
}

/** A whole number from zero to `max`. Blank is zero. */
export function WholeField({ value, onChange, max, ...input }: InputProps<number> & { max: number }): ReactNode {
  return (
    <FigureField
      {...input}
      kind="whole"
      value={value?.toString()}
      onChange={(typed) => onChange(Math.min(Number(typed), max))}
    />
  );
}

export function FlagField({ value, onChange, ...input }: InputProps<boolean>): ReactNode {
  return <Checkbox {...input} checked={value ?? false} onChange={(event) => onChange(event.currentTarget.checked)} />;
}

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

/** Fields side by side. Those with no width share what is left, and they wrap on a phone. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return (
    <Group align="flex-start" gap="sm" className="field-row">
      {children}
    </Group>
  );
}
