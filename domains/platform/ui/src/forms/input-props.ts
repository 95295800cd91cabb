import type { MantineStyleProps } from '@mantine/core';
import type { ReactNode } from 'react';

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
