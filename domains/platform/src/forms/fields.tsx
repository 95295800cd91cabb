import {
  Checkbox,
  Group,
  InputBase,
  type MantineStyleProps,
  PasswordInput,
  Select,
  Textarea,
  TextInput,
  type TextInputProps,
} from '@mantine/core';
import { STATES } from '@webgestor/core';
import type { ReactNode } from 'react';
import { IMaskInput } from 'react-imask';
import { cnpj, cpf } from '../endpoints/fields.ts';
import { type Notation, phoneNotation, timeNotation, writtenDayNotation } from './notations.ts';
import { unfinished } from './unfinished.ts';
import { useTypedText } from './use-typed-text.ts';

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

/** The browser's own `maxLength` would cut a pasted text in silence, so a text that is too long is an error. */
function limited({ value, error }: InputProps<string>, max = Infinity, unit = 'caracteres'): { error: ReactNode } {
  const isTooLong = (value ?? '').trim().length > max;
  return { error: isTooLong ? `Use no máximo ${max} ${unit}` : error, ...unfinished(isTooLong) };
}

export function TextField({
  maxLength,
  ...input
}: InputProps<string> & Pick<TextInputProps, 'styles'> & { maxLength?: number; type?: 'email' }): ReactNode {
  return (
    <TextInput
      autoComplete="off"
      {...input}
      {...limited(input, maxLength)}
      value={input.value ?? ''}
      onChange={(event) => input.onChange(event.currentTarget.value)}
    />
  );
}

/** A code that is only digits, and whose leading zeros count. */
export function DigitsField({ length, ...input }: InputProps<string> & { length: number }): ReactNode {
  return (
    <TextField
      {...input}
      {...limited(input, length, 'dígitos')}
      onChange={(typed) => input.onChange(typed.replace(/\D/g, ''))}
    />
  );
}

export function LongTextField({ maxLength, ...input }: InputProps<string> & { maxLength: number }): ReactNode {
  return (
    <Textarea
      rows={4}
      {...input}
      {...limited(input, maxLength)}
      value={input.value ?? ''}
      onChange={(event) => input.onChange(event.currentTarget.value)}
    />
  );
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
  // Anvisa's, of a medicine.
  registration: '0.0000.0000.000-0',
};

/** The first applies until what is typed no longer fits it. */
const TAX_ID_MASKS = [{ mask: MASKS.cpf }, { mask: MASKS.cnpj }];

/** People write these in many ways, and a mask would move their digits about. */
const NOTATIONS = { phone: phoneNotation, date: writtenDayNotation, time: timeNotation };

/** A tax id is checked as soon as it is whole. */
function taxIdError(mask: keyof typeof MASKS, typed: string): string | undefined {
  const isWhole = typed.length === MASKS[mask].replace(/[^0*]/g, '').length;
  return isWhole && (mask === 'cpf' || mask === 'cnpj')
    ? { cpf, cnpj }[mask].safeParse(typed).error?.issues[0]?.message
    : undefined;
}

type MaskedProps<Mask> = InputProps<string> & { mask: Mask; autoFocus?: boolean };

/** The value has no mask, except that of a date or a time. */
export function MaskedField({
  mask,
  ...input
}: MaskedProps<keyof typeof MASKS | keyof typeof NOTATIONS | 'taxId'>): ReactNode {
  if (mask !== 'phone' && mask !== 'date' && mask !== 'time') return <FixedMaskField {...input} mask={mask} />;
  return <FreelyTypedField {...input} notation={NOTATIONS[mask]} inputMode={mask === 'phone' ? 'tel' : 'numeric'} />;
}

function FreelyTypedField({
  notation,
  ...input
}: InputProps<string> & { notation: Notation; inputMode: 'tel' | 'numeric' }): ReactNode {
  const [typed] = useTypedText(notation, input);
  return <TextInput {...input} {...typed} />;
}

function FixedMaskField({ mask, value, onChange, ...input }: MaskedProps<keyof typeof MASKS | 'taxId'>): ReactNode {
  const fixed = mask === 'taxId' ? 'cnpj' : mask;
  return (
    <InputBase
      component={IMaskInput}
      mask={mask === 'taxId' ? TAX_ID_MASKS : MASKS[fixed]}
      unmask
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

/** Fields side by side. Those with no width share what is left, and they wrap on a phone. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return (
    <Group align="flex-start" gap="sm" className="field-row">
      {children}
    </Group>
  );
}
