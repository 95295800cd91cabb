import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { InputProps } from './input-props.ts';
import { figureNotation, type FigureRule, type Notation } from './notations.ts';
import { useTypedText } from './use-typed-text.ts';

type FigureInputProps = InputProps<string> & { notation: Notation; inputMode: 'decimal' | 'numeric' | 'text' };

function FigureInput({ notation, ...input }: FigureInputProps): ReactNode {
  const [typed] = useTypedText(notation, input);
  return <TextInput classNames={{ input: 'figure' }} {...input} {...typed} />;
}

/** The value is decimal text, and empty while nothing readable is typed. It never passes through a float. */
export function FigureField({ kind, signed, max, ...input }: InputProps<string> & FigureRule): ReactNode {
  // A phone's decimal keypad may have no minus.
  const inputMode = signed ? 'text' : kind === 'whole' ? 'numeric' : 'decimal';
  return <FigureInput {...input} notation={figureNotation({ kind, signed, max })} inputMode={inputMode} />;
}

/** A whole number from zero to `max`. Blank is zero, and a zero makes way for what is typed. */
export function WholeField({ value, onChange, max, ...input }: InputProps<number> & { max: number }): ReactNode {
  return (
    <FigureInput
      {...input}
      notation={{ ...figureNotation({ kind: 'whole', max }), showForEditing: (whole) => (whole === '0' ? '' : whole) }}
      inputMode="numeric"
      value={value?.toString()}
      onChange={(typed) => onChange(Number(typed))}
    />
  );
}
