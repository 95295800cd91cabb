import { Checkbox, Group, InputBase, PasswordInput, Textarea, TextInput, type TextInputProps } from '@mantine/core';
import { cnpj, cpf } from '@webgestor/contract';
import type { ReactNode } from 'react';
import { IMaskInput } from 'react-imask';
import type { InputProps } from './input-props.ts';
import { type Notation, phoneNotation, timeNotation, writtenDayNotation } from './notations.ts';
import { unfinished } from './unfinished.ts';
import { useTypedText } from './use-typed-text.ts';

export * from './figure-fields.tsx';
export type { InputProps };
export * from './select-fields.tsx';

/** The browser's own `maxLength` would cut a pasted text in silence, so a text that is too long is an error. */
function limited({ value, error }: InputProps<string>, max = Infinity, unit = 'caracteres'): { error: ReactNode } {
  const isTooLong = (value ?? '').trim().length > max;
  return { error: isTooLong ? `Use no máximo ${max} ${unit}` : error, ...unfinished(isTooLong) };
}

export function TextField({
  maxLength,
  ...input
}: InputProps<string> & Pick<TextInputProps, 'styles' | 'size'> & { maxLength?: number; type?: 'email' }): ReactNode {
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

export function LongTextField({
  maxLength,
  minRows = 4,
  ...input
}: InputProps<string> & { maxLength: number; minRows?: number }): ReactNode {
  return (
    <Textarea
      autosize
      minRows={minRows}
      maxRows={8}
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

/** Fields side by side. Those with no width share what is left, and they wrap on a phone. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return (
    <Group align="flex-start" gap="sm" className="field-row">
      {children}
    </Group>
  );
}
