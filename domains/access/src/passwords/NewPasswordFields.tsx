import type { FieldErrors } from '@webgestor/contract';
import { type FieldSource, PasswordField, useApi } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { signInContract } from '../sign-in/sign-in.contract.ts';
import { passwordErrors, type TypedPassword } from './passwords.contract.ts';

/** Checks a new password against this installation's minimum. */
export function usePasswordCheck(): (typed: TypedPassword) => FieldErrors {
  const minLength = useApi(signInContract.installation, {}).data?.senha_minima ?? 1;
  return (typed) => passwordErrors(typed, minLength);
}

interface NewPasswordProps {
  form: Pick<FieldSource<TypedPassword>, 'values' | 'errors'> & { change: (values: TypedPassword) => void };
  label?: string;
  placeholder?: string;
  required?: boolean;
}

export function NewPasswordFields({
  form: { values, errors, change },
  label = 'Senha',
  placeholder,
  required,
}: NewPasswordProps): ReactNode {
  const shared = { required, autoComplete: 'new-password' };
  return (
    <>
      <PasswordField
        {...shared}
        label={label}
        placeholder={placeholder}
        value={values.senha}
        error={errors.senha}
        onChange={(senha) => change({ senha })}
      />
      <PasswordField
        {...shared}
        label="Repita a senha"
        value={values.confirma_senha}
        error={errors.confirma_senha}
        onChange={(confirma_senha) => change({ confirma_senha })}
      />
    </>
  );
}
